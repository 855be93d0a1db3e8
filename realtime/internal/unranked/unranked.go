// Package unranked lists the reasons why a result is on no leaderboard.
package unranked

// Reason says why a result is unranked. Reasons are stored and sent to clients.
type Reason string

// The reasons that lie in the game itself, and never go away.
const (
	Unsolved    Reason = "unsolved"
	Imported    Reason = "imported"
	Ghost       Reason = "ghost"
	Archive     Reason = "archive"
	Together    Reason = "together"
	Handicap    Reason = "handicap"
	Paused      Reason = "paused"
	Assisted    Reason = "assisted"
	Interrupted Reason = "interrupted"
	Seen        Reason = "seen"
	Late        Reason = "late"
	Set         Reason = "set"
	Club        Reason = "club"
)

// The reasons that a moderator or a sign-in can lift.
const (
	Held    Reason = "held"
	Hidden  Reason = "hidden"
	Banned  Reason = "banned"
	Guest   Reason = "guest"
	Managed Reason = "managed"
)
