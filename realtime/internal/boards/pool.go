// Package boards supplies games with boards: generated ones from a pool, and
// pasted ones once they are proved to have one solution.
package boards

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// retryAfter is the pause after a board could not be made.
const retryAfter = time.Minute

// firstKind is stocked from the start: the front page and quick match use it.
var firstKind = Kind{Size: 8, Difficulty: engine.Medium}

// Pool hands out boards that nobody has seen. It is safe for concurrent use.
type Pool struct {
	queue    *work.Queue
	log      *slog.Logger
	generate func(context.Context, generator.Options) (generator.Board, error)
	seed     func(Kind) uint64
	taken    chan struct{}
	recent   recent

	mu    sync.Mutex
	stock map[Kind][]game.Board // has a key for each kind that has been asked for
}

// NewPool returns an empty pool, which [Pool.Refill] fills. With a seed of 0 its boards
// cannot be predicted. Any other is for tests: each kind's boards then come from one sequence.
func NewPool(queue *work.Queue, seed uint64, log *slog.Logger) *Pool {
	return &Pool{
		queue: queue, log: log, generate: generator.Generate, seed: seeds(seed),
		taken: make(chan struct{}, 1), stock: map[Kind][]game.Board{firstKind: nil},
	}
}

func seeds(first uint64) func(Kind) uint64 {
	if first == 0 {
		return func(Kind) uint64 { return rand.Uint64() } // ChaCha8, with a seed from the system
	}
	var mu sync.Mutex
	made := map[Kind]uint64{}
	return func(k Kind) uint64 {
		mu.Lock()
		defer mu.Unlock()
		made[k]++
		return first<<32 + made[k]
	}
}

// Take returns a new board. If none is ready it makes one, for as long as ctx allows.
func (p *Pool) Take(ctx context.Context, k Kind) (game.Board, error) {
	if err := k.Validate(); err != nil {
		return game.Board{}, err
	}
	k = k.normal()
	defer p.wakeRefill()
	if board, ok := p.fromStock(k); ok {
		return board, nil
	}
	return p.newBoard(ctx, k, false)
}

// TakeOffline makes a board for a device to keep, which never comes back in a game.
// Pages stock up on these unasked, so it takes none from the pool and yields to all other work.
func (p *Pool) TakeOffline(ctx context.Context, k Kind) (game.Board, error) {
	if err := k.Validate(); err != nil {
		return game.Board{}, err
	}
	return p.newBoard(work.InBackground(ctx), k.normal(), true)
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

// Refill stocks the kinds that have been asked for, in the background, until ctx ends.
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
		board, err := p.newBoard(work.InBackground(ctx), k, false)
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

// mostNeeded returns, of the kinds that are short, the emptiest of the cheapest.
func (p *Pool) mostNeeded() (needed Kind, found bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for k, ready := range p.stock {
		sooner := cmp.Or(needed.depth()-k.depth(), len(ready)-len(p.stock[needed])) < 0
		if len(ready) < k.depth() && (!found || sooner) {
			needed, found = k, true
		}
	}
	return needed, found
}

func (p *Pool) newBoard(ctx context.Context, k Kind, offline bool) (game.Board, error) {
	return work.Get(ctx, p.queue, func(turn context.Context) (game.Board, error) {
		for options := k.options(); ; {
			options.Seed = p.seed(k)
			made, err := p.generate(turn, options)
			if err != nil {
				return game.Board{}, fmt.Errorf("generate a %s board of size %d: %w", k.Difficulty, k.Size, err)
			}
			board := game.Board{Puzzle: made.Puzzle, Solution: made.Solution, Difficulty: k.Difficulty, Style: k.Style, Par: made.Par}
			if suits(board.Puzzle, offline) && p.recent.add(board.Fingerprint()) {
				return board, nil
			}
		}
	})
}
