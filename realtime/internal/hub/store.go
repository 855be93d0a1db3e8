package hub

import (
	"context"
	"errors"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Lease is how long after its last heartbeat a node counts as dead.
const Lease = 5 * time.Second

// What a [Store] reports.
var (
	ErrNotFound   = fault.New(fault.NotFound, "there is no such game")
	ErrUnreadable = fault.New(fault.Unreadable, "this server cannot read the game: it is damaged, or from a newer version")
	ErrFenced     = errors.New("another node has written to the game")
	ErrLeaseLost  = errors.New("the node's lease has run out")
)

// Store is the database, which alone holds the truth about games and their owners.
type Store interface {
	// Register begins the lease of a node. A sole node ends all other leases.
	Register(ctx context.Context, node string, sole bool) error
	// Heartbeat renews a lease, or returns ErrLeaseLost.
	Heartbeat(ctx context.Context, node string) error
	// Deaths ends the leases of nodes that are known to be dead before they run
	// out, and lists all nodes whose lease was ended lately.
	Deaths(ctx context.Context) ([]string, error)
	// Retire ends a lease and releases all of the node's games.
	Retire(ctx context.Context, node string) error

	// Acquire makes node the owner of a game and loads it. If another live node
	// owns the game, only Stored.Owner is set. After ErrUnreadable, node is the owner.
	Acquire(ctx context.Context, gameID, node string) (Stored, error)
	// Release gives up a game, which must be loaded again at due unless that is zero.
	Release(ctx context.Context, gameID, node string, due time.Time) error
	// GamesToAdopt lists unfinished games that are due or whose owner is dead.
	GamesToAdopt(ctx context.Context, limit int) ([]string, error)

	// Players returns who sits in a game now, by seat.
	Players(ctx context.Context, gameID string) (map[int]Player, error)
	// SaveCheckpoint caches a game as it is before a batch. It neither blocks nor fails.
	SaveCheckpoint(gameID string, nextBatch int, facts []game.Fact)

	// Append returns nil once the facts are durable, and ErrFenced if another node has
	// taken the game. After any other error they may or may not have been stored.
	Append(b Batch) error
}

// Player is the person in a seat.
type Player struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Banned bool   `json:"banned,omitempty"`
}

// ShownName returns the name that others see, which a banned player has none of.
func (p Player) ShownName() string {
	if p.Banned {
		return ""
	}
	return p.Name
}

// Stored is a game as the database has it.
type Stored struct {
	Owner     string
	Journal   []game.Fact
	NextBatch int
	Players   map[int]Player // by seat
	Outages   []game.Outage  // all that may concern the game
}

// Batch is one append to a game's journal, with all that must commit with it.
type Batch struct {
	GameID string
	Node   string // the owner, which must be named, and have acquired the game, if the batch comes in parts
	Number int
	// Partial facts have no effects. They are the next part of their batch, which an
	// append that is not partial completes. Parts cost far less than whole batches.
	Partial bool
	Facts   []game.Fact
	Game    *game.Game // as the facts leave it, to be read only until the append returns

	Seated      map[int]string // new seats' player ids
	Outcome     *game.Outcome  // if the facts end somebody's game
	CountedDown bool           // a race begins
	Hinted      bool           // a seat has had its first hint
	Ended       bool
}

// HasEffects reports whether more than the journal changes with the batch.
func (b Batch) HasEffects() bool {
	return len(b.Seated) > 0 || b.Outcome != nil || b.CountedDown || b.Hinted || b.Ended
}
