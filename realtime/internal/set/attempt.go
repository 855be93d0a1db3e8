package set

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// An attempt is a player's game of one puzzle. In a collection it is their latest.
type attempt struct {
	SetID     string `gorm:"primaryKey"`
	PlayerID  string `gorm:"primaryKey"`
	Number    int    `gorm:"primaryKey;autoIncrement:false"`
	GameID    string
	Tries     int
	StartedAt int64
	State     game.State
	Millis    game.Millis
	Mistakes  int
	Assisted  bool
	Stalls    []stall `gorm:"serializer:json"`
}

func (attempt) TableName() string { return "set_attempts" }

// stands reports whether Start leads back to this attempt. A collection gives another try at what was left unsolved.
func (a attempt) stands(in Set) bool {
	return a.GameID != "" && (in.contest() || a.State == game.StatePlaying || a.State == game.StateSolved)
}

// progress is one player's attempts in a set.
type progress []attempt

func progressOf(conn *gorm.DB, setID, playerID string) (progress, error) {
	return db.All[attempt](conn.Omit("stalls").Where("set_id = ? AND player_id = ?", setID, playerID))
}

// at returns the attempt at a puzzle, which is zero if there is none.
func (p progress) at(number int) attempt {
	if i := slices.IndexFunc(p, func(a attempt) bool { return a.Number == number }); i >= 0 {
		return p[i]
	}
	return attempt{}
}

// firstStart returns when the player first pressed Start, or now if they never have.
func (p progress) firstStart(now time.Time) int64 {
	first := now.UnixMilli()
	for _, a := range p {
		first = min(first, a.StartedAt)
	}
	return first
}

// Started is the game of a set's puzzle.
type Started struct {
	Game string `json:"game"`
}

// Start returns a player's game of a puzzle, and begins one if they have none that stands. enrol is
// called only once the request is known to be good, and returns the caller, who may be a new guest.
func (s *Sets) Start(ctx context.Context, caller *player.Player, id string, number int, enrol func(Set) (player.Player, error)) (Started, error) {
	conn := s.DB.Read(ctx)
	set, err := open(conn, caller, id)
	if err != nil {
		return Started{}, err
	}
	puzzle, err := puzzleOf(conn, set.Set, number)
	if err != nil {
		return Started{}, err
	}
	done, err := progressOf(conn, id, player.IDOf(caller))
	if former := done.at(number); err != nil || former.stands(set.Set) {
		return Started{former.GameID}, err
	}
	if _, err := set.settings(number, set.own, done.firstStart(s.Now()), s.Now()); err != nil {
		return Started{}, err
	}
	if err := s.checkMayBegin(ctx, caller, set.Set, puzzle.Board, done); err != nil {
		return Started{}, err
	}
	solver, err := enrol(set.Set)
	if err != nil {
		return Started{}, err
	}
	var started Started
	err = s.DB.Transact(ctx, func(tx *gorm.DB) (err error) {
		started.Game, err = s.begin(tx, solver.ID, puzzle)
		return err
	})
	return started, err
}

func (s *Sets) checkMayBegin(ctx context.Context, caller *player.Player, set Set, board game.Board, done progress) error {
	if !set.contest() { // giving up shows the solution, which a contest elsewhere may need kept
		return s.games.CheckNotLive(ctx, play.Asker{PlayerID: player.IDOf(caller), Purpose: play.ToPlay}, board)
	}
	if caller != nil && caller.Banned {
		return caller.CheckNotBanned()
	}
	if len(done) > 0 || set.ClubID != "" { // a club has fewer members than that
		return nil
	}
	solvers, err := db.Value[int](s.DB.Read(ctx).Raw(`SELECT COUNT(DISTINCT player_id) FROM set_attempts WHERE set_id = ?`, set.ID))
	if solvers >= maxSolvers {
		return errNoMoreRoom
	}
	return err
}

// begin decides again under the locks, so that two presses give one game and none begins after the close.
func (s *Sets) begin(tx *gorm.DB, playerID string, puzzle storedPuzzle) (gameID string, err error) {
	if _, err := player.LockCaller(tx, playerID); err != nil {
		return "", err
	}
	set, err := lock(tx, puzzle.SetID, toStart)
	if err != nil {
		return "", err
	}
	done, err := progressOf(tx, set.ID, playerID)
	former, now := done.at(puzzle.Number), s.Now()
	if err != nil || former.stands(set) {
		return former.GameID, err
	}
	if set.Scored { // by a node whose clock is ahead
		return "", errClosed
	}
	settings, err := set.settings(puzzle.Number, set.PlayerID == playerID, done.firstStart(now), now)
	if err != nil {
		return "", err
	}
	gameID = game.NewID()
	if err := s.games.Insert(tx, gameID, play.Draft{Settings: settings, Board: puzzle.Board}, playerID); err != nil {
		return "", err
	}
	if err := s.Feed.Hint(tx, reportTopic+set.ID); err != nil {
		return "", err
	}
	return gameID, db.Upsert(tx, &attempt{
		SetID: set.ID, PlayerID: playerID, Number: puzzle.Number, GameID: gameID, Tries: former.Tries + 1,
		StartedAt: now.UnixMilli(), State: game.StatePlaying, Stalls: []stall{},
	})
}

// attemptEnded stores how an attempt went, in the transaction that ends its game.
func (s *Sets) attemptEnded(tx *gorm.DB, setID, gameID string, g *game.Game) error {
	set, err := read(tx, setID)
	if err != nil {
		return fault.Replace(err, fault.NotFound, nil)
	}
	ended := attempt{State: game.StateLeft}
	if seat := g.Seat(1); seat != nil && seat.Done() {
		ended = attempt{State: seat.State, Millis: seat.Took, Mistakes: seat.Grid.Mistakes, Assisted: seat.Assisted}
	}
	// A game can outlast an early close by a moment, and the answers are open by then.
	if set.contest() && g.Wall(g.EndAt).UnixMilli() > set.ClosesAt {
		ended.State = game.StateLeft
	}
	err = db.Touched(tx.Exec(`UPDATE set_attempts SET state = ?, millis = ?, mistakes = ?, assisted = ? WHERE game_id = ? AND state = ?`,
		ended.State, ended.Millis, ended.Mistakes, ended.Assisted, gameID, game.StatePlaying))
	if err != nil {
		return fault.Replace(err, fault.NotFound, nil) // a sign-in has left another game in its place
	}
	if err := s.Feed.Hint(tx, reportTopic+setID); err != nil || !g.Started {
		return err
	}
	return jobs.Schedule(tx, reviewJob, gameID, s.Now())
}

// mergeAttempts leaves the account one attempt at each puzzle: in a contest the one that was begun
// first, so that neither is a second look, and in a collection a solve if there is one.
func mergeAttempts(tx *gorm.DB, guestID, accountID string) error {
	return db.ExecAll(tx, db.Args{"guest": guestID, "account": accountID},
		`DELETE FROM set_attempts WHERE game_id IN (SELECT CASE
			WHEN closes_at = 0 AND own.state = 'solved' THEN guest.game_id
			WHEN closes_at = 0 AND guest.state = 'solved' OR guest.started_at < own.started_at THEN own.game_id
			ELSE guest.game_id END
			FROM set_attempts guest JOIN set_attempts own USING (set_id, number) JOIN sets ON id = set_id
			WHERE guest.player_id = @guest AND own.player_id = @account)`,
		`UPDATE set_attempts SET player_id = @account WHERE player_id = @guest`)
}
