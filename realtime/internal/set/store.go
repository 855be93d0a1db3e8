package set

import (
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// shownTitle is the SQL for a set's title, in a query that joins its owner.
const shownTitle = `CASE WHEN hidden OR banned THEN '' ELSE title END`

const setColumns = `sets.id, player_id, COALESCE(club_id, '') AS club_id, ` + shownTitle + ` AS title,
	puzzles, opens_at, closes_at, hints, seconds, show_standings, scored`

const fromSets = ` FROM sets JOIN players ON players.id = player_id `

func read(conn *gorm.DB, id string) (Set, error) {
	set, err := db.One[Set](conn.Raw(`SELECT `+setColumns+fromSets+`WHERE sets.id = ?`, id))
	return set, fault.Replace(err, fault.NotFound, errNoSet)
}

// toStart lets many solvers start at once, and keeps the close waiting until their games are stored.
const toStart db.Strength = "SHARE"

// lock is [read], and holds the row until tx ends. Players are locked before it, and its club after.
func lock(tx *gorm.DB, id string, strength db.Strength) (Set, error) {
	if _, err := db.All[string](db.Locking(tx, strength).Table("sets").Select("id").Where("id = ?", id)); err != nil {
		return Set{}, err
	}
	return read(tx, id)
}

// opened is a set with the rights of a caller who may see it.
type opened struct {
	Set
	own       bool
	organiser bool // of its club
}

// seesAnswers reports whether the caller may see every puzzle, solution and replay.
func (o opened) seesAnswers(now time.Time) bool { return o.own || !o.sealed(now) }

// seesReport keeps a contest's report from other organisers until the close, so that they can take part.
func (o opened) seesReport(now time.Time) bool { return o.own || o.organiser && !o.sealed(now) }

// open reads a set for anyone with its link or, if it is a club's, for a member.
func open(conn *gorm.DB, caller *player.Player, id string) (opened, error) {
	set, err := read(conn, id)
	if err != nil {
		return opened{}, err
	}
	o := opened{Set: set, own: set.PlayerID == player.IDOf(caller)}
	if set.ClubID == "" {
		return o, nil
	}
	member, err := club.Standing(conn, set.ClubID, player.IDOf(caller))
	o.organiser = member.Organiser
	return o, fault.Replace(err, fault.NotFound, errNoSet)
}

func owned(conn *gorm.DB, caller *player.Player, id string) (opened, error) {
	set, err := open(conn, caller, id)
	if err != nil {
		return set, err
	}
	if !set.own {
		return set, errNotOwner
	}
	return set, nil
}

type storedPuzzle struct {
	SetID                 string
	Number, Points, Cells int
	SolutionKey           string
	Board                 game.Board `gorm:"serializer:json"`
}

func (storedPuzzle) TableName() string { return "set_puzzles" }

func puzzlesOf(conn *gorm.DB, setID string) ([]storedPuzzle, error) {
	return db.All[storedPuzzle](conn.Where("set_id = ?", setID).Order("number"))
}

func puzzleOf(conn *gorm.DB, set Set, number int) (storedPuzzle, error) {
	if number < 1 || number > set.Puzzles {
		return storedPuzzle{}, errNoPuzzle
	}
	return db.One[storedPuzzle](conn.Where("set_id = ? AND number = ?", set.ID, number))
}

// insert stores a new set, and has a contest closed when its time comes.
func insert(tx *gorm.DB, set Set, puzzles []storedPuzzle, now time.Time) error {
	err := tx.Exec(`INSERT INTO sets (id, player_id, club_id, title, puzzles, opens_at, closes_at, hints, seconds, show_standings, scored, created_at)
		VALUES (?, ?, NULLIF(?, ''), ?, ?, ?, ?, ?, ?, ?, FALSE, ?)`, set.ID, set.PlayerID, set.ClubID, set.Title, len(puzzles),
		set.OpensAt, set.ClosesAt, set.Hints, set.Seconds, set.ShowStandings, now.UnixMilli()).Error
	if err != nil {
		return fmt.Errorf("store a set: %w", err)
	}
	for i := range puzzles {
		p := &puzzles[i]
		p.SetID, p.Number, p.Cells, p.SolutionKey = set.ID, i+1, len(p.Board.Solution), p.Board.SolutionKey()
	}
	if err := tx.Create(&puzzles).Error; err != nil || !set.contest() {
		return err
	}
	return jobs.Schedule(tx, closeJob, set.ID, db.Time(set.ClosesAt))
}
