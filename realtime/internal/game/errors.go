package game

import "github.com/nurikabe-race/nurikabe/realtime/internal/fault"

// The refusals that callers tell apart.
var (
	ErrRemoved        = fault.New(fault.Removed, "the host removed you from this race")
	ErrAlreadyStarted = fault.New(fault.AlreadyStarted, "the race has already started")
)

var (
	errNotSeated    = fault.New(fault.NotSeated, "you are watching this game, not playing it")
	errNotHost      = fault.New(fault.NotHost, "only the host can do that")
	errNotStarted   = fault.New(fault.NotStarted, "the game has not started")
	errGameOver     = fault.New(fault.GameOver, "your game is over")
	errNotARace     = fault.New(fault.NotARace, "this game is not a race by invitation")
	errNoPause      = fault.New(fault.NoPause, "only a solo game can be paused")
	errPaused       = fault.New(fault.Paused, "the game is paused")
	errNotShared    = fault.New(fault.NotShared, "nobody shares this board")
	errLobbyChanged = fault.New(fault.LobbyChanged, "the lobby changed meanwhile; try again")
	errNoHints      = fault.New(fault.NoHints, "there are no hints in a race")
	errNoSuchPlayer = fault.New(fault.NoSuchPlayer, "no other player of that name is in the lobby")
	errRaceFull     = fault.New(fault.RaceFull, "the game is full")
	errStillPlaying = fault.New(fault.StillPlaying, "finish or give up your game first")
	errTooLong      = fault.New(fault.GameTooLong, "this game has reached its limit of moves")
)
