package app

import (
	"context"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
)

// RoundGame is the new game of a round, with its people in seat order.
type RoundGame struct {
	Game      *game.Game
	PlayerIDs []string
}

// StartRound starts the next round, on the party's kind of board unless the host
// chooses another. While a round runs it changes nothing, so it is safe to repeat.
func (a *App) StartRound(ctx context.Context, player *account.Player, id string, choice BoardChoice) (Party, error) {
	p, err := a.hostedParty(ctx, player, id)
	if err == nil && p.Phase() != party.Racing {
		p, err = a.startRound(ctx, player.ID, p, choice)
	}
	if err != nil {
		return Party{}, err
	}
	// This only wakes the game early. A socket or the hub's own search would too.
	_ = a.refreshRound(ctx, p)
	return describeParty(p, player), nil
}

func (a *App) startRound(ctx context.Context, hostID string, seen *party.Party, choice BoardChoice) (*party.Party, error) {
	if err := seen.CheckStart(); err != nil {
		return nil, err
	}
	board, err := a.board(ctx, asker{hostID, toRace}, choice, boardsOf(seen.Settings))
	if fault.Is(err, fault.LivePuzzle) { // as it is if another request has just started the round
		if p, err := a.store.Party(ctx, seen.ID); err == nil && len(p.Rounds) != len(seen.Rounds) {
			return p, nil
		}
	}
	if err != nil {
		return nil, err
	}
	_, computers := seen.Racers()
	d := Draft{settings: seen.NextRound(board, 0), board: board}
	if d.computers, err = a.draftComputers(ctx, board, mapAll(computers, func(m party.Member) int { return m.Computer })); err != nil {
		return nil, err
	}
	if err := a.requireVersion(ctx, d.settings.Rules().Version); err != nil {
		return nil, err
	}
	// The people are listed under the party's lock, so each who joins is either
	// among them or finds the round running.
	p, err := a.store.ChangeParty(ctx, seen.ID, func(p *party.Party) (*RoundGame, error) {
		if len(p.Rounds) != len(seen.Rounds) {
			return nil, nil // another request has started it
		}
		people, _ := p.Racers()
		d.settings = p.NextRound(board, rand.Uint64())
		return &RoundGame{a.newGame(d, len(people)), mapAll(people, func(m party.Member) string { return m.PlayerID })}, p.Start(game.NewID())
	})
	if err == nil {
		a.announce(p.ID)
	}
	return p, err
}

// EndRound ends the running round, if there is one, and counts it.
func (a *App) EndRound(ctx context.Context, player *account.Player, id string) (Party, error) {
	p, err := a.hostedParty(ctx, player, id)
	if err == nil {
		err = a.inRound(ctx, p, hub.Call{Command: game.Command{Verb: game.End}})
	}
	if err != nil {
		return Party{}, err
	}
	return a.Party(ctx, player, id)
}

// readParty returns a party. Whoever first finds its round's game over counts
// the round, so the points wait for no particular node.
func (a *App) readParty(ctx context.Context, id string) (*party.Party, error) {
	p, err := a.store.Party(ctx, id)
	if err != nil || p.Phase() != party.Racing || !p.Latest().Ended {
		return p, err
	}
	g, err := a.load(ctx, p.Latest().GameID, hub.Viewer{})
	if err != nil {
		return nil, err
	}
	playerIDs := map[int]string{}
	for seat, player := range g.players {
		playerIDs[seat] = player.ID
	}
	return a.changeParty(ctx, id, func(p *party.Party) error {
		p.Count(g.ID, g.State, playerIDs)
		return nil
	})
}

// inRound makes a call in the running round. If that is over, there is nothing to do.
func (a *App) inRound(ctx context.Context, p *party.Party, c hub.Call) error {
	if p.Phase() != party.Racing {
		return nil
	}
	c.GameID, c.Server = p.Latest().GameID, true
	_, err := a.hub.Do(ctx, c)
	return fault.Replace(err, fault.GameOver, nil)
}

func (a *App) refreshRound(ctx context.Context, p *party.Party) error {
	return a.inRound(ctx, p, hub.Call{Command: game.Command{Verb: hub.Refresh}})
}

func (a *App) seatInRound(ctx context.Context, p *party.Party, m *party.Member) error {
	if p.Phase() != party.Racing || !m.Playing {
		return nil
	}
	viewer, err := a.Viewer(ctx, &account.Player{ID: m.PlayerID, Name: m.OwnName}, p.Latest().GameID)
	if err != nil || viewer.Visibility.Seat != 0 {
		return err
	}
	return a.inRound(ctx, p, hub.Call{Viewer: viewer, Join: true})
}

func (a *App) removeFromRound(ctx context.Context, p *party.Party, m party.Member) error {
	if p.Phase() != party.Racing {
		return nil
	}
	g, err := a.load(ctx, p.Latest().GameID, hub.Viewer{})
	if err != nil {
		return err
	}
	for _, s := range g.State.Seats() {
		if m.Holds(s, g.players[s.Number].ID) {
			err = a.inRound(ctx, p, hub.Call{Command: game.Command{Verb: game.Remove, Target: s.Number}})
		}
	}
	return err
}
