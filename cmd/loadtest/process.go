//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// process is a server that can be started again with the same arguments.
type process struct {
	log   string // the file for its output
	args  []string
	user  *syscall.Credential
	ready func(context.Context) bool
	// crash is the signal that ends it at once, and its children with it.
	crash syscall.Signal

	running *os.Process
	exited  chan struct{}
}

func (p *process) name() string { return filepath.Base(p.log[:len(p.log)-len(".log")]) }

// start returns once p is ready.
func (p *process) start(ctx context.Context) error {
	log, err := os.OpenFile(p.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	command := exec.Command(p.args[0], p.args[1:]...)
	command.Dir, command.Stdout, command.Stderr = filepath.Dir(p.log), log, log
	command.Env = []string{} // so that no setting of the caller's reaches it
	// In a group of its own it is spared Ctrl-C, and it dies if this program does.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: p.crash, Credential: p.user}
	if err := command.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	p.running, p.exited = command.Process, exited
	go func() {
		_ = command.Wait() // most are ended by a signal, and the log tells of the rest
		close(exited)
	}()
	err = await(ctx, p.name()+" to be ready", func() bool { return p.hasExited() || p.ready(ctx) })
	return errors.Join(err, p.checkRunning())
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) checkRunning() error {
	if !p.hasExited() {
		return nil
	}
	log, err := os.ReadFile(p.log)
	return errors.Join(err, fmt.Errorf("%s has exited by itself:\n%s", p.name(), log[max(0, len(log)-2000):]))
}

// end sends a signal and waits for p to exit.
func (p *process) end(ctx context.Context, signal syscall.Signal) error {
	if err := p.running.Signal(signal); err != nil {
		return errors.Join(err, p.checkRunning())
	}
	return await(ctx, p.name()+" to exit", p.hasExited)
}

// freePort picks below the range of outgoing connections, one of which could
// otherwise take the port while its server is down.
func freePort() (port string, err error) {
	for range 100 {
		port = fmt.Sprint(10000 + rand.IntN(20000))
		var listener net.Listener
		if listener, err = net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			return port, listener.Close()
		}
	}
	return "", err
}
