package app

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
)

// FileReport tells the moderators of a name, title or result. A name's target may
// be a seat, since a game does not show its players' ids.
func (a *App) FileReport(ctx context.Context, reporter account.Player, subject moderation.Subject) error {
	if err := reporter.CheckNotBanned(); err != nil {
		return err
	}
	if subject.Kind != moderation.Result && (subject.Kind != moderation.Name || !strings.Contains(subject.Target, "/")) {
		return a.store.FileReport(ctx, reporter.ID, subject, "")
	}
	gameID, seat, err := moderation.ParseSeatID(subject.Target)
	if err != nil {
		return err
	}
	g, err := a.view(ctx, &reporter, gameID)
	if err != nil {
		return err
	}
	player := g.players[seat]
	switch {
	case player.ShownName() == "":
		return subject.NotFound()
	case subject.Kind == moderation.Name:
		return a.store.FileReport(ctx, reporter.ID, moderation.Subject{Kind: moderation.Name, Target: player.ID}, player.Name)
	default:
		return a.store.FileReport(ctx, reporter.ID, moderation.Subject{Kind: moderation.Result, Target: moderation.SeatID(g.viewer.GameID, seat)}, "")
	}
}

// Reportable is something that a player can report, with the name or title that it goes by.
type Reportable struct {
	moderation.Subject
	Wording string
}

// ReportableInGame lists the names and solves of the other people in a game,
// those who have left its lobby included.
func (a *App) ReportableInGame(ctx context.Context, viewer *account.Player, gameID string) (all []Reportable, err error) {
	g, err := a.view(ctx, viewer, gameID)
	if err != nil {
		return nil, err
	}
	for _, number := range slices.Sorted(maps.Keys(g.players)) {
		player, target := g.players[number], moderation.SeatID(gameID, number)
		if player.ID == account.IDOf(viewer) || player.ShownName() == "" {
			continue
		}
		all = append(all, Reportable{moderation.Subject{Kind: moderation.Name, Target: target}, player.Name})
		if seat := g.State.Seat(number); seat != nil && seat.State == game.StateSolved {
			all = append(all, Reportable{moderation.Subject{Kind: moderation.Result, Target: target}, player.Name})
		}
	}
	return all, nil
}

// ReportableName returns the name on a public profile.
func (a *App) ReportableName(ctx context.Context, playerID string) ([]Reportable, error) {
	player, err := a.store.Player(ctx, playerID)
	if err == nil && !player.Listed() {
		err = errNoProfile
	}
	return []Reportable{{moderation.Subject{Kind: moderation.Name, Target: playerID}, player.Name}}, err
}

// ReportableTitle returns a puzzle's title and byline, unless it shows neither.
func (a *App) ReportableTitle(ctx context.Context, puzzleID string) ([]Reportable, error) {
	wording, err := a.store.ShownTitle(ctx, puzzleID)
	if wording == "" {
		return nil, err
	}
	return []Reportable{{moderation.Subject{Kind: moderation.Title, Target: puzzleID}, wording}}, err
}
