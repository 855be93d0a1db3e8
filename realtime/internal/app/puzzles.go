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
	CaptionPuzzle(ctx context.Context, playerID, id string, caption Caption) error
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

// Caption changes a puzzle's title and byline. A nil field stays as it is, and a blank one is cleared.
type Caption struct {
	Title  *string `json:"title"`
	Byline *string `json:"byline"`
}

func (a *App) cleanCaption(c Caption) (clean Caption, err error) {
	if clean.Title, err = cleanIfGiven(c.Title, a.CleanTitle); err != nil {
		return Caption{}, err
	}
	if clean.Byline, err = cleanIfGiven(c.Byline, a.CleanName); err != nil {
		return Caption{}, err
	}
	return clean, nil
}

func cleanIfGiven(text *string, clean func(string) (string, error)) (*string, error) {
	if text == nil {
		return nil, nil
	}
	if strings.TrimSpace(*text) == "" {
		return new(""), nil
	}
	cleaned, err := clean(*text)
	return &cleaned, err
}

// PuzzleRequest asks for a lasting link.
type PuzzleRequest struct {
	Puzzle string `json:"puzzle"`
	Caption
}

// PuzzleDraft is a request that has been checked.
type PuzzleDraft struct {
	board   game.Board
	caption Caption
}

// DraftPuzzle checks a request. It comes before [App.SavePuzzle] so that a
// visitor whose puzzle is refused need not become a guest.
func (a *App) DraftPuzzle(ctx context.Context, r PuzzleRequest) (PuzzleDraft, error) {
	caption, err := a.cleanCaption(r.Caption)
	if err != nil {
		return PuzzleDraft{}, err
	}
	board, err := a.board(ctx, asker{purpose: toSave}, BoardChoice{Puzzle: &r.Puzzle}, defaultBoard)
	return PuzzleDraft{board, caption}, err
}

// SavePuzzle gives a drafted puzzle its link. A puzzle that the player has saved before
// keeps its link, and whatever of its title and byline the draft leaves out.
func (a *App) SavePuzzle(ctx context.Context, player account.Player, draft PuzzleDraft) (SavedPuzzle, error) {
	if err := player.CheckNotBanned(); err != nil {
		return SavedPuzzle{}, err
	}
	puzzle := StoredPuzzle{ID: game.NewID(), PlayerID: player.ID, Board: draft.board, CreatedAt: a.now().UnixMilli()}
	id, err := a.store.SavePuzzle(ctx, puzzle, maxSavedPuzzles)
	if err != nil {
		return SavedPuzzle{}, ifPlayerGone(err)
	}
	if id == "" {
		return SavedPuzzle{}, errTooManyPuzzles
	}
	return a.setCaption(ctx, player, id, draft.caption)
}

// CaptionPuzzle changes the title or the byline of a player's own puzzle.
func (a *App) CaptionPuzzle(ctx context.Context, player *account.Player, id string, caption Caption) (SavedPuzzle, error) {
	if player == nil {
		return SavedPuzzle{}, errNoPuzzle
	}
	if err := player.CheckNotBanned(); err != nil {
		return SavedPuzzle{}, err
	}
	caption, err := a.cleanCaption(caption)
	if err != nil {
		return SavedPuzzle{}, err
	}
	return a.setCaption(ctx, *player, id, caption)
}

func (a *App) setCaption(ctx context.Context, player account.Player, id string, caption Caption) (SavedPuzzle, error) {
	if err := a.store.CaptionPuzzle(ctx, player.ID, id, caption); err != nil {
		return SavedPuzzle{}, fault.Replace(err, fault.NotFound, errNoPuzzle)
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
