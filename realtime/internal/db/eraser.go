package db

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

const (
	// eraseEvery is for what nobody asks the eraser about, such as a former name.
	eraseEvery = time.Hour
	// eraseRest lets a run of deletions share one pass. After a failure it
	// doubles, up to longestEraseRest.
	eraseRest        = 2 * time.Second
	longestEraseRest = time.Minute
	// lastEraseTimeout bounds the pass at a stop. The next start makes up for it.
	lastEraseTimeout = 3 * time.Second
)

// eraser decides when deleted data is wiped from the disk: soon after a request,
// every hour, at the stop, and at the start, since a kill loses the requests.
type eraser struct {
	erase func(context.Context) error
	log   *slog.Logger

	wanted  chan struct{}
	cancel  context.CancelFunc
	stopped chan struct{}
}

func startEraser(erase func(context.Context) error, log *slog.Logger) *eraser {
	ctx, cancel := context.WithCancel(context.Background())
	e := &eraser{erase: erase, log: log, wanted: make(chan struct{}, 1), cancel: cancel, stopped: make(chan struct{})}
	go e.run(ctx)
	return e
}

// request asks for a pass that begins after this call, and does not wait for it.
func (e *eraser) request() {
	select {
	case e.wanted <- struct{}{}:
	default:
	}
}

func (e *eraser) run(ctx context.Context) {
	defer close(e.stopped)
	rest := eraseRest
	for ctx.Err() == nil {
		if e.pass(ctx) {
			rest = eraseRest
		} else {
			rest = min(2*rest, longestEraseRest)
			e.request()
		}
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
		select {
		case <-e.wanted:
		case <-time.After(eraseEvery):
		case <-ctx.Done():
		}
	}
}

// pass reports whether it succeeded.
func (e *eraser) pass(ctx context.Context) bool {
	err := e.erase(ctx)
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		e.log.Warn("cannot wipe deleted data from the disk yet", "error", err)
	}
	return err == nil
}

func (e *eraser) stop() error {
	e.cancel()
	<-e.stopped
	ctx, cancel := context.WithTimeout(context.Background(), lastEraseTimeout)
	defer cancel()
	e.pass(ctx)
	return nil
}
