// Package boards supplies games with boards: generated ones from a stock, and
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

// Stock hands out boards that nobody has seen. It is safe for concurrent use.
type Stock struct {
	log     *slog.Logger
	kinds   []kind // cheapest first
	shelves map[kind]chan game.Board
	taken   chan struct{}
	recent  recent
	workers *semaphore.Weighted // for boards made while a player waits
}

// NewStock returns an empty stock, which [Stock.Refill] fills. At most workers
// boards are made on demand at once.
func NewStock(workers int, log *slog.Logger) *Stock {
	s := &Stock{
		log:     log,
		shelves: map[kind]chan game.Board{},
		taken:   make(chan struct{}, 1),
		workers: semaphore.NewWeighted(int64(workers)),
	}
	for _, size := range generator.Sizes() {
		for _, difficulty := range []engine.Difficulty{engine.Medium, engine.Easy, engine.Hard} {
			k := kind{size, difficulty}
			s.kinds = append(s.kinds, k)
			s.shelves[k] = make(chan game.Board, k.depth())
		}
	}
	return s
}

// Take returns a new board. If the shelf is bare it makes one, for as long as ctx allows.
func (s *Stock) Take(ctx context.Context, size int, difficulty engine.Difficulty) (game.Board, error) {
	if !slices.Contains(generator.Sizes(), size) {
		return game.Board{}, game.Refuse("bad-request", "there are no boards of size %d: use one of %v", size, generator.Sizes())
	}
	if err := difficulty.Validate(); err != nil {
		return game.Board{}, game.Refuse("bad-request", "%v", err)
	}
	k := kind{size, difficulty}
	select {
	case board := <-s.shelves[k]:
		select {
		case s.taken <- struct{}{}:
		default:
		}
		return board, nil
	default:
	}
	if err := s.workers.Acquire(ctx, 1); err != nil {
		return game.Board{}, errBusy
	}
	defer s.workers.Release(1)
	return s.generate(ctx, k)
}

// Refill keeps the shelves full until ctx ends, on at most half of one core.
func (s *Stock) Refill(ctx context.Context) {
	for ctx.Err() == nil {
		k, found := s.barest()
		if !found {
			select {
			case <-s.taken:
			case <-ctx.Done():
			}
			continue
		}
		board, err := s.generate(&paced{ctx, time.Now()}, k)
		if err == nil {
			s.shelves[k] <- board // there is room: nobody else adds
		} else if ctx.Err() == nil {
			s.log.Error("cannot stock a board", "error", err)
			select {
			case <-time.After(retryAfter):
			case <-ctx.Done():
			}
		}
	}
}

// barest returns the kind whose shelf is least full, unless all are full.
func (s *Stock) barest() (kind, bool) {
	k := slices.MinFunc(s.kinds, func(a, b kind) int {
		return len(s.shelves[a])*b.depth() - len(s.shelves[b])*a.depth()
	})
	return k, len(s.shelves[k]) < k.depth()
}

func (s *Stock) generate(ctx context.Context, k kind) (game.Board, error) {
	for {
		// The runtime's generator is ChaCha8 with a seed from the system, so a daily cannot be predicted.
		made, err := generator.Generate(ctx, generator.Options{Size: k.size, Difficulty: k.difficulty, Seed: rand.Uint64()})
		if err != nil {
			return game.Board{}, fmt.Errorf("generate a %s board of size %d: %w", k.difficulty, k.size, err)
		}
		board := game.Board{Puzzle: made.Puzzle, Solution: made.Solution, Difficulty: k.difficulty}
		if s.recent.add(board.Fingerprint()) {
			return board, nil
		}
	}
}
