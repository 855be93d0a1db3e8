package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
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

type nodeKey struct{}

// freezeAfterReads has a node act on what it read long ago.
func (w *world) freezeAfterReads() error {
	return w.db.Read(w.t.Context()).Callback().Query().After("gorm:query").Register("freeze", func(tx *gorm.DB) {
		if n, ok := tx.Statement.Context.Value(nodeKey{}).(*node); ok && w.strikes("freeze before a party change", 12) {
			n.freeze(w.upTo(2 * hub.Lease))
			n.reachable()
		}
	})
}

// changeParty runs a use case, which may fail before it begins or after it has committed.
func (n *node) changeParty(useCase func(context.Context, *party.Parties) (*party.Party, error)) (party.View, error) {
	w := n.world
	if !n.reachable() || w.strikes("failed party change", 6) {
		return party.View{}, errInjected
	}
	changed, err := useCase(context.WithValue(w.t.Context(), nodeKey{}, n), n.site.Parties)
	if err != nil {
		return party.View{}, err
	}
	if w.strikes("party change of unknown outcome", 12) {
		n.crash()
		return party.View{}, errInjected
	}
	return changed.View(nil), nil
}

func (w *world) export(playerID string) (result.Export, error) {
	return w.site.Results.Export(w.t.Context(), player.Player{ID: playerID}, "")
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
	t, players := w.t, make([]player.Player, 4)
	for i := range players {
		players[i] = w.account(fmt.Sprint(i))
	}
	created, err := w.site.Parties.Create(t.Context(), players[0], party.CreateRequest{SettingsChange: party.SettingsChange{Rounds: new(partyRounds), Limit: new(40)}})
	if err := errors.Join(err, w.freezeAfterReads()); err != nil {
		t.Fatal(err)
	}
	e := &evening{world: w, id: created.ID, games: map[int]string{}}

	// The projector's node owns no games, and never crashes.
	projector := w.newSite()
	defer projector.Close()
	go projector.Feed.Run(t.Context())
	defer projector.Feed.Follow(projector.Parties.Topic(e.id), feed.Follower{Send: e.show, Gone: func() { t.Error("the projector lost the party") }})()

	w.stormy.Store(true)
	var people sync.WaitGroup
	for _, player := range players {
		people.Go(func() { e.race(player) })
	}
	for range 2 { // the host has two windows
		people.Go(func() {
			e.untilOver(func(n *node) {
				e.note(n.changeParty(func(ctx context.Context, parties *party.Parties) (*party.Party, error) {
					n.site.Games.Boards.Put(boards.Kind{Size: created.Settings.Size, Difficulty: created.Settings.Difficulty}, game.Board{Puzzle: puzzle, Solution: solution, Difficulty: engine.Easy})
					return parties.StartRound(ctx, &players[0], e.id, play.BoardChoice{})
				}))
			})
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

func (e *evening) show(message []byte) {
	var p party.View
	err := json.Unmarshal(message, &p)
	e.note(p, err)
	e.shownOver.Store(p.Over)
}

// untilOver repeats a step, each time on any node, until the party is over.
func (e *evening) untilOver(step func(*node)) {
	for end := time.Now().Add(time.Hour); time.Now().Before(end); time.Sleep(e.upTo(2 * time.Second)) {
		if p, err := e.site.Parties.Read(e.t.Context(), e.id); err == nil && p.Phase() == party.Over {
			return
		}
		step(e.liveNode())
	}
	e.t.Error("the party is stuck")
}

func (e *evening) note(p party.View, err error) {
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
func (e *evening) race(racer player.Player) {
	e.untilOver(func(n *node) {
		p, err := n.changeParty(func(ctx context.Context, parties *party.Parties) (*party.Party, error) {
			return parties.Join(ctx, racer, e.id)
		})
		if e.note(p, err); err != nil || p.Phase != party.Racing {
			return
		}
		viewer, _ := n.site.Games.Viewer(e.t.Context(), &racer, p.Game)
		l := n.connect(p.Game, viewer)
		defer l.session.Close()
		time.Sleep(e.upTo(8 * time.Second))
		l.session.Send(winningMove(1))
		time.Sleep(time.Second)
	})
}

// auditParty works the points out again from the journals.
func (e *evening) auditParty(players []player.Player) {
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
	stored, err := e.site.Parties.Read(t.Context(), e.id)
	if err != nil {
		t.Fatal(err)
	}
	p := stored.View(nil)
	if solves == 0 || slices.ContainsFunc(p.Standings, func(s party.Standing) bool { return s.Points != want[s.Name] }) {
		t.Errorf("the standings are %+v (%v), and the journals give %v", p.Standings, err, want)
	}
	for _, player := range players {
		if data, err := e.export(player.ID); err != nil || len(data.Games) > partyRounds {
			t.Errorf("%s has the seats %+v (%v)", player.Name, data.Games, err)
		}
	}
}
