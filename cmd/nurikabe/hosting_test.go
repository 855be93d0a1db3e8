package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// A host runs `nurikabe serve` in this process.
type host struct {
	t    *testing.T
	site string // from the start-up line
	log  *bufio.Scanner
	stop func()
}

func startHost(t *testing.T, args ...string) *host {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // which only ends a test that would hang
	output, stdout := io.Pipe()
	log, stderr, err := os.Pipe()
	check(t, err)
	var running sync.WaitGroup
	running.Go(func() {
		run(ctx, args, &console{nil, stdout, stderr})
		stdout.Close()
		stderr.Close()
	})
	h := &host{t: t, log: bufio.NewScanner(log), stop: func() {
		cancel()
		running.Wait()
		log.Close()
	}}
	t.Cleanup(h.stop)
	line, _ := bufio.NewReader(output).ReadString('\n')
	if h.site = regexp.MustCompile(`http\S+`).FindString(line); h.site == "" {
		h.await("the start-up line")
	}
	return h
}

// await returns the next line of the log that has some words.
func (h *host) await(words string) string {
	h.t.Helper()
	for h.log.Scan() {
		if h.t.Log(h.log.Text()); strings.Contains(h.log.Text(), words) {
			return h.log.Text()
		}
	}
	h.t.Fatalf("the server ended without %q", words)
	return ""
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ask posts a body, or gets a page if there is none.
func ask(t *testing.T, client *http.Client, address, body string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, strings.NewReader(body))
	check(t, err)
	if request.Close = true; body != "" {
		request.Method = http.MethodPost
	}
	response, err := client.Do(request)
	check(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	check(t, err)
	return string(answer)
}

func TestALostDatabaseIsRestoredFromTheServersOwnBackup(t *testing.T) {
	t.Chdir(t.TempDir())
	h := startHost(t, "--addr", "127.0.0.1:0", "--backups", "off")
	code := strings.Replace(ask(t, http.DefaultClient, h.site+"/api/v1/me/account", `{"name":"Ana"}`), "recoveryCode", "code", 1)
	h.stop()
	if _, err := os.Stat("backups"); err == nil {
		t.Error("--backups off made a folder")
	}

	h = startHost(t, "--addr", "127.0.0.1:0")
	_, backup, _ := strings.Cut(h.await("backed up the database"), "file=")
	h.stop()
	check(t, os.WriteFile("nurikabe.db", []byte("what a failing disk left"), 0o600))
	if got := invoke(t, "", "restore", backup); got.code != 0 {
		t.Fatalf("got %+v", got)
	}
	h = startHost(t, "--addr", "127.0.0.1:0")
	if got := ask(t, http.DefaultClient, h.site+"/api/v1/login", code); !strings.Contains(got, `"Ana"`) {
		t.Errorf("the recovery code got %s", got)
	}
}

func TestPhonesAreGivenTheAddressOfARealNetwork(t *testing.T) {
	var all []ownAddress
	for _, step := range [][3]string{
		{"lo", "127.0.0.1", "invalid IP"}, {"docker0", "172.17.0.1", "invalid IP"}, {"vEthernet (WSL)", "172.20.0.1", "invalid IP"},
		{"eth0", "169.254.3.4", "invalid IP"}, {"eth0", "fd00::1", "invalid IP"},
		{"eth1", "192.0.2.7", "192.0.2.7"}, {"wlan0", "192.168.1.5", "192.168.1.5"}, {"wlan1", "10.0.0.5", "192.168.1.5"},
	} {
		all = append(all, ownAddress{netip.MustParseAddr(step[1]), step[0]})
		if got, _ := likeliest(all); got.String() != step[2] {
			t.Errorf("with %s: got %s, want %s", step[1], got, step[2])
		}
	}
	if got := networkURL(&net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080}); got != "" {
		t.Errorf("a server on loopback offers %s", got)
	}
}
