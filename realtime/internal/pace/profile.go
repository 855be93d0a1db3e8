package pace

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

const (
	// A chart has up to chartPoints of a player's last chartGames.
	chartGames  = 1000
	chartPoints = 50
	// lossGames is how many of the last solves are searched for stalls, and maxLosses how many techniques are named.
	lossGames = 20
	maxLosses = 5
)

// Profile is the part of a player's page that is about pace.
type Profile struct {
	Own
	History []Point `json:"history"` // the oldest first
	// Losses are those of the last 20 solves, the largest first. Only the player sees them.
	Losses []Loss `json:"losses"`
}

// Point is a rating after a game.
type Point struct {
	At     time.Time `json:"at"`
	Rating int       `json:"rating"`
}

// Loss is the time spent stalled while a technique was the easiest way on.
type Loss struct {
	Technique solver.Technique `json:"technique"`
	Seconds   int              `json:"seconds"`
}

// Profile returns a player's pace over time, to those who may see their profile.
func (s *Paces) Profile(ctx context.Context, caller *player.Player, playerID string) (Profile, error) {
	p, err := player.Find(s.DB.Read(ctx), playerID)
	if err != nil {
		return Profile{}, fault.Replace(err, fault.NotFound, result.ErrNoProfile)
	}
	own := p.ID == player.IDOf(caller)
	if !own && !p.Listed() {
		return Profile{}, result.ErrNoProfile
	}
	profile := Profile{Losses: []Loss{}}
	if profile.Own, err = s.Own(ctx, &p); err != nil {
		return profile, err
	}
	games, err := db.All[Game](newest(s.DB.Read(ctx), p.ID, chartGames+window))
	profile.History = history(games)
	if err != nil || !own {
		return profile, err
	}
	solves := slices.DeleteFunc(games, func(g Game) bool { return g.Dropped })
	profile.Losses, err = s.losses(ctx, solves[:min(len(solves), lossGames)])
	return profile, err
}

// history takes games with the newest first.
func history(games []Game) []Point {
	points, shown := []Point{}, min(len(games), chartGames)
	for i := 0; i < shown; i += (shown + chartPoints - 1) / chartPoints {
		if rating, ok := Rate(games[i:]); ok {
			points = append(points, Point{db.Time(games[i].EndedAt), rating})
		}
	}
	slices.Reverse(points)
	return points
}

func (s *Paces) losses(ctx context.Context, solves []Game) ([]Loss, error) {
	total := coach.Losses{}
	for _, g := range solves {
		lost, err := s.lossesOf(ctx, g)
		if err != nil {
			return nil, err
		}
		for technique, millis := range lost {
			total[technique] += millis
		}
	}
	losses := []Loss{}
	for technique, millis := range total {
		losses = append(losses, Loss{technique, millis.Seconds()})
	}
	slices.SortFunc(losses, func(a, b Loss) int { return cmp.Or(b.Seconds-a.Seconds, cmp.Compare(a.Technique, b.Technique)) })
	return losses[:min(len(losses), maxLosses)], nil
}

// lossesOf goes over a game's moves the first time that it is asked, and keeps the answer.
func (s *Paces) lossesOf(ctx context.Context, solve Game) (lost coach.Losses, err error) {
	if solve.Losses != "" {
		err := json.Unmarshal([]byte(solve.Losses), &lost)
		return lost, err
	}
	g, err := s.read(s.DB.Read(ctx), solve.GameID)
	if g == nil || err != nil {
		return nil, err
	}
	err = s.games.WithHistory(ctx, solve.GameID, false, func(turn context.Context, h game.History) error {
		lost = coach.NewLosses(turn, g.Board, h.Moves[1])
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(lost)
	if err != nil {
		return nil, err
	}
	return lost, s.DB.Write(ctx).Exec(`UPDATE pace_games SET losses = ? WHERE game_id = ?`, string(encoded), solve.GameID).Error
}
