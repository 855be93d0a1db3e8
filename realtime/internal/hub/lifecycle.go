package hub

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// open loads the runner's game and starts its goroutine.
func (r *runner) open() {
	err := r.load()
	_, ownedElsewhere := errors.AsType[*elsewhere](err)
	if errors.Is(err, ErrUnreadable) {
		err = r.releaseUnreadable(err)
	}
	settled := err == nil || ownedElsewhere || errors.Is(err, ErrNotFound) || errors.Is(err, ErrUnreadable)
	if settled {
		r.loadErr = err
		r.hub.forgetStall(r.id)
	} else {
		r.loadErr = ErrUnavailable
		r.noteFault("cannot load a game", err)
	}
	if ownedElsewhere && r.hub.config.Relay == nil {
		r.hub.config.Log.Warn("another node has a game, and without --nats it cannot be reached", "error", err)
	}
	if err == nil {
		// A new goroutine, because loading has grown this one's stack.
		r.hub.background.Go(r.run)
	} else {
		r.leaveHub()
	}
	close(r.loaded)
}

func (r *runner) load() error {
	h := r.hub
	ctx, cancel := context.WithTimeout(h.stopping, storeTimeout)
	defer cancel()
	stored, err := h.config.Store.Acquire(ctx, r.id, r.node)
	if err != nil {
		return err
	}
	if stored.Owner != r.node {
		return &elsewhere{stored.Owner}
	}
	if r.game, err = game.Replay(stored.Journal); err != nil {
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	}

	r.originTime = h.config.Now()
	if since, ok := h.stalledSince(r.id); ok {
		stored.Outages = append(stored.Outages, game.Outage{From: since, To: r.originTime})
	}
	r.game.Resume(r.originTime, stored.Outages)
	r.origin, r.now, r.lastInput = r.game.Now, r.game.Now, r.game.Now
	r.players, r.attendanceDue = stored.Players, r.now+reconnectTime
	r.game.Tick(r.now)
	r.dismissBarred()

	// This batch claims the next number, and so fences the former owner.
	r.batch = Batch{GameID: r.id, Node: r.node, Number: stored.NextBatch}
	r.announce()
	for _, s := range r.game.Seats() {
		r.movesSinceCheckpoint += s.Moves
	}
	return r.commit()
}

// dismiss closes the runner for a cause, which is nil if the hub asked for it.
// Whatever was staged is dropped, and every socket attaches again.
func (r *runner) dismiss(cause error) {
	told := false
	switch {
	case errors.Is(cause, errIdle):
		r.release()
	case cause != nil:
		told = r.noteFault("cannot save a game", cause)
	}
	r.leaveHub()

	members := r.members
	for _, m := range r.staged {
		if !m.present {
			members = append(members, m)
		}
	}
	inputs, _ := r.inbox.take(math.MaxInt)
	for _, in := range inputs {
		switch in.kind {
		case attachInput:
			members = append(members, in.member)
		case callInput:
			r.calls = append(r.calls, in.call)
		default:
		}
	}
	for _, m := range members {
		if told {
			m.out.Deliver([]wire.Frame{wire.Error(ErrUnavailable, 0, 0)})
		}
		m.out.End(Broken)
	}
	for _, p := range r.calls {
		close(p.done)
	}
}

func (r *runner) release() {
	ctx, cancel := context.WithTimeout(r.hub.stopping, storeTimeout)
	defer cancel()
	var due time.Time
	if deadline := r.game.Deadline(); deadline != game.Never {
		due = r.game.Wall(deadline)
	}
	if err := r.hub.config.Store.Release(ctx, r.id, r.node, due); err != nil {
		r.noteFault("cannot release a game", err)
	}
}

// releaseUnreadable lets go of a damaged game and never has it fall due, since trying
// again cannot help. It returns ErrUnreadable, or why the release failed.
func (r *runner) releaseUnreadable(cause error) error {
	ctx, cancel := context.WithTimeout(r.hub.stopping, storeTimeout)
	defer cancel()
	r.hub.config.Log.Error("cannot read a game", "game", logID(r.id), "error", cause)
	if err := r.hub.config.Store.Release(ctx, r.id, r.node, time.Time{}); err != nil {
		return err
	}
	return ErrUnreadable
}

// noteFault has the game loaded again later. It reports whether err is a fault
// of the store, and not just a change of owner.
func (r *runner) noteFault(what string, err error) bool {
	h := r.hub
	if errors.Is(err, ErrLeaseLost) || h.stopping.Err() != nil {
		return false
	}
	h.mu.Lock()
	_, known := h.stalled[r.id]
	if !known {
		h.stalled[r.id] = r.faultBegan()
	}
	h.mu.Unlock()
	if errors.Is(err, ErrFenced) {
		return false
	}
	if !known {
		h.config.Log.Error(what, "game", logID(r.id), "error", err)
	}
	return true
}

// faultBegan returns the time of the turn that failed, which a timeout may have
// put some seconds back.
func (r *runner) faultBegan() time.Time {
	if r.game == nil {
		return r.hub.config.Now()
	}
	return r.originTime.Add(time.Duration(r.now-r.origin) * time.Millisecond)
}

// logID shortens a game's id, which is also the key to watching it.
func logID(id string) string { return id[:min(len(id), 6)] }

func (r *runner) leaveHub() {
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	delete(r.hub.runners, r.id)
	close(r.gone)
}

func (h *Hub) stalledSince(gameID string) (time.Time, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	since, ok := h.stalled[gameID]
	return since, ok
}

func (h *Hub) forgetStall(gameID string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.stalled, gameID)
}
