package hub

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// announce adds the game's new facts to the turn's batch, and stages what each
// member may know of them. A message is encoded once for all who get it.
func (r *room) announce() {
	facts := r.game.Drain()
	if len(facts) == 0 {
		return
	}
	r.batch.Facts = append(r.batch.Facts, facts...)

	var newPhase, newRoster bool
	var newSight []*member
	for _, f := range facts {
		switch f.Kind {
		case game.Moved:
			r.announceMove(f)
		case game.Erred:
			r.broadcast(wire.Mistake(r.game.Seat(f.Seat)))
		case game.Solved, game.GaveUp, game.Left, game.Vacated, game.Removed:
			newRoster = true
			if m := r.announceExit(f); m != nil {
				newSight = append(newSight, m)
			}
		case game.CountedDown, game.Started:
			newPhase = true
		case game.Ended, game.Abandoned:
			newPhase = true
			r.batch.Ended = true
			r.batch.Solved = slices.ContainsFunc(r.game.Seats(), func(s *game.Seat) bool { return s.State == game.StateSolved })
		default:
			newRoster = true
		}
	}

	switch {
	case newPhase:
		r.sendSnapshots(r.members...)
	case newRoster:
		r.broadcast(r.view().Roster())
		r.sendSnapshots(newSight...)
	}
}

func (r *room) announceMove(move game.Fact) {
	seat := r.game.Seat(move.Seat)
	var moved []wire.Frame
	var progress wire.Frame
	for _, m := range r.members {
		switch {
		case m.seat() == move.Seat:
		case m.seesBoards:
			if moved == nil {
				moved = wire.Moved(seat, move)
			}
			r.stage(m, moved...)
		default:
			if progress == nil {
				progress = wire.Progress(seat)
			}
			r.stage(m, progress)
		}
	}
}

// announceExit deals with a seat whose game is over or that is given up. It
// returns the seat's member, if any, who may now see more than before.
func (r *room) announceExit(f game.Fact) *member {
	if f.Kind == game.Solved {
		r.broadcast(wire.Finished(r.game.Seat(f.Seat)))
	}
	m := r.memberAt(f.Seat)
	if m != nil && r.game.Seat(f.Seat) == nil {
		r.unseat(m)
		r.watchersChanged = true
		if f.Kind == game.Removed {
			r.stage(m, wire.Error(game.ErrRemoved, 0, 0))
		}
	}
	return m
}

func (r *room) broadcast(frame wire.Frame) { r.broadcastExcept(nil, frame) }

func (r *room) broadcastExcept(skip *member, frame wire.Frame) {
	for _, m := range r.members {
		if m != skip {
			r.stage(m, frame)
		}
	}
}

func (r *room) sendSnapshots(members ...*member) {
	frames := map[wire.Sight]wire.Frame{}
	for _, m := range members {
		sight := m.Viewer.Sight
		if frames[sight] == nil {
			frames[sight] = r.view().Snapshot(sight, r.now, r.watchers())
		}
		m.seesBoards = sight.OtherBoards(r.game)
		r.stage(m, frames[sight])
	}
}

func (r *room) view() wire.View {
	return wire.View{ID: r.id, State: r.game, Name: func(seat int) string { return r.players[seat].Name }}
}
