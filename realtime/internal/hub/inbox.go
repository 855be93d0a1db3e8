package hub

import (
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// maxQueued bounds the weight of one socket's commands in an inbox.
const maxQueued = 4096

func weight(c game.Command) int64 { return 1 + int64(len(c.Cells)/16) }

type inputKind uint8

const (
	attachInput inputKind = iota
	detachInput
	commandInput
	callInput
	hintInput
	rollInput
)

type input struct {
	kind    inputKind
	member  *member
	command game.Command
	call    *pendingCall
	hint    *foundHint
	roll    []Player
	// arrived is the time by which the input is judged, so that a player does
	// not pay for a slow commit ahead of it.
	arrived time.Time
}

type pendingCall struct {
	Call
	reply Reply
	done  chan Reply // closed without a reply if the runner is lost
}

// inbox is a runner's queue. Unlike a channel it takes no memory while empty, and
// its senders learn whether an input was taken in. Each sender bounds its share.
type inbox struct {
	wake chan struct{}

	mu     sync.Mutex
	inputs []input
	closed bool
}

// put reports false if the inbox is closed.
func (b *inbox) put(in input, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return false
	}
	in.arrived = now
	b.inputs = append(b.inputs, in)
	b.signal()
	return true
}

// take returns at most limit inputs, and whether they were the last waiting.
func (b *inbox) take(limit int) (inputs []input, last bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.inputs) > limit {
		inputs, b.inputs = b.inputs[:limit:limit], b.inputs[limit:]
		b.signal()
		return inputs, false
	}
	inputs, b.inputs = b.inputs, nil
	return inputs, true
}

func (b *inbox) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	b.signal()
}

func (b *inbox) isClosed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.closed
}

func (b *inbox) signal() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}
