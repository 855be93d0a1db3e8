package hub

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	maxInputsPerCommit = 128
	// A runner without sockets leaves memory after idleAfter, unless the game has a
	// deadline within deadlineHorizon.
	idleAfter       = game.Millis(30_000)
	deadlineHorizon = game.Millis(150_000) // beyond the longest wait for an absent player, which a load begins anew
)

// runner owns one live game. Only its goroutine touches it, apart from the first
// group of fields.
//
// It works in turns: apply the waiting inputs and stage the messages they cause,
// commit the facts, then deliver. Nothing leaves a runner before the commit.
type runner struct {
	hub     *Hub
	id      string
	node    string // the lease under which the game was acquired
	inbox   inbox
	loaded  chan struct{} // closed once loadErr is set
	loadErr error
	gone    chan struct{} // closed once the runner has left the hub
	rearm   atomic.Bool   // the timer has fired, or the clock has jumped
	stale   atomic.Bool   // its players have changed in the database

	game    *game.Game
	players map[int]Player // by seat
	members []*member
	// The game's clock read origin at originTime, and runs with the monotonic clock.
	origin     game.Millis
	originTime time.Time
	now        game.Millis // the time of the input in hand
	lastInput  game.Millis

	unsent               unsent
	expected             expected
	nextCheer            game.Millis
	attendanceDue        game.Millis
	movesSinceCheckpoint int
	completeAt           game.Millis // when the batch that has parts must be completed, or Never

	batch  Batch // what the turn will commit
	staged []*member
	calls  []*pendingCall
}

func newRunner(h *Hub, id, node string) *runner {
	return &runner{
		hub: h, id: id, node: node, inbox: inbox{wake: make(chan struct{}, 1)},
		loaded: make(chan struct{}), gone: make(chan struct{}), completeAt: game.Never,
	}
}

var errIdle = errors.New("the runner is idle")

func (r *runner) run() {
	err := r.loop()
	r.inbox.close()
	r.dismiss(err)
}

// loop returns why the runner must close, or nil if the hub closed its inbox.
func (r *runner) loop() (err error) {
	defer func() {
		if cause := recover(); cause != nil { // one game's bug must not end the others
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	// A select on the timer's channel would enter it in the runtime's heap at every turn.
	timer := time.AfterFunc(0, r.ring)
	defer timer.Stop()
	var armed game.Millis
	for {
		<-r.inbox.wake
		if r.inbox.isClosed() {
			return nil
		}
		if r.rearm.Swap(false) {
			armed = game.Never
		}
		if err := r.turn(); err != nil {
			return err
		}
		if r.idleAt() <= r.now {
			return errIdle
		}
		// A timer that fires early is harmless, so most turns leave it alone.
		if due := min(r.game.Deadline(), r.idleAt(), r.updateAt(), r.attendanceAt(), r.askAt(), r.completeAt); due < armed {
			armed = due
			timer.Reset(time.Duration(due-r.clock(r.hub.config.Now())) * time.Millisecond)
		}
	}
}

// ring has the runner take a turn and set its timer anew.
func (r *runner) ring() {
	r.rearm.Store(true)
	r.inbox.signal()
}

func (r *runner) turn() error {
	began := r.hub.config.Now()
	inputs, last := r.inbox.take(maxInputsPerCommit)
	for _, in := range inputs {
		if in.kind == callInput {
			r.calls = append(r.calls, in.call) // first, so that each is answered whatever happens
		}
	}
	if r.stale.Swap(false) {
		if len(inputs) > 0 {
			r.advance(inputs[0].arrived)
		} else {
			r.advance(began)
		}
		if err := r.refresh(); err != nil {
			return err
		}
	}
	for _, in := range inputs {
		r.advance(in.arrived)
		r.lastInput = r.now
		r.handle(in)
	}
	if last {
		r.advance(began)
	}
	r.noteAttendance()
	r.askWhoIsThere()
	r.sendUpdate()
	if err := r.commit(); err != nil {
		return err
	}
	r.deliver()
	return nil
}

func (r *runner) clock(t time.Time) game.Millis {
	return r.origin + game.Millis(t.Sub(r.originTime).Milliseconds())
}

// advance moves the game's clock on to t, and carries out what has fallen due.
func (r *runner) advance(t time.Time) {
	r.now = max(r.now, r.clock(t))
	r.game.Tick(r.now)
	r.announce()
}

func (r *runner) idleAt() game.Millis {
	if len(r.members) > 0 || r.game.Deadline() < r.now+deadlineHorizon {
		return game.Never
	}
	return r.lastInput + idleAfter
}

func (r *runner) handle(in input) {
	switch in.kind {
	case rollInput:
		r.hearRoll(in.roll)
	case attachInput:
		r.updateExpected()
		r.admit(in.member)
	case detachInput:
		r.drop(in.member, "")
	case commandInput:
		in.member.queued.Add(-weight(in.command))
		if in.member.present {
			r.command(in.member, in.command)
		}
	case callInput:
		r.call(in.call)
	case hintInput:
		r.giveHint(in.member, in.hint)
	}
}

func (r *runner) deliver() {
	for _, m := range r.staged {
		m.flush()
	}
	for _, p := range r.calls {
		p.done <- p.reply
	}
	clear(r.staged)
	r.staged, r.calls = r.staged[:0], nil
}
