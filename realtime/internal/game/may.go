package game

// Beside the verbs of commands, [Game.May] lists these.
const (
	Join   Verb = "join"
	Invite Verb = "invite" // pass on the lobby's link
	Leave  Verb = "leave"  // give up a seat in the lobby
)

// May lists what a viewer may do now, so that no client has to know the rules.
// It asks the checks that the commands themselves pass. A watcher's seat is 0.
func (g *Game) May(seat int) []Verb {
	may := []Verb{}
	allow := func(allowed bool, verbs ...Verb) {
		if allowed {
			may = append(may, verbs...)
		}
	}
	inviting := g.Rules.Invitation && g.checkOpen() == nil && !g.locked
	allow(inviting, Invite)
	s := g.Seat(seat)
	if s == nil {
		allow(inviting, Join)
		allow(g.Phase != Lobby, Cheer)
		return may
	}
	allow(g.Phase == Lobby && g.Rules.Start == WhenReady, Ready)
	allow(g.checkInvitationLobby() == nil, Leave)
	allow(g.checkHost(s) == nil, Configure)
	allow(g.checkRemove(s) == nil, Remove)
	allow(g.checkDoor(s) == nil, Lock)
	allow(g.checkStart(s) == nil, StartNow)
	allow(g.checkAddComputer(s) == nil, AddComputer)
	allow(g.checkSolving(s) == nil, Move)
	allow(g.checkPlaying(s) == nil, GiveUp)
	allow(g.CheckHint(seat) == nil, Hint)
	allow(g.checkPause(s) == nil && g.paused, Resume)
	allow(g.checkPause(s) == nil && !g.paused, Pause)
	allow(g.Rules.Shared && g.checkPlaying(s) == nil, Point)
	allow(g.checkClose(s) == nil, Watchers)
	allow(g.checkEnd(s) == nil, End)
	allow(g.CheckRematch(seat) == nil, Rematch)
	return may
}
