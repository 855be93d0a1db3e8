package set

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// gatherTime bounds the search for a set's boards, so that those found are stored before the request's time is up.
const gatherTime = 20 * time.Second

// CreateRequest asks for a new set. Its puzzles are those of "from", then "puzzles", then "generate".
type CreateRequest struct {
	Title    string   `json:"title"`
	From     string   `json:"from,omitempty"`    // a set of the caller's, whose puzzles are copied
	Puzzles  []string `json:"puzzles,omitempty"` // each a puzzle in any format that a game takes, or a list of them
	Generate []Recipe `json:"generate,omitempty"`
	Points   []int    `json:"points,omitempty"` // in that order, with those left out counted; 1 where it has no number
	Club     string   `json:"club,omitempty"`   // one that the caller organises; only its members see the set
	Terms
}

// Recipe asks for new boards of one kind: by default, medium ones of size 8.
type Recipe struct {
	Count      int               `json:"count"`
	Size       int               `json:"size,omitempty"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Style      generator.Style   `json:"style,omitempty"`
}

func (r Recipe) kind() boards.Kind {
	return boards.Kind{Size: cmp.Or(r.Size, play.DefaultSize), Difficulty: cmp.Or(r.Difficulty, play.DefaultDifficulty), Style: string(r.Style)}
}

// Created is a new set.
type Created struct {
	ID      string      `json:"id"`
	Puzzles int         `json:"puzzles"`
	LeftOut []Rejection `json:"leftOut"`
}

// Rejection names a puzzle that was left out, and says why.
type Rejection struct {
	Number int           `json:"number"` // among all that were given, from 1
	Error  fault.Error   `json:"error"`
	Fault  *format.Error `json:"fault,omitempty"` // why its text is unreadable, in a form that a page can translate
}

// Draft is a set that has its puzzles and no owner yet.
type Draft struct {
	set     Set
	puzzles []storedPuzzle
	leftOut []Rejection
}

// A candidate is a puzzle that has been asked for, and is yet to be solved or made.
type candidate struct {
	points int
	find   func(ctx context.Context) (game.Board, error)
}

var errCount = &fault.Error{Code: fault.BadRequest, Reason: "count", Message: fmt.Sprintf("a set has from 1 to %d puzzles", MaxPuzzles)}

// Draft checks a request and finds its boards, calling charge for each. It comes before [Sets.Create]
// so that a visitor whose request is refused need not become a guest.
func (s *Sets) Draft(ctx context.Context, caller *player.Player, r CreateRequest, charge func() error) (d Draft, err error) {
	if d.set, err = s.checkRequest(ctx, caller, r); err != nil {
		return d, err
	}
	candidates, err := s.candidates(ctx, caller, r)
	if err != nil {
		return d, err
	}
	if len(candidates) == 0 || len(candidates) > MaxPuzzles {
		return d, errCount
	}
	for i := range candidates {
		if err := charge(); err != nil {
			return d, err
		}
		if i < len(r.Points) {
			candidates[i].points = r.Points[i]
		}
	}
	return d, d.gather(ctx, candidates)
}

func (s *Sets) checkRequest(ctx context.Context, caller *player.Player, r CreateRequest) (Set, error) {
	set, err := r.newSet(s.Now())
	if err != nil {
		return set, err
	}
	if set.Title, err = s.Filter.Title(r.Title); err != nil {
		return set, err
	}
	if set.ClubID = r.Club; r.Club != "" {
		if _, err := club.Organiser(s.DB.Read(ctx), r.Club, player.IDOf(caller)); err != nil {
			return set, err
		}
	}
	if len(r.Puzzles) > MaxPuzzles || len(r.Generate) > MaxPuzzles {
		return set, errCount
	}
	return set, checkPoints(r.Points)
}

func (s *Sets) candidates(ctx context.Context, caller *player.Player, r CreateRequest) (all []candidate, err error) {
	// A set shows its owner the solutions, so its puzzles pass the same guard as a solo game's.
	who := play.Asker{PlayerID: player.IDOf(caller), Purpose: play.ToPlay}
	copied, err := s.puzzlesToCopy(ctx, caller, r.From)
	if err != nil {
		return nil, err
	}
	for _, p := range copied {
		all = append(all, candidate{p.Points, func(ctx context.Context) (game.Board, error) { return p.Board, s.games.CheckNotLive(ctx, who, p.Board) }})
	}
	for _, text := range r.Puzzles {
		items, err := work.Get(ctx, s.Work, func(context.Context) ([]listItem, error) { return readList(text), nil })
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			all = append(all, candidate{1, func(ctx context.Context) (game.Board, error) {
				if item.unreadable != nil {
					return game.Board{}, item.unreadable
				}
				return s.games.Import(ctx, who, format.URL(item.puzzle))
			}})
		}
	}
	for _, recipe := range r.Generate {
		if recipe.Count < 1 || recipe.Count > MaxPuzzles {
			return nil, errCount
		}
		if err := recipe.kind().Validate(); err != nil {
			return nil, err
		}
		fresh := candidate{1, func(ctx context.Context) (game.Board, error) { return s.games.Boards.Take(ctx, recipe.kind()) }}
		all = append(all, slices.Repeat([]candidate{fresh}, recipe.Count)...)
	}
	return all, nil
}

func (s *Sets) puzzlesToCopy(ctx context.Context, caller *player.Player, setID string) ([]storedPuzzle, error) {
	if setID == "" {
		return nil, nil
	}
	if _, err := owned(s.DB.Read(ctx), caller, setID); err != nil {
		return nil, err
	}
	return puzzlesOf(s.DB.Read(ctx), setID)
}

// gather keeps the good puzzles and names the others. With no good one, it returns the first one's fault.
func (d *Draft) gather(ctx context.Context, candidates []candidate) error {
	ctx, cancel := context.WithTimeout(ctx, gatherTime)
	defer cancel()
	d.leftOut = []Rejection{}
	for i, c := range candidates {
		board, err := c.find(ctx)
		unreadable, isUnreadable := errors.AsType[*format.Error](err)
		switch {
		case err == nil:
			d.puzzles = append(d.puzzles, storedPuzzle{Points: c.points, Board: board})
			continue
		case isUnreadable:
			err = fault.New(fault.BadPuzzle, "%v", err)
		case ctx.Err() != nil:
			err = fault.New(fault.Busy, "the server ran out of time before it came to this puzzle")
		case fault.From(err).Code.Status() >= http.StatusInternalServerError:
			return err
		}
		d.leftOut = append(d.leftOut, Rejection{i + 1, *fault.From(err), unreadable})
	}
	if len(d.puzzles) > 0 {
		return nil
	}
	refusal := d.leftOut[0].Error
	refusal.Message = "no puzzle can be used; puzzle 1: " + refusal.Message
	return &refusal
}

// Create stores a drafted set as a player's.
func (s *Sets) Create(ctx context.Context, caller player.Player, d Draft) (Created, error) {
	if err := caller.CheckNotBanned(); err != nil {
		return Created{}, err
	}
	d.set.PlayerID = caller.ID
	return Created{d.set.ID, len(d.puzzles), d.leftOut}, s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, caller.ID); err != nil {
			return err
		}
		own, err := db.Value[int](tx.Raw(`SELECT COUNT(*) FROM sets WHERE player_id = ?`, caller.ID))
		if err != nil {
			return err
		}
		if own >= maxSets {
			return errTooMany
		}
		if err := insert(tx, d.set, d.puzzles, s.Now()); err != nil || d.set.ClubID == "" {
			return err
		}
		return s.clubs.TellMembers(tx, d.set.ClubID)
	})
}
