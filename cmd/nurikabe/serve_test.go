package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestServeIsTheDefaultAndKeepsSecretsOutOfItsLog(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("NURIKABE_ADDR", "127.0.0.1:0")
	t.Setenv("NURIKABE_LOG_LEVEL", "debug")
	log, err := os.Create("log")
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	readLog := func() string {
		text, _ := os.ReadFile("log")
		return string(text)
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	output, stdout := io.Pipe()
	exited := make(chan int)
	go func() {
		code := run(ctx, []string{"--metrics-addr", "127.0.0.1:0", "--rate-limits=false"}, &console{nil, stdout, log})
		stdout.Close()
		exited <- code
	}()
	line, _ := bufio.NewReader(output).ReadString('\n')
	site, found := strings.CutPrefix(strings.TrimSpace(line), "Nurikabe Race is at ")
	if !found {
		t.Fatalf("it printed %q, and logged %s", line, readLog())
	}
	monitor := "http://" + regexp.MustCompile(`"serving metrics" address=(\S+)`).FindStringSubmatch(readLog())[1]

	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for address, want := range map[string]int{
		site + "/":       http.StatusOK,
		site + "/readyz": http.StatusOK,
		site + "/auth/github/callback?code=secret": http.StatusNotFound,
		site + "/g/secret":                         http.StatusNotFound,
		site + "/debug/pprof/":                     http.StatusNotFound,
		monitor + "/metrics":                       http.StatusOK,
		monitor + "/debug/pprof/heap":              http.StatusOK,
		monitor + "/debug/pprof/cmdline":           http.StatusNotFound,
	} {
		response, err := client.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("%s: got %d, want %d", address, response.StatusCode, want)
		}
	}

	stop()
	if code := <-exited; code != 0 || strings.Contains(readLog(), "secret") || !strings.Contains(readLog(), "/g/:id") {
		t.Errorf("it exited with %d, and logged %s", code, readLog())
	}
	if _, err := os.Stat("nurikabe.db"); err != nil {
		t.Error(err)
	}
}

func TestBadConfigurationNamesItsFlagAndNoPassword(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	folder := t.TempDir()
	notes := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(notes, []byte(strings.Repeat("not a database\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("NURIKABE_ADDR", "127.0.0.1:0")
	t.Setenv("NURIKABE_DATABASE", filepath.Join(folder, "nurikabe.db"))
	for _, args := range [][]string{
		{"--addr", "nowhere"},
		{"--addr", taken.Addr().String()},
		{"--metrics-addr", taken.Addr().String()},
		{"--database", filepath.Join(folder, "missing", "nurikabe.db")},
		{"--database", folder},
		{"--database", notes},
		{"--database", "postgres://user:hunter2@127.0.0.1:port/nurikabe"},
		{"--nats", "nats://user:hunter2@" + taken.Addr().String()}, // with SQLite
		{"--base-url", "ftp://example.com"},
		{"--trusted-proxies", "10.0.0.0/99"},
		{"--log-level", "loud"},
		{"--sign-up", "maybe"},
		{"--backups", notes},
		{"--backups", folder, "--database", "postgres://user:hunter2@" + taken.Addr().String() + "/nurikabe"},
		{"--acme-directory", "https://user:hunter2@" + taken.Addr().String()}, // with no domain
		{"--domain", "https://play.test", "--acme-directory", "https://" + taken.Addr().String()},
		{"--domain", "*.play.test", "--acme-directory", "https://" + taken.Addr().String()},
		{"--base-url", "http://play.test", "--domain", "play.test", "--acme-directory", "https://" + taken.Addr().String()},
		{"--certificates", notes, "--domain", "play.test", "--acme-directory", "https://" + taken.Addr().String()},
	} {
		if got := invoke(t, "", args...); got.code == 0 || !strings.Contains(got.stderr, args[0]) || strings.Contains(got.stderr, "hunter2") {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}
