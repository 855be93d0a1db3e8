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
	if r.mayWrite(2) {
		r.game.SetAttended(len(r.members) > 0, r.now)
		r.announce()
	}
	if r.attendanceAt() != game.Never { // it could not be written
		r.attendanceDue = r.now + reconnectTime
	}
}
