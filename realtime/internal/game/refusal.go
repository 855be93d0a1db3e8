package game

import "fmt"

// Refusal is the reason why a command changed nothing. Its code and message are
// shown to the client.
type Refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a refusal with a formatted message.
func Refuse(code, format string, args ...any) *Refusal {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}

// The refusals that callers tell apart.
var (
	ErrRemoved        = Refuse("removed", "the host removed you from this race")
	ErrAlreadyStarted = Refuse("already-started", "the race has already started")
)

var (
	errNotSeated    = Refuse("not-seated", "you are watching this game, not playing it")
	errNotHost      = Refuse("not-host", "only the host can do that")
	errNotStarted   = Refuse("not-started", "the game has not started")
	errGameOver     = Refuse("game-over", "your game is over")
	errNotARace     = Refuse("not-a-race", "this game is not a race by invitation")
	errNoHints      = Refuse("no-hints", "there are no hints in a race")
	errNoSuchPlayer = Refuse("no-such-player", "no other player of that name is in the lobby")
	errRaceFull     = Refuse("race-full", "the race is full")
	errStillPlaying = Refuse("still-playing", "finish or give up your game first")
	errTooLong      = Refuse("game-too-long", "this game has reached its limit of moves")
)
