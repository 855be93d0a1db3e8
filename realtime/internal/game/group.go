package game

// Group is what a rematch inherits from the games before it, beside its settings.
// It names seats in those games, since a journal never names a player.
type Group struct {
	// Host is the group's host, who becomes this game's on joining it.
	Host SeatIn `json:"host,omitzero"`
	// AwaitHost leaves the game without a host until that player joins, or has
	// stayed away for [hostGrace]. Otherwise the first to join stands in.
	AwaitHost bool `json:"awaitHost,omitempty"`
	// Removed are those whom a host has removed, the latest last.
	Removed []SeatIn `json:"removed,omitempty"`
	Closed  bool     `json:"closed,omitempty"` // it begins closed to watchers
	Locked  bool     `json:"locked,omitempty"` // and to newcomers
}

// SeatIn names a seat in another game.
type SeatIn struct {
	Game string `json:"game"`
	Seat int    `json:"seat"`
}

// NextGroup returns the group of the game that follows g, whose id is given. Its
// host is the one at the start of g: a host who is away for a while hands over
// a game, and not the group.
func (g *Game) NextGroup(id string) Group {
	next := Group{Closed: g.closed, Locked: g.locked}
	if host := g.hostAtStart; host != 0 {
		next.Host = SeatIn{id, host}
	} else if g.Host != 0 {
		next.Host = SeatIn{id, g.Host}
	}
	next.Removed = append(next.Removed, g.Settings.Group.Removed...)
	for _, s := range g.seats {
		if s.Out() && s.Computer == 0 {
			next.Removed = append(next.Removed, SeatIn{id, s.Number})
		}
	}
	next.Removed = next.Removed[max(0, len(next.Removed)-maxSeats):]
	return next
}

// Appoint makes a seat the host of a game that has one and is still open to join.
func (g *Game) Appoint(seat int, now Millis) {
	if g.Rules.Invitation && g.Host != seat && g.Seat(seat) != nil && g.checkOpen() == nil {
		g.record(Fact{Kind: Hosted, Seat: seat}, now)
	}
}
