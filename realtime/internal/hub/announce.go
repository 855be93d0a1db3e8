package hub

import (
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// announce adds the game's new facts to the turn's batch, and stages what each
// member may know of them. A message is encoded once for all who get it.
func (r *runner) announce() {
	facts := r.game.Drain()
	if len(facts) == 0 {
		return
	}
	r.batch.Facts = append(r.batch.Facts, facts...)

	var newPhase, newRoster bool
	var seeMore []*member
	for _, f := range facts {
		switch f.Kind {
		case game.Moved:
			r.announceMove(f)
			newRoster = newRoster || f.Held
		case game.Erred:
			r.announceMistake(f.Seat)
		case game.Solved, game.GaveUp, game.Left, game.Vacated, game.Removed:
			newRoster = true
			if m := r.announceExit(f); m != nil {
				seeMore = append(seeMore, m)
			}
		case game.Hinted:
			newRoster = true
			r.batch.Hinted = true
		case game.CountedDown:
			newPhase = true
			r.batch.CountedDown = true
		case game.Started, game.Paused, game.Unpaused:
			newPhase = true
		case game.Ended, game.Abandoned:
			newPhase = true
			r.batch.Ended = true
		case game.Resumed, game.Attended, game.Unattended:
		default:
			newRoster = true
		}
	}

	if newPhase || newRoster {
		r.sendWatchersAway()
	}
	switch {
	case newPhase:
		r.sendSnapshots(r.members...)
	case newRoster:
		r.sendRosters(nil)
		r.sendSnapshots(seeMore...)
	}
}

func (r *runner) announceMove(move game.Fact) {
	seat := r.game.Seat(move.Seat)
	if seat.Computer != 0 && r.game.Phase == game.Finished {
		return // the rest of its script, played at once; a snapshot follows
	}
	merged := r.crowded()
	if merged {
		r.noteProgress(move.Seat)
	}
	var moved []wire.Frame
	var progress wire.Frame
	for _, m := range r.members {
		switch {
		case m.seat() == move.Seat:
		case m.seesBoards && seat.Computer == 0:
			if moved == nil {
				moved = wire.Moved(r.game, move)
			}
			r.stage(m, moved...)
		case !merged:
			if progress == nil {
				progress = wire.Progress(seat)
			}
			r.stage(m, progress)
		}
	}
}

func (r *runner) announceMistake(seat int) {
	merged := r.crowded()
	if merged {
		r.noteProgress(seat)
	}
	r.broadcastIf(wire.Mistake(r.game.Seat(seat)), func(m *member) bool { return !merged || m.seat() == seat })
}

// announceExit deals with a seat whose game is over or that is given up. It
// returns the seat's member, if any, who may now see more than before.
func (r *runner) announceExit(f game.Fact) *member {
	if f.Kind == game.Solved {
		r.broadcast(wire.Finished(r.game.Seat(f.Seat)))
	}
	m := r.memberAt(f.Seat)
	if m == nil {
		return nil
	}
	if r.game.Seat(f.Seat) == nil {
		r.unseat(m)
		r.unsent.watchers = true
	}
	switch {
	case f.Why == game.Dismissed: // a player who is gone has no socket left
		r.stage(m, wire.Error(errBanned, 0, 0))
	case f.Kind == game.Removed:
		r.stage(m, wire.Error(game.ErrRemoved, 0, 0))
	}
	return m
}

func (r *runner) broadcast(frame wire.Frame) {
	r.broadcastIf(frame, func(*member) bool { return true })
}

func (r *runner) broadcastIf(frame wire.Frame, gets func(*member) bool) {
	for _, m := range r.members {
		if gets(m) {
			r.stage(m, frame)
		}
	}
}

// sendRosters tells every member but skip, who may be nil.
func (r *runner) sendRosters(skip *member) {
	if r.crowded() {
		r.noteRoster()
		r.sendSnapshots(r.withNewRights(skip)...)
		return
	}
	frames := map[wire.Visibility]wire.Frame{}
	for _, m := range r.members {
		if m == skip {
			continue
		}
		visibility := m.Viewer.Visibility
		if frames[visibility] == nil {
			frames[visibility] = r.view().For(visibility).Roster(visibility.May(r.game))
		}
		r.stage(m, frames[visibility])
	}
}

func (r *runner) sendSnapshots(members ...*member) {
	frames := map[wire.Visibility]wire.Frame{}
	for _, m := range members {
		visibility := m.Viewer.Visibility
		if frames[visibility] == nil {
			frames[visibility] = r.view().Snapshot(visibility, r.now, r.watchers())
		}
		m.seesBoards, m.may = visibility.OtherBoards(r.game), visibility.May(r.game)
		r.stage(m, frames[visibility])
	}
}

func (r *runner) view() wire.View {
	name := wire.Distinct(r.game, func(seat int) string { return r.players[seat].ShownName() })
	return wire.View{ID: r.id, State: r.game, Name: name, Live: true, Expected: r.expectedNames()}
}
