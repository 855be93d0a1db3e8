package simulation

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

const partyRounds = 5

func TestNoStormRepeatsARoundOrItsPoints(t *testing.T) {
	unknown := 0
	for seed := range (*seeds + 2) / 3 { // a party lasts several storms
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, seed)
				w.runPartyStorm()
				w.mu.Lock()
				defer w.mu.Unlock()
				unknown += w.faults["party change of unknown outcome"]
			})
		})
	}
	if unknown == 0 {
		t.Error("no party change of unknown outcome was simulated")
	}
}

// partyNode is the store of a node's use cases.
type partyNode struct {
	*store.Store
	node *node
}

func (n *node) app() *app.App {
	return app.New(app.Config{
		Store: partyNode{n.world.store, n}, Hub: n.hub, Boards: oneBoard{}, Workers: 1, Now: time.Now,
		Announce: func(string) {}, // every hint is lost
	})
}

// oneBoard has only what a party needs.
type oneBoard struct{ app.Boards }

func (oneBoard) Take(context.Context, boards.Kind) (game.Board, error) {
	return game.Board{Puzzle: puzzle, Solution: solution, Difficulty: engine.Easy}, nil
}

func (p partyNode) ChangeParty(ctx context.Context, id string, change func(*party.Party) (*app.RoundGame, error)) (*party.Party, error) {
	w := p.node.world
	if w.strikes("freeze before a party change", 6) { // so that it acts on what it read long ago
		p.node.freeze(w.upTo(2 * hub.Lease))
	}
	if !p.node.reachable() || w.strikes("failed party change", 6) {
		return nil, errInjected
	}
	changed, err := p.Store.ChangeParty(ctx, id, change)
	if w.strikes("party change of unknown outcome", 4) {
		p.node.crash()
		return nil, errInjected
	}
	return changed, err
}

// evening is a party, with the games that anyone was told are its rounds. It is
// also the projector's socket.
type evening struct {
	*world
	id        string
	shownOver atomic.Bool

	mu    sync.Mutex
	games map[int]string
}

func (w *world) runPartyStorm() {
	t, players := w.t, make([]account.Player, 4)
	for i := range players {
		var err error
		players[i], err = w.store.SignIn(t.Context(), store.SignInRequest{Provider: "test", Subject: rand.Text(), NewToken: rand.Text(), Name: fmt.Sprint(i)})
		if err != nil {
			t.Fatal(err)
		}
	}
	created, err := w.liveNode().app().CreateParty(t.Context(), players[0], app.PartyRequest{PartyChange: app.PartyChange{Rounds: new(partyRounds), Limit: new(40)}})
	if err != nil {
		t.Fatal(err)
	}
	ref, _ := w.store.FindParty(t.Context(), created.Code, "")
	e := &evening{world: w, id: ref.ID, games: map[int]string{}}

	// The projector's node owns no games, and never crashes.
	projector := &node{world: w, alive: t.Context(), crash: func() {}}
	feeds, _ := hub.StartFeeds(projector.app().PartyMessage, nil, slog.New(slog.DiscardHandler))
	defer feeds.Stop()
	defer feeds.Follow(e.id, e)()

	w.stormy.Store(true)
	var people sync.WaitGroup
	for _, player := range players {
		people.Go(func() { e.race(player) })
	}
	for range 2 { // the host has two windows
		people.Go(func() {
			e.untilOver(func(n *node) { e.note(n.app().StartRound(t.Context(), &players[0], e.id, app.BoardChoice{})) })
		})
	}
	people.Go(func() {
		e.untilOver(func(n *node) {
			if time.Sleep(w.upTo(15 * time.Second)); w.intN(2) == 0 {
				n.crash()
			} else {
				n.stop()
			}
		})
	})
	people.Wait()
	w.stormy.Store(false)

	if time.Sleep(time.Minute); !e.shownOver.Load() {
		t.Error("the projector never learned that the party is over")
	}
	e.auditParty(players)
}

func (e *evening) Deliver(frames []wire.Frame) {
	var p app.Party
	err := json.Unmarshal(frames[0], &p)
	e.note(p, err)
	e.shownOver.Store(p.Over)
}

func (e *evening) End(why hub.Ending) { e.t.Errorf("the projector's socket was ended as %s", why) }

// untilOver repeats a step, each time on any node, until the party is over.
func (e *evening) untilOver(step func(*node)) {
	for end := time.Now().Add(time.Hour); time.Now().Before(end); time.Sleep(e.upTo(2 * time.Second)) {
		if p, err := e.store.Party(e.t.Context(), e.id); err == nil && p.Phase() == party.Over {
			return
		}
		step(e.liveNode())
	}
	e.t.Error("the party is stuck")
}

func (e *evening) note(p app.Party, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err != nil || p.Round == 0 {
		return
	}
	if known := e.games[p.Round]; known != "" && known != p.Game {
		e.t.Errorf("round %d is both %s and %s", p.Round, known, p.Game)
	}
	e.games[p.Round] = p.Game
}

// race joins, and solves each round that it can reach.
func (e *evening) race(player account.Player) {
	e.untilOver(func(n *node) {
		p, err := n.app().JoinParty(e.t.Context(), player, e.id)
		if e.note(p, err); err != nil || p.Phase != party.Racing {
			return
		}
		viewer, _ := n.app().Viewer(e.t.Context(), &player, p.Game)
		l := n.connect(p.Game, viewer)
		defer l.session.Close()
		time.Sleep(e.upTo(8 * time.Second))
		l.session.Send(winningMove(1))
		time.Sleep(time.Second)
	})
}

// auditParty works the points out again from the journals.
func (e *evening) auditParty(players []account.Player) {
	t, want, solves := e.t, map[string]int{}, 0
	for round := 1; round <= partyRounds; round++ {
		g, _ := e.replay(e.games[round])
		seated, _ := e.store.Players(t.Context(), e.games[round])
		if g.Phase != game.Finished || g.Settings.Round.Number != round {
			t.Errorf("round %d is %s, and has the number %d", round, g.Phase, g.Settings.Round.Number)
		}
		for _, s := range g.Seats() {
			want[seated[s.Number].Name] += []int{0, 1000, 924, 859, 804}[s.Place]
			solves += min(1, s.Place)
		}
	}
	p, err := e.liveNode().app().Party(t.Context(), nil, e.id)
	if err != nil || solves == 0 || slices.ContainsFunc(p.Standings, func(s party.Standing) bool { return s.Points != want[s.Name] }) {
		t.Errorf("the standings are %+v (%v), and the journals give %v", p.Standings, err, want)
	}
	for _, player := range players {
		if data, err := e.store.Export(t.Context(), player.ID); err != nil || len(data.Games) > partyRounds {
			t.Errorf("%s has the seats %+v (%v)", player.Name, data.Games, err)
		}
	}
}
