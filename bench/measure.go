package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// measurement is what one server did at one rate.
type measurement struct {
	load
	target      string
	rate, moves int
	runs        []run
	memory      memory // for each connection
}

// run is one stretch of play at a measurement's rate.
type run struct {
	cpu, postgresCPU time.Duration
	acks, seen       latencies
}

// measure starts a fresh server and runs a load on it at each of its rates.
func (o *options) measure(ctx context.Context, target string, l load) ([]measurement, error) {
	ctx, cancel := context.WithTimeout(ctx, o.Settle+4*patience+time.Duration(o.Runs*len(l.rates))*o.Duration)
	defer cancel()
	board, err := newBoard(ctx, o.Binary)
	if err != nil {
		return nil, err
	}
	s, err := o.start(ctx, target, false)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	if err := s.awaitRest(ctx, o.Settle); err != nil {
		return nil, err
	}
	empty, err := s.memory(ctx)
	if err != nil {
		return nil, err
	}

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	d := &driver{load: l, dialect: dialectOf(target, s.url, board.url, l.players), board: board, fail: fail}
	if err := d.connect(ctx); err != nil {
		return nil, err
	}
	// Every player moves once unmeasured, so that buffers and stacks have grown.
	if _, _, err := d.play(ctx, l.rates[0], max(l.rates[0], len(d.movers))); err != nil {
		return nil, err
	}
	measured := make([]measurement, len(l.rates))
	for i, rate := range l.rates {
		measured[i] = measurement{load: l, target: target, rate: rate, moves: int(o.Duration.Seconds() * float64(rate))}
	}
	for i := range o.Runs * len(measured) { // the rates take turns
		if err := o.addRun(ctx, s, d, &measured[i%len(measured)]); err != nil {
			return nil, err
		}
	}
	full, err := s.memory(ctx)
	if err != nil {
		return nil, err
	}
	for i := range measured {
		measured[i].memory = memory{(full.inUse - empty.inUse) / l.connections(), (full.resident - empty.resident) / l.connections()}
	}
	if o.Profiles == "" {
		return measured, nil
	}
	return measured, s.saveProfile(ctx, "heap?gc=1", filepath.Join(o.Profiles, fmt.Sprintf("%s-%d-heap.prof", target, l.connections())))
}

func (o *options) addRun(ctx context.Context, s *server, d *driver, m *measurement) error {
	var profiler errgroup.Group
	if o.Profiles != "" {
		file := filepath.Join(o.Profiles, fmt.Sprintf("%s-%d-%d-cpu.prof", m.target, m.connections(), m.rate))
		profiler.Go(func() error {
			return s.saveProfile(ctx, fmt.Sprintf("profile?seconds=%.0f", o.Duration.Seconds()), file)
		})
	}
	before, err := s.cpuTimes(ctx)
	if err != nil {
		return err
	}
	var r run
	if r.acks, r.seen, err = d.play(ctx, m.rate, m.moves); err != nil {
		return err
	}
	after, err := s.cpuTimes(ctx)
	for pid, spent := range after {
		if pid == s.process.Process.Pid {
			r.cpu = spent - before[pid]
		} else {
			r.postgresCPU += spent - before[pid]
		}
	}
	m.runs = append(m.runs, r)
	return errors.Join(err, profiler.Wait())
}

// cpuTimes returns the CPU time of the server's process and of Postgres's.
func (s *server) cpuTimes(ctx context.Context) (times map[int]time.Duration, err error) {
	times = map[int]time.Duration{}
	if s.postgres != nil {
		if times, err = s.postgres.cpuTimes(ctx); err != nil {
			return nil, err
		}
	}
	times[s.process.Process.Pid], err = cpuTime(s.process.Process.Pid)
	return times, err
}

// awaitRest waits out the work of starting, such as stocking boards, unless limit is zero.
func (s *server) awaitRest(ctx context.Context, limit time.Duration) error {
	if limit == 0 {
		return nil
	}
	last := -time.Hour
	return await(ctx, limit, "server to come to rest", func() int {
		time.Sleep(time.Second)
		spent, err := cpuTime(s.process.Process.Pid)
		if err != nil || spent-last <= 10*time.Millisecond {
			return 0 // an error shows at the next use of the server
		}
		last = spent
		return 1
	})
}

// timeFlushes appends a page to a file and flushes it, as a commit does.
func timeFlushes(folder string) (latencies, error) {
	file, err := os.Create(filepath.Join(folder, "flushes"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	times := make(latencies, 300)
	for i := range times {
		start := time.Now()
		_, err := file.Write(make([]byte, 4096))
		if err = errors.Join(err, file.Sync()); err != nil {
			return nil, err
		}
		times[i] = time.Since(start)
	}
	return times, nil
}

// onSQLite runs a measurement that compares no servers.
func (o *options) onSQLite(ctx context.Context, out io.Writer, rateLimits bool, measure func(context.Context, *server, io.Writer) error) error {
	s, err := o.start(ctx, "sqlite", rateLimits)
	if err != nil {
		return err
	}
	defer s.stop()
	if err := s.awaitRest(ctx, o.Settle); err != nil {
		return err
	}
	return measure(ctx, s, out)
}
