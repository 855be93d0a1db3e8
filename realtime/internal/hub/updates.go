package hub

import (
	"maps"
	"reflect"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// A game with more seats than crowd tells of progress and of its players in
// merged updates. One message for each move would grow with the square of its size.
const (
	crowd       = game.MaxPlayers
	updateEvery = game.Millis(250)
	// watchersEvery batches the count of watchers, so N arrivals cost N messages and not N².
	watchersEvery = game.Millis(500)
)

// unsent is what has changed since the members were last told.
type unsent struct {
	due      game.Millis // the earliest time to tell again
	watchers bool
	game     bool
	progress map[int]bool // by seat
	players  map[int]bool

	lastGame    wire.Game
	lastPlayers map[int]wire.Player // without their progress
}

func (r *runner) crowded() bool { return r.game.SeatsGiven() > crowd }

func (r *runner) noteProgress(seat int) {
	if r.unsent.progress == nil {
		r.unsent.progress = map[int]bool{}
	}
	r.unsent.progress[seat] = true
}

// noteRoster finds what a roster would have told. It compares at each change and
// not at each update, since a snapshot in between may show a state that has passed.
func (r *runner) noteRoster() {
	u, view := &r.unsent, r.view()
	if u.players == nil {
		u.players, u.lastPlayers = map[int]bool{}, map[int]wire.Player{}
	}
	if g := view.Game(); !reflect.DeepEqual(g, u.lastGame) {
		u.game, u.lastGame = true, g
	}
	for seat := 1; seat <= r.game.SeatsGiven(); seat++ {
		var p wire.Player
		if s := r.game.Seat(seat); s != nil {
			p = view.Player(s)
			p.Marked, p.Sea, p.Mistakes = 0, 0, 0
		}
		if !reflect.DeepEqual(p, u.lastPlayers[seat]) {
			u.players[seat], u.lastPlayers[seat] = true, p
		}
	}
}

// withNewRights returns the members but skip who may do other things than their
// latest snapshot said. An update is the same for all, so it cannot tell them.
func (r *runner) withNewRights(skip *member) (members []*member) {
	for _, m := range r.members {
		if m != skip && !slices.Equal(m.may, m.Viewer.Visibility.May(r.game)) {
			members = append(members, m)
		}
	}
	return members
}

func (r *runner) updateAt() game.Millis {
	if u := &r.unsent; u.watchers || u.game || len(u.progress) > 0 || len(u.players) > 0 {
		return u.due
	}
	return game.Never
}

func (r *runner) sendUpdate() {
	if r.updateAt() > r.now {
		return
	}
	u := &r.unsent
	if r.crowded() {
		progress, players := slices.Sorted(maps.Keys(u.progress)), slices.Sorted(maps.Keys(u.players))
		r.broadcast(r.view().Update(progress, players, u.game, r.watchers()))
		u.due = r.now + updateEvery
	} else {
		r.broadcast(wire.Watchers(r.watchers()))
		u.due = r.now + watchersEvery
	}
	u.watchers, u.game = false, false
	clear(u.progress)
	clear(u.players)
}
