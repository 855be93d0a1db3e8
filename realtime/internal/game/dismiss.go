package game

// Dismiss takes a seat's player out of a game that they share with others. why is
// [ByRemoval] or [Dismissed], and only the first keeps them from joining again.
func (g *Game) Dismiss(seat int, why Why, now Millis) {
	s := g.Seat(seat)
	if s == nil || g.Phase == Finished || g.Rules.Seats == 1 {
		return
	}
	if s.Done() || s.Held() {
		if why == ByRemoval && !s.Out() {
			g.record(Fact{Kind: Struck, Seat: seat}, now)
		}
		return
	}
	exit := Fact{Kind: Vacated, Seat: seat, Why: why}
	if why == ByRemoval {
		exit.Kind = Removed
	}
	switch {
	case g.Phase == Lobby:
		g.vacate(exit, now)
	case g.Phase == Countdown && g.Rules.Duel:
		g.abandon(why, now)
	case g.Phase == Countdown:
		g.record(exit, now)
	default:
		g.finish(Fact{Kind: Left, Seat: seat, Why: why}, now)
	}
}

// SeatToKeep chooses between two seats that have turned out to be one player's,
// as when a guest signs in to a rival's account. The account keeps its own,
// unless it has given that up in the lobby, or only the guest has moved or solved.
func (g *Game) SeatToKeep(guestSeat, accountSeat int) int {
	guest, own := g.Seat(guestSeat), g.Seat(accountSeat)
	switch {
	case guest == nil, own == nil && g.seats[accountSeat-1].Removed:
		return accountSeat
	case own == nil, own.State != StateSolved && guest.State == StateSolved:
		return guestSeat
	case !own.Done() && !guest.Done() && own.Moves == 0 && guest.Moves > 0:
		return guestSeat
	default:
		return accountSeat
	}
}
