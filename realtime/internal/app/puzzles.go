package app

import (
	"context"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const maxSavedPuzzles = 200 // for one player

type puzzleStore interface {
	SavePuzzle(ctx context.Context, p StoredPuzzle, limit int) (id string, err error)
	Puzzle(ctx context.Context, id string) (StoredPuzzle, error)
	Puzzles(ctx context.Context, playerID string) ([]StoredPuzzle, error)
	DeletePuzzle(ctx context.Context, playerID, id string) error
}

// StoredPuzzle is a puzzle with a lasting link, as the store has it.
type StoredPuzzle struct {
	ID, PlayerID  string
	Title, Byline string
	Board         game.Board `gorm:"serializer:json"`
	CreatedAt     int64
	Hidden        bool // a moderator has hidden its title and byline, or banned its player
}

// SavedPuzzle is what a puzzle's link shows.
type SavedPuzzle struct {
	ID         string            `json:"id"`
	Title      string            `json:"title,omitempty"`
	Byline     string            `json:"byline,omitempty"`
	Puzzle     engine.Puzzle     `json:"puzzle"`
	Link       string            `json:"link"` // its puzz.link address, from which a game can be made
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	CreatedAt  time.Time         `json:"createdAt"`
	Own        bool              `json:"own,omitempty"`
}

func (p StoredPuzzle) shownTo(player *account.Player) SavedPuzzle {
	shown := SavedPuzzle{
		ID: p.ID, Puzzle: p.Board.Puzzle, Link: format.URL(p.Board.Puzzle), Difficulty: p.Board.Difficulty,
		CreatedAt: utc(p.CreatedAt), Own: p.PlayerID == account.IDOf(player),
	}
	if !p.Hidden {
		shown.Title, shown.Byline = p.Title, p.Byline
	}
	return shown
}

var (
	errNoPuzzle       = fault.New(fault.NotFound, "there is no such puzzle")
	errTooManyPuzzles = fault.New(fault.TooManyPuzzles, "you have %d saved puzzles, which is the limit: delete one first", maxSavedPuzzles)
)

// PuzzleRequest asks for a lasting link.
type PuzzleRequest struct {
	Puzzle string `json:"puzzle"`
	Title  string `json:"title"`
	Byline string `json:"byline"`
}

// DraftPuzzle checks a request. It comes before [App.SavePuzzle] so that a
// visitor whose puzzle is refused need not become a guest.
func (a *App) DraftPuzzle(ctx context.Context, r PuzzleRequest) (draft StoredPuzzle, err error) {
	if draft.Title, err = unlessBlank(r.Title, a.CleanTitle); err != nil {
		return draft, err
	}
	if draft.Byline, err = unlessBlank(r.Byline, a.CleanName); err != nil {
		return draft, err
	}
	draft.Board, err = a.board(ctx, BoardChoice{Puzzle: &r.Puzzle}, defaultBoard)
	return draft, err
}

func unlessBlank(text string, clean func(string) (string, error)) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return clean(text)
}

// SavePuzzle gives a drafted puzzle its link. Saving a puzzle again changes its title and byline.
func (a *App) SavePuzzle(ctx context.Context, player account.Player, draft StoredPuzzle) (SavedPuzzle, error) {
	if err := player.CheckNotBanned(); err != nil {
		return SavedPuzzle{}, err
	}
	draft.ID, draft.PlayerID, draft.CreatedAt = game.NewID(), player.ID, a.now().UnixMilli()
	id, err := a.store.SavePuzzle(ctx, draft, maxSavedPuzzles)
	if err != nil {
		return SavedPuzzle{}, ifPlayerGone(err)
	}
	if id == "" {
		return SavedPuzzle{}, errTooManyPuzzles
	}
	return a.Puzzle(ctx, &player, id)
}

// Puzzle returns a saved puzzle to anyone who has its id.
func (a *App) Puzzle(ctx context.Context, player *account.Player, id string) (SavedPuzzle, error) {
	stored, err := a.store.Puzzle(ctx, id)
	if err != nil {
		return SavedPuzzle{}, fault.Replace(err, fault.NotFound, errNoPuzzle)
	}
	return stored.shownTo(player), nil
}

// Puzzles returns a player's own saved puzzles, the newest first.
func (a *App) Puzzles(ctx context.Context, player *account.Player) ([]SavedPuzzle, error) {
	stored, err := a.store.Puzzles(ctx, account.IDOf(player))
	return mapAll(stored, func(p StoredPuzzle) SavedPuzzle { return p.shownTo(player) }), err
}

// DeletePuzzle ends the link of a player's own puzzle. Games on it go on.
func (a *App) DeletePuzzle(ctx context.Context, player *account.Player, id string) error {
	return fault.Replace(a.store.DeletePuzzle(ctx, account.IDOf(player), id), fault.NotFound, errNoPuzzle)
}
