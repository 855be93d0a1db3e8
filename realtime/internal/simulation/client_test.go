package simulation

import (
	"context"
	"encoding/json"
	"slices"
	"testing/synctest"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

var puzzle, solution = drawn.Board(`
	2 . # 2
	# # # .
	# 1 # #`)

// message has the fields that the tests read, of any message.
type message struct {
	Type, Code, Player string
	Phase              game.Phase
	N, Place, Mistakes int
	Elapsed            game.Millis
	Cells              []int
	Mark               engine.Mark
	Game               wire.Game
	You                *struct{ Next int }
	Players            []struct {
		Player, Marks string
		Result        *wire.Result
	}
	raw    wire.Frame
	ending hub.Ending
}

// line is a socket, which dies with its node.
type line struct {
	world    *world
	node     *node
	session  *hub.Session
	messages chan message
}

func (n *node) connect(gameID string, viewer hub.Viewer) *line {
	l := &line{world: n.world, node: n, messages: make(chan message, 10_000)}
	l.session = n.hub.Open(gameID, viewer, l)
	return l
}

func (l *line) Deliver(frames []wire.Frame) {
	for _, frame := range frames {
		m := message{raw: frame}
		if err := json.Unmarshal(frame, &m); err != nil {
			l.world.t.Error(err)
		}
		if l.node.alive.Err() == nil {
			l.messages <- m
		}
	}
}

func (l *line) End(why hub.Ending) { l.messages <- message{Type: "end", ending: why} }

// next skips to the next message of a type.
func (l *line) next(kind string) message {
	l.world.t.Helper()
	for timeout := time.After(time.Minute); ; {
		select {
		case m := <-l.messages:
			if m.Type == kind {
				return m
			}
		case <-timeout:
			l.world.t.Fatalf("no %s came", kind)
		}
	}
}

// heard returns the types of the messages that have come and are unread.
func (l *line) heard() []string {
	synctest.Wait()
	var kinds []string
	for len(l.messages) > 0 {
		kinds = append(kinds, (<-l.messages).Type)
	}
	return kinds
}

// newGame stores a game between new accounts, and returns them in seat order.
func (w *world) newGame(settings game.Settings, seats int) (string, []hub.Viewer) {
	id := game.NewID()
	var viewers []hub.Viewer
	var players []string
	for seat := 1; seat <= seats; seat++ {
		p := w.account(wire.PlayerID(seat))
		viewers = append(viewers, hub.Viewer{Player: hub.Player{ID: p.ID, Name: p.Name}, Visibility: wire.Visibility{Seat: seat}})
		players = append(players, p.ID)
	}
	g := game.New(settings, game.Board{Puzzle: puzzle, Solution: solution, Difficulty: engine.Easy}, seats, time.Now())
	if err := w.db.Transact(w.t.Context(), func(tx *gorm.DB) error {
		_, err := w.store.Create(tx, id, g, players)
		return err
	}); err != nil {
		w.t.Fatal(err)
	}
	return id, viewers
}

// replay returns a game as its journal has it.
func (w *world) replay(id string) (*game.Game, map[int][]game.PastMove) {
	stored, err := w.store.Load(w.db.Read(context.Background()), id)
	if err != nil {
		panic(err)
	}
	g, err := game.Replay(stored.Journal)
	if err != nil {
		panic(err)
	}
	history, _ := game.ReadHistory(context.Background(), stored.Journal, true)
	return g, history.Moves
}

func move(n int, mark engine.Mark, cells ...int) game.Command {
	return game.Command{Verb: game.Move, N: n, Cells: cells, Marks: slices.Repeat(engine.Marks{mark}, len(cells))}
}

var markable = []int{1, 2, 4, 5, 6, 7, 8, 10, 11}

func winningMove(n int) game.Command {
	c := game.Command{Verb: game.Move, N: n, Cells: markable}
	for _, cell := range markable {
		c.Marks = append(c.Marks, solution[cell])
	}
	return c
}

// outletFunc is a socket that ignores all but its ending.
type outletFunc func(hub.Ending)

func (outletFunc) Deliver([]wire.Frame) {}
func (f outletFunc) End(why hub.Ending) { f(why) }
