package hub

import "github.com/nurikabe-race/nurikabe/realtime/internal/game"

// reconnectTime is how long after loading a game its sockets may take to return.
const reconnectTime = game.Millis(10_000)

// attendanceAt returns when the journal is to learn whether anybody has the game open.
func (r *runner) attendanceAt() game.Millis {
	if r.game.Phase != game.Playing || r.game.Attended() == (len(r.members) > 0) {
		return game.Never
	}
	return r.attendanceDue
}

func (r *runner) noteAttendance() {
	if r.attendanceAt() > r.now {
		return
	}
	r.game.SetAttended(len(r.members) > 0, r.now)
	r.announce()
	if r.attendanceAt() != game.Never { // the game has reached its limit of such facts
		r.attendanceDue = r.now + reconnectTime
	}
}
