// Package boards supplies games with boards: generated ones from a pool, and
// pasted ones once they are proved to have one solution. It bounds the CPU time
// that either may take from play.
package boards

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// retryAfter is the pause after a board could not be made.
const retryAfter = time.Minute

type kind struct {
	size       int
	difficulty engine.Difficulty
}

// depth is how many boards of a kind are kept. Large ones cost more and go slower.
func (k kind) depth() int {
	if k.size > 12 {
		return 2
	}
	return 6
}

// Pool hands out boards that nobody has seen. It is safe for concurrent use.
type Pool struct {
	log     *slog.Logger
	kinds   []kind // cheapest first
	ready   map[kind]chan game.Board
	taken   chan struct{}
	recent  recent
	workers *semaphore.Weighted // for boards made while a player waits
}

// NewPool returns an empty pool, which [Pool.Refill] fills. At most workers
// boards are made on demand at once.
func NewPool(workers int, log *slog.Logger) *Pool {
	p := &Pool{
		log:     log,
		ready:   map[kind]chan game.Board{},
		taken:   make(chan struct{}, 1),
		workers: semaphore.NewWeighted(int64(workers)),
	}
	for _, size := range generator.Sizes() {
		for _, difficulty := range []engine.Difficulty{engine.Medium, engine.Easy, engine.Hard} {
			k := kind{size, difficulty}
			p.kinds = append(p.kinds, k)
			p.ready[k] = make(chan game.Board, k.depth())
		}
	}
	return p
}

// Take returns a new board. If none is ready it makes one, for as long as ctx allows.
func (p *Pool) Take(ctx context.Context, size int, difficulty engine.Difficulty) (game.Board, error) {
	if !slices.Contains(generator.Sizes(), size) {
		return game.Board{}, fault.New(fault.BadRequest, "there are no boards of size %d: use one of %v", size, generator.Sizes())
	}
	if err := difficulty.Validate(); err != nil {
		return game.Board{}, fault.New(fault.BadRequest, "%v", err)
	}
	k := kind{size, difficulty}
	select {
	case board := <-p.ready[k]:
		select {
		case p.taken <- struct{}{}:
		default:
		}
		return board, nil
	default:
	}
	if err := p.workers.Acquire(ctx, 1); err != nil {
		return game.Board{}, errBusy
	}
	defer p.workers.Release(1)
	return p.generate(ctx, k, nil)
}

// Refill keeps the pool full until ctx ends, on at most half of one core.
func (p *Pool) Refill(ctx context.Context) {
	for ctx.Err() == nil {
		k, found := p.emptiest()
		if !found {
			select {
			case <-p.taken:
			case <-ctx.Done():
			}
			continue
		}
		board, err := p.generate(ctx, k, &pacer{time.Now()})
		if err == nil {
			p.ready[k] <- board // there is room: nobody else adds
		} else if ctx.Err() == nil {
			p.log.Error("cannot make a board for the pool", "error", err)
			select {
			case <-time.After(retryAfter):
			case <-ctx.Done():
			}
		}
	}
}

// emptiest returns the kind of which the smallest share is ready, unless all are full.
func (p *Pool) emptiest() (kind, bool) {
	k := slices.MinFunc(p.kinds, func(a, b kind) int {
		return len(p.ready[a])*b.depth() - len(p.ready[b])*a.depth()
	})
	return k, len(p.ready[k]) < k.depth()
}

func (p *Pool) generate(ctx context.Context, k kind, pacer generator.Pacer) (game.Board, error) {
	for {
		// The runtime's generator is ChaCha8 with a seed from the system, so a daily cannot be predicted.
		made, err := generator.Generate(ctx, generator.Options{Size: k.size, Difficulty: k.difficulty, Seed: rand.Uint64(), Pacer: pacer})
		if ctx.Err() != nil {
			return game.Board{}, errBusy
		}
		if err != nil {
			return game.Board{}, fmt.Errorf("generate a %s board of size %d: %w", k.difficulty, k.size, err)
		}
		board := game.Board{Puzzle: made.Puzzle, Solution: made.Solution, Difficulty: k.difficulty}
		if p.recent.add(board.Fingerprint()) {
			return board, nil
		}
	}
}
