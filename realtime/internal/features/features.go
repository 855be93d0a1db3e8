// Package features lists the features, in the order in which they build on each other.
// The server, the host's commands and the features' own tests all start from this list.
package features

import (
	"context"
	"log/slog"
	"runtime"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/challenge"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/follow"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/match"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/pace"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/puzzle"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/set"
	"github.com/nurikabe-race/nurikabe/realtime/internal/socket"
	"github.com/nurikabe-race/nurikabe/realtime/internal/sprint"
	"github.com/nurikabe-race/nurikabe/realtime/internal/trainer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// Config is what the features need beside a database. Only Log is required.
type Config struct {
	Web          web.Config
	Account      account.Config
	BlockedWords []string
	Seed         uint64 // of the boards, for tests; 0 for boards that nobody can predict
	Log          *slog.Logger
}

// All is every feature, with what they share.
type All struct {
	kit.Kit
	Games      *play.Games
	Accounts   *account.Accounts
	Results    *result.Results
	Paces      *pace.Paces
	Sprints    *sprint.Sprints
	Trainer    *trainer.Trainer
	Moderation *moderation.Moderation
	Dailies    *daily.Dailies
	Matches    *match.Matches
	Follow     *follow.Links
	Puzzles    *puzzle.Puzzles
	Parties    *party.Parties
	Challenges *challenge.Challenges
	Clubs      *club.Clubs
	Sets       *set.Sets
}

// New wires the features. The caller must call [All.Close] before closing the database.
func New(database *db.DB, config Config) (*All, error) {
	config.Web.Now, config.Web.Log = database.Now, config.Log
	site, err := web.New(config.Web)
	if err != nil {
		return nil, err
	}
	k := kit.Kit{
		DB: database, Web: site, Sockets: socket.NewServer(config.Web.RateLimits),
		Feed: feed.New(database, config.Log), Jobs: jobs.New(database, config.Log), Work: work.New(runtime.GOMAXPROCS(0)),
		Players: &player.Registry{}, Filter: player.NewFilter(config.BlockedWords), Log: config.Log,
	}
	f := &All{Kit: k}
	f.Games = play.New(k, boards.NewPool(k.Work, config.Seed, k.Log))
	f.Accounts = account.New(k, f.Games, config.Account)
	f.Results = result.New(k, f.Games, f.Accounts)
	f.Paces = pace.New(k, f.Games, f.Results)
	f.Sprints = sprint.New(k, config.Seed)
	f.Moderation = moderation.New(k, f.Games, f.Accounts, f.Results)
	f.Dailies = daily.New(k, f.Games, f.Results)
	f.Matches = match.New(k, f.Games, pace.MatchLead)
	f.Follow = follow.New(k, f.Games)
	f.Puzzles = puzzle.New(k, f.Games, f.Moderation)
	f.Parties = party.New(k, f.Games)
	f.Challenges = challenge.New(k, f.Games)
	f.Clubs = club.New(k, f.Games, f.Accounts, f.Moderation, f.Parties, f.Challenges)
	f.Sets = set.New(k, f.Games, f.Moderation, f.Parties, f.Clubs)
	f.Trainer = trainer.New(k)
	return f, nil
}

// StartHub starts the node's live games. Of config it reads Relay and OnCommit. The caller must stop the hub.
func (f *All) StartHub(ctx context.Context, config hub.Config) (*hub.Hub, error) {
	config.Store, config.Coach, config.LiveLogins = f.Games.Journal, coach.Coach{Queue: f.Work}, f.Accounts.LiveLogins
	config.Now, config.Log = f.Now, f.Log
	h, err := hub.Start(ctx, config)
	if err != nil {
		return nil, err
	}
	f.Games.UseHub(h)
	return h, nil
}

// Close ends the features' own goroutines.
func (f *All) Close() {
	f.Feed.Stop()
	f.Sprints.Close()
	f.Games.Journal.Close()
}
