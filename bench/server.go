package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// server is a running process under measurement.
type server struct {
	url, debugURL string
	process       *exec.Cmd
	postgres      *postgres // nil unless the journal is there
}

func (s *server) api(route string) string { return s.url + "/api/v1" + route }

func (o *options) start(ctx context.Context, target string, rateLimits bool) (_ *server, err error) {
	s := &server{}
	defer func() {
		if err != nil {
			s.stop()
		}
	}()
	database := filepath.Join(o.folder, rand.Text()+".db")
	switch target {
	case "relay", "centrifuge":
		s.process = exec.CommandContext(ctx, "/proc/self/exe")
	case "postgres":
		if s.postgres, err = createDatabase(ctx, o.Postgres); err != nil {
			return nil, err
		}
		database = s.postgres.url
		fallthrough
	default:
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		listener.Close()
		s.debugURL = "http://" + listener.Addr().String()
		s.process = exec.CommandContext(ctx, o.Binary, "serve", "--addr=127.0.0.1:0", "--database", database,
			fmt.Sprint("--rate-limits=", rateLimits), "--metrics-addr", listener.Addr().String())
	}
	// Nothing is inherited, so that no setting of the caller's reaches the server.
	s.process.Env = []string{peerVariable + "=" + target, "GOMAXPROCS=" + strconv.Itoa(o.Cores), "NURIKABE_LOG_LEVEL=error"}
	s.process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	s.process.Stderr = os.Stderr
	stdout, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("the server did not start: %w", err)
	}
	_, s.url, _ = strings.Cut(strings.TrimSpace(greeting), " is at ")
	if s.debugURL == "" {
		s.debugURL = s.url
	}
	return s, nil
}

func (s *server) stop() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait() // it reports the kill
	}
	if s.postgres != nil {
		s.postgres.drop()
	}
}

// cpuTime returns the user and system time of a process.
func cpuTime(pid int) (time.Duration, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	const tick = 10 * time.Millisecond
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')'):]))
	var user, system int
	_, err = fmt.Sscan(fields[12]+" "+fields[13], &user, &system)
	return time.Duration(user+system) * tick, err
}

// memory is in bytes. inUse is the heap and the stacks after a collection;
// resident includes garbage and the collector's headroom.
type memory struct{ inUse, resident int }

var (
	inUseLines   = regexp.MustCompile(`(?m)^# (?:HeapInuse|Stack) = (\d+)`)
	residentLine = regexp.MustCompile(`VmRSS:\s*(\d+)`)
	peakLine     = regexp.MustCompile(`VmHWM:\s*(\d+)`)
)

// peakGrowth returns by how many bytes the resident memory rose, at its highest, during a load.
func (s *server) peakGrowth(load func() error) (int, error) {
	folder := fmt.Sprint("/proc/", s.process.Process.Pid)
	if err := os.WriteFile(folder+"/clear_refs", []byte("5"), 0); err != nil { // resets the peak
		return 0, err
	}
	before, err := os.ReadFile(folder + "/status")
	if err != nil {
		return 0, err
	}
	if err := load(); err != nil {
		return 0, err
	}
	after, err := os.ReadFile(folder + "/status")
	return (sum(peakLine, after) - sum(residentLine, before)) << 10, err
}

func (s *server) memory(ctx context.Context) (m memory, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		return m, err
	}
	var profile []byte
	for range 2 { // pools let go on the second collection
		if profile, err = s.profile(ctx, "heap?gc=1&debug=1"); err != nil {
			return m, err
		}
	}
	m = memory{sum(inUseLines, profile), sum(residentLine, status) << 10}
	if m.inUse == 0 || m.resident == 0 {
		return m, errors.New("the server's memory could not be read")
	}
	return m, nil
}

func sum(pattern *regexp.Regexp, text []byte) (total int) {
	for _, match := range pattern.FindAllSubmatch(text, -1) {
		n, _ := strconv.Atoi(string(match[1])) // the patterns match digits
		total += n
	}
	return total
}

func (s *server) profile(ctx context.Context, name string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.debugURL+"/debug/pprof/"+name, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

func (s *server) saveProfile(ctx context.Context, name, file string) error {
	profile, err := s.profile(ctx, name)
	if err != nil {
		return err
	}
	return os.WriteFile(file, profile, 0o644)
}
