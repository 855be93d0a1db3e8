// Package boards supplies games with boards: generated ones from a pool, and
// pasted ones once they are proved to have one solution. It bounds the CPU time
// that either may take from play.
package boards

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// retryAfter is the pause after a board could not be made.
const retryAfter = time.Minute

// firstKind is stocked from the start: the front page and quick match use it.
var firstKind = Kind{Size: 8, Difficulty: engine.Medium}

// Pool hands out boards that nobody has seen. It is safe for concurrent use.
type Pool struct {
	log      *slog.Logger
	generate func(context.Context, generator.Options) (generator.Board, error)
	queues   [len(queueLength)]queue // by class, for boards made while a player waits
	taken    chan struct{}
	recent   recent
	making   atomic.Int64 // boards in the making

	mu    sync.Mutex
	stock map[Kind][]game.Board // has a key for each kind that has been asked for
}

// NewPool returns an empty pool, which [Pool.Refill] fills. At most workers
// boards of each class are made on demand at once.
func NewPool(workers int, log *slog.Logger) *Pool {
	p := &Pool{log: log, generate: generator.Generate, taken: make(chan struct{}, 1), stock: map[Kind][]game.Board{firstKind: nil}}
	for class, length := range queueLength {
		p.queues[class] = newQueue(workers, workers*length)
	}
	return p
}

// Take returns a new board. If none is ready it makes one, for as long as ctx
// allows. Its error has the code "busy" if too many wait for boards of that class.
func (p *Pool) Take(ctx context.Context, k Kind) (game.Board, error) {
	if err := k.Validate(); err != nil {
		return game.Board{}, err
	}
	k = k.normal()
	defer p.wakeRefill() // afterwards, so as not to compete with the request
	if board, ok := p.fromStock(k); ok {
		return board, nil
	}
	queue := p.queues[k.class()]
	if err := queue.enter(ctx); err != nil {
		return game.Board{}, err
	}
	defer queue.leave()
	if board, ok := p.fromStock(k); ok {
		return board, nil
	}
	return p.newBoard(ctx, k, &yielder{&p.making, time.Now()}, false)
}

// TakeOffline is like [Pool.Take], for a board that a device keeps. It never
// comes back in a game.
func (p *Pool) TakeOffline(ctx context.Context, k Kind) (game.Board, error) {
	if k.Size > repeatingSize || k.Validate() != nil {
		return p.Take(ctx, k)
	}
	k = k.normal()
	queue := p.queues[k.class()]
	if err := queue.enter(ctx); err != nil {
		return game.Board{}, err
	}
	defer queue.leave()
	return p.newBoard(ctx, k, &yielder{&p.making, time.Now()}, true)
}

// Put stocks a board of that kind, such as one that was taken and not needed.
// Nobody may have seen it.
func (p *Pool) Put(k Kind, board game.Board) {
	p.mu.Lock()
	defer p.mu.Unlock()
	k = k.normal()
	p.stock[k] = append(p.stock[k], board)
}

func (p *Pool) fromStock(k Kind) (board game.Board, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	ready := p.stock[k]
	if ok = len(ready) > 0; ok {
		board, ready = ready[0], ready[1:]
	}
	p.stock[k] = ready
	return board, ok
}

func (p *Pool) wakeRefill() {
	select {
	case p.taken <- struct{}{}:
	default:
	}
}

// Refill stocks the kinds that have been asked for until ctx ends, on at most
// half of one core.
func (p *Pool) Refill(ctx context.Context) {
	for ctx.Err() == nil {
		k, found := p.mostNeeded()
		if !found {
			select {
			case <-p.taken:
			case <-ctx.Done():
			}
			continue
		}
		board, err := p.newBoard(ctx, k, &pacer{time.Now()}, false)
		if err == nil {
			p.Put(k, board)
		} else if ctx.Err() == nil {
			p.log.Error("cannot make a board for the pool", "error", err)
			select {
			case <-time.After(retryAfter):
			case <-ctx.Done():
			}
		}
	}
}

// mostNeeded returns, of the kinds that are short, the emptiest of the cheapest class.
func (p *Pool) mostNeeded() (needed Kind, found bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for k, ready := range p.stock {
		sooner := cmp.Or(cmp.Compare(k.class(), needed.class()), len(ready)-len(p.stock[needed])) < 0
		if len(ready) < k.depth() && (!found || sooner) {
			needed, found = k, true
		}
	}
	return needed, found
}

func (p *Pool) newBoard(ctx context.Context, k Kind, pacer generator.Pacer, offline bool) (game.Board, error) {
	p.making.Add(1)
	defer p.making.Add(-1)
	options := k.options()
	options.Pacer = pacer
	for {
		// The runtime's generator is ChaCha8 with a seed from the system, so a daily cannot be predicted.
		options.Seed = rand.Uint64()
		made, err := p.generate(ctx, options)
		if ctx.Err() != nil {
			return game.Board{}, errBusy
		}
		if err != nil {
			return game.Board{}, fmt.Errorf("generate a %s board of size %d: %w", k.Difficulty, k.Size, err)
		}
		board := game.Board{Puzzle: made.Puzzle, Solution: made.Solution, Difficulty: k.Difficulty, Style: k.Style}
		if suits(board.Puzzle, offline) && p.recent.add(board.Fingerprint()) {
			return board, nil
		}
	}
}
