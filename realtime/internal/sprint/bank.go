package sprint

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

const (
	shelfSize = 200
	// spare is how many questions of each grade are kept ready that nobody has been dealt.
	spare = 8
	// restockPause follows each question that is made ahead, and so bounds the CPU that sprints take.
	restockPause = 100 * time.Millisecond
)

// bank holds a node's questions. It deals the least used first, so a lone player gets new ones,
// and a crowd shares them and waits for none. It makes nothing until it is first asked.
type bank struct {
	queue *work.Queue
	// making lets a crowd that finds a shelf bare wait for one question, and not make one each.
	making *semaphore.Weighted

	ctx     context.Context // of the restocking
	stop    context.CancelFunc
	stopped sync.WaitGroup

	mu         sync.Mutex
	shelves    map[engine.Difficulty][]*shelved // the oldest first
	restocking bool
	random     *rand.Rand
}

type shelved struct {
	question
	board string
	dealt int
}

// newBank takes a seed for tests, or 0 for questions that nobody can predict.
func newBank(queue *work.Queue, seed uint64) *bank {
	var key [32]byte
	if binary.LittleEndian.PutUint64(key[:], seed); seed == 0 {
		cryptorand.Read(key[:])
	}
	b := &bank{queue: queue, making: semaphore.NewWeighted(1), shelves: map[engine.Difficulty][]*shelved{}, random: rand.New(rand.NewChaCha8(key))}
	b.ctx, b.stop = context.WithCancel(work.InBackground(context.Background()))
	return b
}

func (b *bank) close() {
	b.mu.Lock()
	b.stop()
	b.mu.Unlock()
	b.stopped.Wait()
}

// take returns a question from none of the used boards. An exclusive one is dealt to nobody else, before or after.
func (b *bank) take(ctx context.Context, grade engine.Difficulty, used []string, exclusive bool) (question, error) {
	defer b.restock()
	if q, ok := b.pick(grade, used, exclusive); ok {
		return q, nil
	}
	if b.making.Acquire(ctx, 1) != nil {
		return question{}, work.ErrBusy
	}
	defer b.making.Release(1)
	for {
		if q, ok := b.pick(grade, used, exclusive); ok {
			return q, nil
		}
		if err := b.add(ctx, grade); err != nil {
			return question{}, err
		}
	}
}

func (b *bank) pick(grade engine.Difficulty, used []string, exclusive bool) (question, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var best *shelved
	for _, s := range b.shelves[grade] {
		if (best == nil || s.dealt < best.dealt) && !slices.Contains(used, s.board) {
			best = s
		}
	}
	if best == nil || exclusive && best.dealt > 0 {
		return question{}, false
	}
	best.dealt++
	if exclusive {
		b.shelves[grade] = slices.DeleteFunc(b.shelves[grade], func(s *shelved) bool { return s == best })
	}
	return best.question, true
}

func (b *bank) add(ctx context.Context, grade engine.Difficulty) error {
	b.mu.Lock()
	random := rand.New(rand.NewPCG(b.random.Uint64(), b.random.Uint64()))
	b.mu.Unlock()
	q, err := work.Get(ctx, b.queue, func(turn context.Context) (question, error) { return newQuestion(turn, grade, random) })
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	shelf := append(b.shelves[grade], &shelved{question: q, board: q.board()})
	b.shelves[grade] = shelf[max(0, len(shelf)-shelfSize):]
	return nil
}

// restock makes questions in the background until every grade has its spares.
func (b *bank) restock() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.restocking || b.ctx.Err() != nil {
		return
	}
	b.restocking = true
	b.stopped.Go(func() {
		for grade := b.nextNeeded(); grade != ""; grade = b.nextNeeded() {
			_ = b.add(b.ctx, grade) // it fails only while the queue is full, and take can make its own
			select {
			case <-time.After(restockPause):
			case <-b.ctx.Done():
			}
		}
	})
}

// nextNeeded returns the grade with the smallest shelf of those that lack spares. If there is none, it ends the restocking.
func (b *bank) nextNeeded() (needed engine.Difficulty) {
	b.mu.Lock()
	defer b.mu.Unlock()
	fewest := math.MaxInt
	for _, grade := range engine.Difficulties() {
		shelf, unused := b.shelves[grade], 0
		for _, s := range shelf {
			if s.dealt == 0 {
				unused++
			}
		}
		// Among full shelves, the one with the fewest spares goes first.
		if stock := len(shelf) + unused; unused < spare && stock < fewest && b.ctx.Err() == nil {
			needed, fewest = grade, stock
		}
	}
	b.restocking = needed != ""
	return needed
}
