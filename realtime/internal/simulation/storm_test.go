package simulation

import (
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

var seeds = flag.Uint64("seeds", 6, "how many storms to simulate")

const (
	movesEach   = 30
	stormLength = 40 * time.Second // under a quick match's grace, so that nobody loses by absence
)

// A seed fixes the stream of faults. Which goroutine meets which is up to the
// scheduler, so a failure may need -count to recur.
func TestNoStormLosesOrRepeatsAMove(t *testing.T) {
	faults := map[string]int{}
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, seed)
				w.runStorm()
				w.mu.Lock()
				defer w.mu.Unlock()
				for fault, n := range w.faults {
					faults[fault] += n
				}
			})
		})
	}
	t.Log(faults)
	for _, fault := range []string{"dropped message", "doubled message", "late message", "failed commit", "commit of unknown outcome"} {
		if faults[fault] == 0 {
			t.Errorf("no %s was simulated", fault)
		}
	}
}

func (w *world) runStorm() {
	var races [][]*racer
	var playing, ready sync.WaitGroup
	for _, settings := range []game.Settings{{Mode: game.Race}, {Mode: game.Race}, {Mode: game.Race, Match: true, Rated: true}} {
		id, viewers := w.newGame(settings, 2)
		var racers []*racer
		for _, viewer := range append(viewers, hub.Viewer{}) {
			r := &racer{world: w, game: id, viewer: viewer, script: w.script(viewer), started: sync.OnceFunc(ready.Done)}
			racers = append(racers, r)
			ready.Add(1)
			playing.Go(r.play)
		}
		races = append(races, racers)
	}

	ready.Wait()
	w.stormy.Store(true)
	for end := time.Now().Add(stormLength); time.Now().Before(end); time.Sleep(w.upTo(15 * time.Second)) {
		switch n := w.liveNode(); w.intN(3) {
		case 0:
			w.count("crash")
			n.crash()
		case 1:
			w.count("freeze")
			n.freeze(w.upTo(2 * hub.Lease))
		default:
			w.count("graceful stop")
			n.stop()
		}
	}
	w.stormy.Store(false)
	playing.Wait()
	for _, racers := range races {
		w.audit(racers)
	}
}

// script returns random moves that win with the last and not before.
func (w *world) script(viewer hub.Viewer) []game.Command {
	if viewer.Visibility.Seat == 0 {
		return nil
	}
	var moves []game.Command
	for n := 1; n < movesEach; n++ {
		cell := markable[w.intN(len(markable)-1)] // the last cell is sea, and stays unmarked
		moves = append(moves, move(n, engine.Mark(w.intN(3)), cell))
	}
	return append(moves, winningMove(movesEach))
}

// racer is a client that follows the protocol, and checks each message against
// the journal as it arrives. With no script it watches.
type racer struct {
	world   *world
	game    string
	viewer  hub.Viewer
	script  []game.Command
	started func()

	line   *line
	sent   int
	boards map[string]engine.Marks // the others', as messages have shown them
	last   message                 // the latest snapshot
}

func (r *racer) play() {
	defer r.started()
	ticker := time.NewTicker(500*time.Millisecond + r.world.upTo(time.Second))
	defer ticker.Stop()
	r.connect()
	defer func() { r.line.session.Close() }()
	for timeout := time.After(5 * time.Minute); r.last.Phase != game.Finished; {
		select {
		case m := <-r.line.messages:
			r.receive(m)
		case <-r.line.node.alive.Done():
			r.connect()
		case <-ticker.C:
			if r.last.Phase == game.Playing && r.sent < len(r.script) {
				r.line.session.Send(r.script[r.sent])
				r.sent++
			}
		case <-timeout:
			r.world.t.Errorf("seat %d is stuck after %d moves at %s", r.viewer.Visibility.Seat, r.sent, r.last.raw)
			return
		}
	}
}

func (r *racer) connect() {
	if r.line != nil {
		r.line.session.Close()
		time.Sleep(100 * time.Millisecond)
	}
	r.line = r.world.liveNode().connect(r.game, r.viewer)
}

func (r *racer) receive(m message) {
	t := r.world.t
	switch m.Type {
	case "snapshot":
		r.resume(m)
	case "ack":
		if g, _ := r.world.replay(r.game); g.Seat(r.viewer.Visibility.Seat).Moves < m.N {
			t.Errorf("move %d was acked before it was saved", m.N)
		}
	case "moved":
		r.checkMoved(m)
	case "finished":
		if g, _ := r.world.replay(r.game); g.Seat(wire.SeatNumber(m.Player)).Place != m.Place {
			t.Errorf("%s is not in the journal", m.raw)
		}
	case "error":
		if m.Code != "unavailable" && m.Code != "out-of-order" {
			t.Errorf("unexpected %s", m.raw)
		}
	case "end":
		if m.ending != hub.Restarting {
			t.Errorf("the socket was ended as %s", m.ending)
		}
		r.connect()
	}
}

func (r *racer) resume(snapshot message) {
	r.last, r.boards = snapshot, map[string]engine.Marks{}
	for _, p := range snapshot.Players {
		r.boards[p.Player], _ = engine.ParseMarks(p.Marks)
	}
	if snapshot.Phase == game.Playing {
		r.started()
	}
	if snapshot.You == nil {
		return
	}
	r.line.session.Send(game.Command{Verb: game.Ready})
	for _, c := range r.script[min(snapshot.You.Next-1, r.sent):r.sent] {
		r.line.session.Send(c)
	}
}

// checkMoved fails if a watcher's copy of a board is one that never existed, as
// it would be after a missed, repeated or uncommitted move.
func (r *racer) checkMoved(m message) {
	board := r.boards[m.Player]
	for _, cell := range m.Cells {
		board[cell] = m.Mark
	}
	if len(m.Cells) > 1 { // a part of the winning move
		return
	}
	_, history := r.world.replay(r.game)
	past := make(engine.Marks, len(board))
	for _, move := range history[wire.SeatNumber(m.Player)] {
		if past[move.Cells[0]] = move.Marks[0]; slices.Equal(past, board) {
			return
		}
	}
	r.world.t.Errorf("after %s a watcher has %v, which is not in the journal", m.raw, board)
}

func (w *world) audit(racers []*racer) {
	t, id := w.t, racers[0].game
	g, history := w.replay(id)
	if places := g.Seat(1).Place*10 + g.Seat(2).Place; places != 12 && places != 21 {
		t.Errorf("the places are %d and %d", g.Seat(1).Place, g.Seat(2).Place)
	}
	for _, r := range racers {
		seat := r.viewer.Visibility.Seat
		for i, p := range r.last.Players {
			s := g.Seat(i + 1)
			if want := (wire.Result{Place: s.Place, Seconds: s.Took.Seconds(), Mistakes: s.Grid.Mistakes, Score: s.Score()}); p.Marks != s.Grid.Marks.String() || p.Result == nil || *p.Result != want {
				t.Errorf("the live game ended as %s, and its replay as %+v", r.last.raw, s)
			}
		}
		same := func(c game.Command, m game.PastMove) bool {
			return c.N == m.N && slices.Equal(c.Cells, m.Cells) && slices.Equal(c.Marks, m.Marks)
		}
		if !slices.EqualFunc(r.script, history[seat], same) {
			t.Errorf("seat %d played %v\nthe journal has %v", seat, r.script, history[seat])
		}
		if seat != 0 {
			w.auditAccount(r.viewer.Player.ID, g, seat)
		}
	}
}

func (w *world) auditAccount(player string, g *game.Game, seat int) {
	t := w.t
	data, err := w.export(player)
	if err != nil || len(data.Results) != 1 || data.Results[0].Score != g.Seat(seat).Score() {
		t.Errorf("seat %d has the results %+v (%v)", seat, data.Results, err)
	}
	rating, err := w.site.Results.Rating(t.Context(), player)
	won := g.Seat(seat).Place == 1
	if err != nil || g.Settings.Rated != (rating != nil) || rating != nil && (rating.Games != 1 || won != (rating.Wins == 1)) {
		t.Errorf("seat %d has the rating %+v (%v)", seat, rating, err)
	}
}
