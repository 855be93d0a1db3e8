package hub

import (
	"slices"
	"sync/atomic"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// maxWatchers is the most watchers of one game, over all nodes.
const maxWatchers = 2000

// member is a socket as its runner knows it. Viewer.Visibility.Seat is the seat that
// it plays now.
type member struct {
	Attachment
	out    Outlet
	queued atomic.Int64 // the weight of its commands in the inbox

	// seesBoards follows the latest snapshot, so that no move is shown on a board
	// that the client has not been given.
	seesBoards bool
	may        []game.Verb // as of the latest snapshot

	hintsWaiting int

	present bool
	staged  bool
	frames  []wire.Frame
	ending  Ending
}

func (m *member) seat() int { return m.Viewer.Visibility.Seat }

func (m *member) newerThan(other *member) bool {
	if m.Session == other.Session {
		return m.Attempt > other.Attempt
	}
	return !m.Opened.Before(other.Opened)
}

func (m *member) flush() {
	if len(m.frames) > 0 {
		m.out.Deliver(m.frames)
	}
	if m.ending != "" {
		m.out.End(m.ending)
	}
	clear(m.frames)
	m.frames, m.staged = m.frames[:0], false
}

// stage holds frames for a member until the turn's commit.
func (r *runner) stage(m *member, frames ...wire.Frame) {
	if !m.staged {
		m.staged = true
		r.staged = append(r.staged, m)
	}
	m.frames = append(m.frames, frames...)
}

func (r *runner) end(m *member, why Ending) {
	r.stage(m)
	m.ending = why
}

// seatOf returns the viewer's seat, vacated or not, or 0. The seat that the
// viewer brings comes from the database, and so follows a guest who signs in.
func (r *runner) seatOf(v Viewer) int {
	if v.Visibility.Seat != 0 || v.Player.ID == "" {
		return v.Visibility.Seat
	}
	for seat, player := range r.players {
		if player.ID == v.Player.ID {
			return seat
		}
	}
	return 0
}

func (r *runner) admit(m *member) {
	seat := r.seatOf(m.Viewer)
	m.Viewer.Visibility.Seat = 0
	if r.ownerless(seat) {
		r.end(m, OtherLogin)
		return
	}
	// The start is announced to those who waited for it before the newcomer is
	// among them, whose first message is then a single snapshot.
	r.game.Return(seat, r.now)
	r.game.Open(seat, r.now)
	r.announce()

	playing := r.game.Seat(seat) != nil
	if !playing && r.closed() {
		r.end(m, Closed)
		return
	}
	if !playing && r.watchers() >= maxWatchers {
		r.end(m, Crowded)
		return
	}
	m.present, r.attendanceDue = true, r.now
	r.members = append(r.members, m)
	if playing {
		if !r.takeSeat(m, seat) {
			return
		}
		if m.Attempt == 1 { // a later one may date from before a ban or a rename
			r.players[seat] = m.Viewer.Player
		}
		r.sendRosters(m)
	} else {
		r.unsent.watchers = true
	}
	r.sendSnapshots(m)
}

// takeSeat lets a watching member play, unless a newer socket has the seat. The
// older of the two is dropped.
func (r *runner) takeSeat(m *member, seat int) bool {
	if holder := r.memberAt(seat); holder != nil {
		why := Superseded
		if holder.Session == m.Session {
			why = Broken // an earlier attempt of the same socket, which will ignore this
		}
		if !m.newerThan(holder) {
			r.drop(m, why)
			return false
		}
		holder.Viewer.Visibility.Seat = 0 // the seat stays connected, and ready
		r.drop(holder, why)
	}
	m.Viewer.Visibility.Seat = seat
	r.game.SetConnected(seat, true, r.now)
	return true
}

func (r *runner) unseat(m *member) {
	r.game.SetConnected(m.seat(), false, r.now)
	m.Viewer.Visibility.Seat = 0
}

// drop takes a member out of the runner. It is told why, unless it left by itself.
func (r *runner) drop(m *member, why Ending) {
	if !m.present {
		return
	}
	m.present = false
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	if m.seat() != 0 {
		r.unseat(m)
		r.sendRosters(nil)
	} else if why == "" {
		r.unsent.watchers = true
	}
	if why != "" {
		r.end(m, why)
	}
}

func (r *runner) memberAt(seat int) *member {
	for _, m := range r.members {
		if m.seat() == seat {
			return m
		}
	}
	return nil
}

// seatPlayer follows a join. A socket on which the player was watching now plays.
func (r *runner) seatPlayer(seat int, player Player) {
	if _, known := r.players[seat]; !known {
		if r.batch.Seated == nil {
			r.batch.Seated = map[int]string{}
		}
		r.batch.Seated[seat] = player.ID
	}
	r.players[seat] = player
	for _, m := range r.watching(player.ID) {
		r.unsent.watchers = true
		if r.takeSeat(m, seat) {
			r.sendSnapshots(m)
		}
	}
}

// watching returns the sockets on which a player watches.
func (r *runner) watching(playerID string) []*member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return m.seat() != 0 || m.Viewer.Player.ID != playerID })
}

func (r *runner) watchers() int {
	n := 0
	for _, m := range r.members {
		if m.seat() == 0 {
			n++
		}
	}
	return n
}

// closed reports whether watchers are turned away. Nobody is shown a banned player.
func (r *runner) closed() bool {
	return r.game.Closed() || r.game.Rules.Seats == 1 && r.players[1].Banned
}

func (r *runner) sendWatchersAway() {
	if !r.closed() {
		return
	}
	for _, m := range slices.Clone(r.members) {
		if m.seat() == 0 {
			r.drop(m, Closed)
			r.unsent.watchers = true
		}
	}
}
