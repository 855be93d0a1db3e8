package simulation

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// pair is a solo game, 20 s old and with one move made, on two nodes.
type pair struct {
	*world
	id           string
	viewer       hub.Viewer
	owner, other *node
	player       *line // on other
	watcher      *line // on owner
	began        time.Time
}

func onTwoNodes(t *testing.T, test func(*testing.T, pair)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 0)
		id, viewers := w.newGame(game.Settings{Mode: game.Solo}, 1)
		p := pair{world: w, id: id, viewer: viewers[0], began: time.Now(), owner: w.startNode(), other: w.startNode()}
		p.watcher = p.owner.connect(id, hub.Viewer{})
		p.player = p.other.connect(id, p.viewer)
		defer p.watcher.session.Close()
		defer p.player.session.Close()
		p.player.session.Send(move(1, engine.Sea, 2))
		time.Sleep(20 * time.Second)
		p.player.next("ack")
		p.watcher.heard()
		test(t, p)
	})
}

func TestADeadOwnersGameGoesOnWithinTenSecondsAndStaysRanked(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		died := time.Now()
		p.owner.crash()
		m := p.player.next("snapshot")
		if took := time.Since(died); took > 10*time.Second || m.You.Next != 2 || m.Game.Interrupted || int64(m.Elapsed) != time.Since(p.began).Milliseconds() {
			t.Errorf("after %v came %s", took, m.raw)
		}
	})
}

func TestAHandOverTakesUnderASecondAndInterruptsNothing(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		stopped := time.Now()
		p.owner.stop()
		if m := p.player.next("snapshot"); time.Since(stopped) > time.Second || m.Game.Interrupted {
			t.Errorf("after %v came %s", time.Since(stopped), m.raw)
		}
		if why := p.watcher.next("end").ending; why != hub.Restarting {
			t.Errorf("the stopped node's socket ended as %s", why)
		}
	})
}

// The owner freezes with a winning move on its way to the database. Meanwhile
// the game moves to another node, where the player gives up.
func TestAFrozenOwnerThatWakesWritesAndAnnouncesNothing(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		local := p.owner.connect(p.id, p.viewer)
		local.next("snapshot")
		p.owner.freeze(30 * time.Second)
		local.session.Send(winningMove(2))
		time.Sleep(time.Second)

		remote := p.other.connect(p.id, p.viewer)
		defer remote.session.Close()
		remote.next("snapshot")
		remote.session.Send(game.Command{Verb: game.GiveUp})
		time.Sleep(time.Minute)

		if g, _ := p.replay(p.id); g.Seat(1).State != game.StateGaveUp || g.Seat(1).Moves != 1 || p.faults["fenced append"] != 1 {
			t.Errorf("the journal ends with %+v, after %v", g.Seat(1), p.faults)
		}
		heard := append(local.heard(), p.watcher.heard()...)
		if slices.Contains(heard, "ack") || slices.Contains(heard, "moved") || slices.Contains(heard, "finished") || !slices.Contains(heard, "snapshot") {
			t.Errorf("the frozen node's sockets heard %v", heard)
		}
	})
}

func TestAFullDiskAcksNothingTellsThePlayersAndRecovers(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		p.diskFull.Store(true)
		p.player.session.Send(move(2, engine.Sea, 4))
		if m := p.watcher.next("error"); m.Code != "unavailable" {
			t.Errorf("got %s", m.raw)
		}
		time.Sleep(time.Minute)
		if heard := p.player.heard(); slices.Contains(heard, "ack") || !slices.Contains(heard, "error") {
			t.Errorf("the player heard %v", heard)
		}

		p.diskFull.Store(false)
		if m := p.player.next("snapshot"); m.You.Next != 2 || !m.Game.Interrupted || m.Elapsed > 22_000 {
			t.Errorf("got %s", m.raw)
		}
		p.player.session.Send(move(2, engine.Sea, 4))
		p.player.next("ack")
	})
}

func TestAnIdleGameLeavesMemoryAndItsPlayersAbsenceIsCharged(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		p.player.session.Close()
		p.watcher.session.Close()
		time.Sleep(100 * time.Second)
		if n := p.owner.hub.Games() + p.other.hub.Games(); n != 0 {
			t.Errorf("%d games are in memory", n)
		}
		back := p.other.connect(p.id, p.viewer)
		defer back.session.Close()
		if m := back.next("snapshot"); int64(m.Elapsed) != time.Since(p.began).Milliseconds() || m.Game.Interrupted || m.You.Next != 2 {
			t.Errorf("got %s", m.raw)
		}
	})
}

func TestAGameThatNobodyOpensEndsByItself(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		id, _ := p.newGame(game.Settings{Mode: game.Race, Match: true}, 2)
		time.Sleep(35 * time.Second)
		if g, _ := p.replay(id); !g.Abandoned {
			t.Errorf("the game is in phase %s", g.Phase)
		}
	})
}

func TestABurstOfMovesSharesCommits(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		local := p.owner.connect(p.id, p.viewer)
		defer local.session.Close()
		before := p.appends.Load()
		p.owner.freeze(time.Second)
		const last = 6000 // more than an inbox takes from one socket
		for n := 2; n <= last; n++ {
			local.session.Send(move(n, engine.Sea, 2))
		}
		for n := 2; n <= last; n++ {
			if m := local.next("ack"); m.N != n {
				t.Fatalf("got ack %d, want %d", m.N, n)
			}
		}
		if commits := p.appends.Load() - before; commits > last/2 {
			t.Errorf("%d commits", commits)
		}
	})
}

func TestASlowCommitDoesNotTurnAQuickCorrectionIntoAMistake(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		local := p.owner.connect(p.id, p.viewer)
		defer local.session.Close()
		p.owner.freeze(2 * time.Second)
		local.session.Send(move(2, engine.Island, 10))
		time.Sleep(300 * time.Millisecond)
		local.session.Send(move(3, engine.Empty, 10))
		time.Sleep(10 * time.Second)
		if g, _ := p.replay(p.id); g.Seat(1).Moves != 3 || g.Seat(1).Grid.Mistakes != 0 {
			t.Errorf("got %+v", g.Seat(1))
		}
	})
}

func TestWatchersOfOneGameAreLimited(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, p pair) {
		quiet := outletFunc(func(hub.Ending) { t.Error("a watcher within the limit was refused") })
		for range 1999 {
			defer p.owner.hub.Open(p.id, hub.Viewer{}, quiet).Close()
		}
		extra := p.other.connect(p.id, hub.Viewer{})
		defer extra.session.Close()
		if why := extra.next("end").ending; why != hub.Crowded {
			t.Errorf("ended as %s", why)
		}
	})
}

func TestALongOutageInterruptsOnlyAGameThatSomebodyHadOpen(t *testing.T) {
	for _, open := range []bool{true, false} {
		t.Run(fmt.Sprint("open=", open), func(t *testing.T) {
			onTwoNodes(t, func(t *testing.T, p pair) {
				if !open {
					p.player.session.Close()
					p.watcher.session.Close()
				}
				time.Sleep(time.Second)
				p.owner.crash()
				p.other.crash()
				time.Sleep(5 * time.Minute) // too short to be a break
				back := p.startNode().connect(p.id, p.viewer)
				defer back.session.Close()
				if m := back.next("snapshot"); m.Game.Interrupted != open || (m.Elapsed < 30_000) != open {
					t.Errorf("got %s", m.raw)
				}
			})
		})
	}
}
