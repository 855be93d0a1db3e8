package play

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// nextGroup returns what the rematch that a player asks for inherits from a game.
func (s *Games) nextGroup(ctx context.Context, playerID string, after *Viewed) (game.Group, error) {
	group, inherited := after.State.NextGroup(after.ID), after.State.Settings.Group.Host
	holders, err := s.holders(ctx, append([]game.SeatIn{group.Host, inherited}, group.Removed...))
	if err != nil {
		return game.Group{}, err
	}
	seats := map[string]int{} // by player
	for _, s := range after.State.Seats() {
		if !s.Out() {
			seats[after.Seated[s.Number].ID] = s.Number
		}
	}
	// A removed guest may since have signed in to the account of somebody who plays.
	group.Removed = slices.DeleteFunc(group.Removed, func(seat game.SeatIn) bool {
		holder, exists := holders[seat]
		return !exists || seats[holder.ID] != 0
	})
	removed := func(id string) bool {
		return slices.ContainsFunc(group.Removed, func(seat game.SeatIn) bool { return holders[seat].ID == id })
	}
	if removed(playerID) {
		return game.Group{}, game.ErrRemoved
	}
	if host, exists := holders[inherited]; exists && !host.Banned && !removed(host.ID) {
		group.Host = inherited
	}
	// Nobody waits for a host who missed the last game too.
	if host, exists := holders[group.Host]; exists && !host.Banned && seats[host.ID] != 0 {
		group.Host, group.AwaitHost = game.SeatIn{Game: after.ID, Seat: seats[host.ID]}, host.ID != playerID
	}
	return group, nil
}

// checkInGroup refuses a player whom a group has removed, and reports whether they are its host.
func (s *Games) checkInGroup(ctx context.Context, playerID string, group game.Group) (isHost bool, err error) {
	holders, err := s.holders(ctx, append([]game.SeatIn{group.Host}, group.Removed...))
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(group.Removed, func(seat game.SeatIn) bool { return holders[seat].ID == playerID }) {
		return false, game.ErrRemoved
	}
	return holders[group.Host].ID == playerID, nil
}

// holders returns who holds some seats of other games now. A deleted player's is left out.
func (s *Games) holders(ctx context.Context, seats []game.SeatIn) (map[game.SeatIn]hub.Player, error) {
	holders, read := map[game.SeatIn]hub.Player{}, map[string]bool{}
	for _, seat := range seats {
		if seat.Game == "" || read[seat.Game] {
			continue
		}
		read[seat.Game] = true
		players, err := s.Journal.Players(ctx, seat.Game)
		if err != nil {
			return nil, err
		}
		for number, player := range players {
			holders[game.SeatIn{Game: seat.Game, Seat: number}] = player
		}
	}
	return holders, nil
}
