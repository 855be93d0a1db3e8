// Package puzzle gives a player's own puzzles lasting links.
package puzzle

import (
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// MaxSaved is how many puzzles one player may keep.
const MaxSaved = 200

var (
	errNoPuzzle = fault.New(fault.NotFound, "there is no such puzzle")
	errTooMany  = fault.New(fault.TooManyPuzzles, "you have %d saved puzzles, which is the limit: delete one first", MaxSaved)
)

// Puzzles runs the use cases.
type Puzzles struct {
	kit.Kit
	games *play.Games
}

// New adds the feature.
func New(k kit.Kit, games *play.Games, moderators *moderation.Moderation) *Puzzles {
	s := &Puzzles{k, games}
	moderators.WatchTitles(moderation.Titles{
		Table:   "puzzles",
		Wording: `title || CASE WHEN title <> '' AND byline <> '' THEN ' — ' ELSE '' END || byline`,
	})
	k.Players.Declare(player.Table{
		Name:   "puzzles",
		Merge:  player.HandOver("puzzles"),
		Export: map[string]string{"puzzles": `SELECT id, title, byline, hidden, board, created_at FROM puzzles WHERE player_id = ? ORDER BY created_at`},
		Keeps:  `EXISTS (SELECT 1 FROM puzzles WHERE player_id = players.id)`,
	})
	s.addRoutes()
	return s
}

type stored struct {
	ID, PlayerID  string
	Title, Byline string
	Board         game.Board `gorm:"serializer:json"`
	Fingerprint   string
	CreatedAt     int64 `gorm:"autoCreateTime:false"`
	Hidden        bool  // a moderator has hidden its title and byline, or banned its player
}

func (stored) TableName() string { return "puzzles" }

const selectPuzzles = `SELECT puzzles.id, player_id, title, byline, board, puzzles.created_at, hidden OR banned AS hidden
	FROM puzzles JOIN players ON players.id = player_id `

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

func (p stored) shownTo(caller *player.Player) SavedPuzzle {
	shown := SavedPuzzle{
		ID: p.ID, Puzzle: p.Board.Puzzle, Link: format.URL(p.Board.Puzzle), Difficulty: p.Board.Difficulty,
		CreatedAt: db.Time(p.CreatedAt), Own: p.PlayerID == player.IDOf(caller),
	}
	if !p.Hidden {
		shown.Title, shown.Byline = p.Title, p.Byline
	}
	return shown
}

// Caption changes a puzzle's title and byline. A field that is left out stays as it is, and a blank one is cleared.
type Caption struct {
	Title  *string `json:"title,omitempty"`
	Byline *string `json:"byline,omitempty"`
}

func (c Caption) clean(filter player.Filter) (clean Caption, err error) {
	if clean.Title, err = cleanIfGiven(c.Title, filter.Title); err != nil {
		return Caption{}, err
	}
	clean.Byline, err = cleanIfGiven(c.Byline, filter.Name)
	return clean, err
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

func (c Caption) save(tx *gorm.DB, playerID, id string) error {
	err := db.Touched(tx.Exec(`UPDATE puzzles SET title = COALESCE(?, title), byline = COALESCE(?, byline) WHERE id = ? AND player_id = ?`,
		c.Title, c.Byline, id, playerID))
	return fault.Replace(err, fault.NotFound, errNoPuzzle)
}

// Save gives a board its link. caption must have passed the filter. A board that the player
// has saved before keeps its link, and whatever of its title and byline the caption leaves out.
func (s *Puzzles) Save(ctx context.Context, caller player.Player, board game.Board, caption Caption) (SavedPuzzle, error) {
	if err := caller.CheckNotBanned(); err != nil {
		return SavedPuzzle{}, err
	}
	saved := stored{ID: game.NewID(), PlayerID: caller.ID, Board: board, Fingerprint: board.Fingerprint(), CreatedAt: s.Now().UnixMilli()}
	err := s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, caller.ID); err != nil {
			return err
		}
		own, err := db.All[stored](tx.Select("id", "fingerprint").Where("player_id = ?", caller.ID))
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(own, func(p stored) bool { return p.Fingerprint == saved.Fingerprint }); i >= 0 {
			saved.ID = own[i].ID
		} else if len(own) >= MaxSaved {
			return errTooMany
		} else if err := tx.Create(&saved).Error; err != nil {
			return err
		}
		return caption.save(tx, caller.ID, saved.ID)
	})
	if err != nil {
		return SavedPuzzle{}, err
	}
	return s.Get(ctx, &caller, saved.ID)
}

// SetCaption changes the title or the byline of the caller's own puzzle.
func (s *Puzzles) SetCaption(ctx context.Context, caller *player.Player, id string, caption Caption) (SavedPuzzle, error) {
	if caller == nil || !db.Storable(id) {
		return SavedPuzzle{}, errNoPuzzle
	}
	if err := caller.CheckNotBanned(); err != nil {
		return SavedPuzzle{}, err
	}
	caption, err := caption.clean(s.Filter)
	if err != nil {
		return SavedPuzzle{}, err
	}
	if err := caption.save(s.DB.Write(ctx), caller.ID, id); err != nil {
		return SavedPuzzle{}, err
	}
	return s.Get(ctx, caller, id)
}

// Get returns a saved puzzle to anyone who has its id.
func (s *Puzzles) Get(ctx context.Context, caller *player.Player, id string) (SavedPuzzle, error) {
	if !db.Storable(id) {
		return SavedPuzzle{}, errNoPuzzle
	}
	p, err := db.One[stored](s.DB.Read(ctx).Raw(selectPuzzles+`WHERE puzzles.id = ?`, id))
	if err != nil {
		return SavedPuzzle{}, fault.Replace(err, fault.NotFound, errNoPuzzle)
	}
	return p.shownTo(caller), nil
}

// List is a player's saved puzzles, the newest first.
type List struct {
	Puzzles []SavedPuzzle `json:"puzzles"`
}

// Own returns the caller's puzzles.
func (s *Puzzles) Own(ctx context.Context, caller *player.Player) (List, error) {
	own, err := db.All[stored](s.DB.Read(ctx).Raw(selectPuzzles+`WHERE player_id = ? ORDER BY puzzles.created_at DESC, puzzles.id`, player.IDOf(caller)))
	return List{kit.Map(own, func(p stored) SavedPuzzle { return p.shownTo(caller) })}, err
}

// Delete ends the link of the caller's own puzzle. Games on it go on.
func (s *Puzzles) Delete(ctx context.Context, caller *player.Player, id string) (web.None, error) {
	if !db.Storable(id) {
		return web.Done(errNoPuzzle)
	}
	err := db.Touched(s.DB.Write(ctx).Exec(`DELETE FROM puzzles WHERE id = ? AND player_id = ?`, id, player.IDOf(caller)))
	return web.Done(fault.Replace(err, fault.NotFound, errNoPuzzle))
}
