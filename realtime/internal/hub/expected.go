package hub

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// askEvery is how often the lobby of a rematch asks the game before it who is still there.
// It asks, and is not told, so that neither game has anything to store or to send again.
const askEvery = game.Millis(2000)

// expected is what a lobby knows of the game before it.
type expected struct {
	there    []Player
	answered bool
	due      game.Millis // of the next question, or [game.Never] while one is on its way
}

func (r *runner) askAt() game.Millis {
	if len(r.members) == 0 || !r.game.Expects() {
		return game.Never
	}
	return r.expected.due
}

func (r *runner) askWhoIsThere() {
	if r.askAt() > r.now {
		return
	}
	r.expected.due = game.Never
	h, previous := r.hub, r.game.Settings.Previous
	h.background.Go(func() {
		reply, _ := h.Do(h.stopping, Call{GameID: previous, RollCall: true}) // a game that is out of reach holds nobody up
		r.inbox.put(input{kind: rollInput, roll: reply.Present}, h.config.Now())
	})
}

// present returns the people who have the game open in their seats.
func (r *runner) present() (players []Player) {
	for _, s := range r.game.Seats() {
		if p := r.players[s.Number]; s.Computer == 0 && s.Connected() && !s.Out() && !p.Banned {
			players = append(players, Player{ID: p.ID, Name: r.view().Name(s.Number)})
		}
	}
	return players
}

func (r *runner) hearRoll(there []Player) {
	changed := !r.expected.answered || !slices.Equal(there, r.expected.there)
	r.expected = expected{there: there, answered: true, due: r.now + askEvery}
	if changed && r.game.Expects() {
		r.updateExpected()
		r.sendRosters(nil)
	}
}

// updateExpected tells the game whether to wait. Until the first answer it does.
func (r *runner) updateExpected() {
	r.game.SetExpected(r.game.Expects() && (!r.expected.answered || len(r.expectedNames()) > 0))
}

// expectedNames leaves out those who have come, even if they have left again.
func (r *runner) expectedNames() (names []string) {
	if !r.game.Expects() {
		return nil
	}
	for _, p := range r.expected.there {
		if r.seatOf(Viewer{Player: p}) == 0 {
			names = append(names, p.Name)
		}
	}
	return names
}
