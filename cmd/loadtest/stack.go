//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"
)

// stack is the servers under test.
type stack struct {
	folder         string
	database       string
	postgres, nats *process // nil with a single node
	nodes          []*process
	urls           []string
}

// nextURL is a load balancer without stickiness: it picks any node but the one just tried.
func (s *stack) nextURL(tried string) string {
	for {
		if url := s.urls[rand.IntN(len(s.urls))]; url != tried || len(s.urls) == 1 {
			return url
		}
	}
}

func (s *stack) start(ctx context.Context, nodes int, postgresBin string) error {
	binary, err := s.build(ctx, "github.com/nurikabe-race/nurikabe/cmd/nurikabe", "nurikabe")
	if err != nil {
		return err
	}
	s.database = filepath.Join(s.folder, "nurikabe.db")
	serve := []string{binary, "serve", "--demo-login", "--rate-limits=false"}
	if nodes > 1 {
		if err := s.startPostgres(ctx, postgresBin); err != nil {
			return fmt.Errorf("start Postgres: %w", err)
		}
		url, err := s.startNATS(ctx)
		if err != nil {
			return fmt.Errorf("start NATS: %w", err)
		}
		serve = append(serve, "--nats", url)
	}
	var group errgroup.Group // the nodes start together, and so race to migrate
	for i := range nodes {
		port, err := freePort()
		if err != nil {
			return errors.Join(err, group.Wait())
		}
		url := "http://127.0.0.1:" + port
		node := &process{
			log:   filepath.Join(s.folder, fmt.Sprintf("node%d.log", i+1)),
			args:  slices.Concat(serve, []string{"--addr", "127.0.0.1:" + port, "--database", s.database}),
			crash: syscall.SIGKILL,
			ready: func(ctx context.Context) bool {
				status, _ := request(ctx, &http.Client{Timeout: time.Second}, http.MethodGet, url+"/readyz", "", nil)
				return status == http.StatusOK
			},
		}
		s.nodes, s.urls = append(s.nodes, node), append(s.urls, url)
		group.Go(func() error { return node.start(ctx) })
	}
	return group.Wait()
}

func (s *stack) build(ctx context.Context, pkg, name string) (string, error) {
	binary := filepath.Join(s.folder, name)
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", binary, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", name, err, output)
	}
	return binary, nil
}

func (s *stack) startNATS(ctx context.Context) (url string, err error) {
	binary, err := s.build(ctx, "github.com/nats-io/nats-server/v2", "nats-server")
	if err != nil {
		return "", err
	}
	port, err := freePort()
	if err != nil {
		return "", err
	}
	s.nats = &process{
		log: filepath.Join(s.folder, "nats.log"), args: []string{binary, "--addr", "127.0.0.1", "--port", port},
		crash: syscall.SIGKILL,
		ready: func(context.Context) bool {
			conn, err := net.Dial("tcp", "127.0.0.1:"+port)
			return err == nil && conn.Close() == nil
		},
	}
	return "nats://127.0.0.1:" + port, s.nats.start(ctx)
}

func (s *stack) startPostgres(ctx context.Context, bin string) error {
	if bin == "" {
		debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
		found, err := exec.LookPath("initdb")
		if err != nil && debian == nil {
			return errors.New("no initdb found: install Postgres, or give --postgres-bin or --nodes=1")
		} else if err != nil {
			found = slices.Max(debian)
		}
		bin = filepath.Dir(found)
	}
	data := filepath.Join(s.folder, "postgres")
	owner, err := makePostgresFolder(data)
	if err != nil {
		return err
	}
	initdb := exec.CommandContext(ctx, filepath.Join(bin, "initdb"), "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
	initdb.Dir, initdb.SysProcAttr = s.folder, &syscall.SysProcAttr{Credential: owner}
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	port, err := freePort()
	if err != nil {
		return err
	}
	s.database = "postgres://postgres@127.0.0.1:" + port + "/postgres?sslmode=disable"
	s.postgres = &process{
		log:   filepath.Join(s.folder, "postgres.log"),
		args:  []string{filepath.Join(bin, "postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", "", "-N", "200"},
		user:  owner,
		crash: syscall.SIGQUIT, // no checkpoint: it must recover from its log
		ready: func(ctx context.Context) bool {
			conn, err := pgx.Connect(ctx, s.database)
			return err == nil && conn.Close(ctx) == nil
		},
	}
	return s.postgres.start(ctx)
}

// makePostgresFolder returns whom to run Postgres as, since it refuses to run as root.
func makePostgresFolder(data string) (*syscall.Credential, error) {
	if err := os.Mkdir(data, 0o700); err != nil || os.Geteuid() != 0 {
		return nil, err
	}
	account, err := user.Lookup("postgres")
	if err != nil {
		return nil, err
	}
	uid, uidErr := strconv.Atoi(account.Uid)
	gid, gidErr := strconv.Atoi(account.Gid)
	err = errors.Join(uidErr, gidErr, os.Chmod(filepath.Dir(data), 0o711), os.Chown(data, uid, gid))
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, err
}

func (s *stack) stop() {
	for _, p := range append(slices.Clone(s.nodes), s.nats, s.postgres) {
		if p != nil && p.running != nil {
			_ = p.end(context.Background(), p.crash) // it may be down already
		}
	}
}
