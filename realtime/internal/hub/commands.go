package hub

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// cheerEvery is the least time between two cheers in one game.
const cheerEvery = game.Millis(400)

func (r *runner) command(m *member, c game.Command) {
	number := m.seat()
	var err error
	switch c.Verb {
	case game.Hint:
		err = r.askHint(m)
	case game.Cheer:
		err = r.cheer(number, c.Cheer)
	default:
		err = r.game.Do(number, c, r.now)
	}
	seat := r.game.Seat(number)
	switch {
	case err != nil && seat != nil && c.Verb == game.Move:
		r.stage(m, wire.Error(err, c.N, seat.Moves+1))
	case err != nil:
		r.stage(m, wire.Error(err, c.N, 0))
	case c.Verb == game.Move:
		r.stage(m, wire.Ack(r.game, seat, c))
	case c.Verb == game.Point, c.Verb == game.Cursor:
		r.broadcastIf(wire.Pointed(number, c), func(other *member) bool { return other != m })
	}
	r.announce()
}

// cheer passes on a watcher's cheer, unless the last one has only just gone out.
func (r *runner) cheer(seat int, cheer string) error {
	if !slices.Contains(r.game.May(seat), game.Cheer) {
		return fault.New(fault.BadMessage, "only the watchers of a game that has begun can cheer")
	}
	if r.now >= r.nextCheer {
		r.nextCheer = r.now + cheerEvery
		r.broadcast(wire.Cheered(cheer))
	}
	return nil
}

func (r *runner) call(p *pendingCall) {
	seat := r.seatOf(p.Viewer)
	var err error
	switch {
	case p.RollCall:
		p.reply = Reply{Present: r.present()}
		return
	case p.Join:
		seat, err = r.join(seat, p.Call)
	case p.Server:
		err = r.game.Direct(p.Command, r.now)
	default:
		err = r.game.Do(seat, p.Command, r.now)
	}
	p.reply = Reply{Refusal: fault.From(err), Seat: seat, Rematch: r.game.Rematch}
	r.announce()
}

func (r *runner) join(former int, c Call) (int, error) {
	// The player's watching sockets are about to play, and no revocation has looked for them here.
	if err := r.dropRevoked(r.watching(c.Viewer.Player.ID)); err != nil {
		return 0, err
	}
	admit := r.game.Join
	if c.Server {
		admit = r.game.Admit
	}
	seated := r.game.Seat(former) != nil
	seat, err := admit(former, r.now)
	if err != nil {
		return 0, err
	}
	if c.AsHost && !seated {
		r.game.Appoint(seat, r.now)
	}
	r.seatPlayer(seat, c.Viewer.Player)
	r.updateExpected()
	return seat, nil
}
