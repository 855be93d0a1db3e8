package result

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Results) addRoutes() {
	w := s.Web
	web.Route(w, "GET /games/:id/result", web.ByID(s.Report)).Doc("getResult",
		"What the caller's game came to. Ready as soon as the caller's own game is over, and `not-found` before.")
	web.Route(w, "GET /games/:id/rating", web.ByID(s.MatchRating)).Doc("getMatchRating",
		"What a rated match did to the caller's rating. Ready as soon as it is decided, even if the caller plays on, and empty before.")
	web.Route(w, "GET /me", s.readMe).Doc("getMe", "Who the caller is. Never sets a cookie.")
	web.RouteWithBody(w, "PATCH /me", s.rename).Doc("rename", "Choose a public name. Makes a guest if need be. Refuses with `bad-name`.")
	web.Route(w, "GET /me/export", s.exportMe).Doc("exportMe", "Download the caller's data.")
	web.Route(w, "GET /me/computers", web.ForCaller(s.ComputerRecord)).Doc("getComputerRecord",
		"The caller's wins and losses against each level of computer, and the level to try next.")
	web.Route(w, "GET /players/:id", s.readProfile).Paged().Doc("getProfile",
		"A player's profile. Others see no profile of a guest or a banned player, and no result that is unsolved, imported, held or hidden.")
	web.Route(w, "GET /leaderboards", s.readLeaderboard).Paged().Doc("getLeaderboard", "Each signed-in player's best score.").
		QueryNumber("size", "8 if absent.").Query("difficulty", "`medium` if absent.").Query("period", "`today`, `week` or, if absent, `all`.")
	web.Route(w, "GET /ratings", s.readRatings).Paged().Doc("getRatings", "Everyone who has played a rated match.")
}

func (s *Results) readMe(r *web.Request) (Me, error) {
	me, err := s.Me(r.Ctx, r.Player)
	me.CanSignIn = r.CanSignIn()
	return me, err
}

// NameRequest brings a player's new name.
type NameRequest struct {
	Name string `json:"name"`
}

func (s *Results) rename(r *web.Request, request NameRequest) (Me, error) {
	name, err := s.Filter.Name(request.Name)
	if err != nil {
		return Me{}, err
	}
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Me{}, err
	}
	if *r.Player, err = s.accounts.Rename(r.Ctx, caller.ID, name); err != nil {
		return Me{}, err
	}
	return s.readMe(r)
}

func (s *Results) exportMe(r *web.Request) (Export, error) {
	caller, err := r.RequirePlayer()
	if err != nil {
		return Export{}, err
	}
	export, err := s.Export(r.Ctx, caller, r.SiteURL())
	if err != nil {
		return Export{}, err
	}
	r.Header("Content-Disposition", `attachment; filename="nurikabe-race.json"`)
	return export, nil
}

func (s *Results) readProfile(r *web.Request) (Profile, error) {
	page, err := r.Page()
	if err != nil {
		return Profile{}, err
	}
	return s.Profile(r.Ctx, r.Player, r.Param("id"), page)
}

// QuerySize returns the size that a request's query asks for, which must be one of sizes.
func QuerySize(r *web.Request, sizes []int) (int, error) {
	size, err := strconv.Atoi(cmp.Or(r.Query("size"), strconv.Itoa(play.DefaultSize)))
	if err != nil || !slices.Contains(sizes, size) {
		return 0, fault.Invalid("size must be one of %v", sizes)
	}
	return size, nil
}

func queryPeriod(r *web.Request) (Period, error) {
	period := cmp.Or(Period(r.Query("period")), AllTime)
	if !period.Valid() {
		return "", fault.Invalid("period must be today, week or all")
	}
	return period, nil
}

func (s *Results) readLeaderboard(r *web.Request) (l Leaderboard, err error) {
	if l.Size, err = QuerySize(r, generator.Sizes()); err != nil {
		return l, err
	}
	page, err := r.Page()
	if err != nil {
		return l, err
	}
	l.Difficulty = cmp.Or(engine.Difficulty(r.Query("difficulty")), play.DefaultDifficulty)
	if err := l.Difficulty.Validate(); err != nil {
		return l, fault.Invalid("%v", err)
	}
	if l.Period, err = queryPeriod(r); err != nil {
		return l, err
	}
	l.Table, err = s.Scores(r.Ctx, r.Player, ScoreLeaderboard(l.Size, l.Difficulty, l.Period, s.Now()), page)
	return l, err
}

func (s *Results) readRatings(r *web.Request) (Table[RatingEntry], error) {
	page, err := r.Page()
	if err != nil {
		return Table[RatingEntry]{}, err
	}
	return s.Ratings(r.Ctx, r.Player, page)
}
