package result

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Player is a player with their rating.
type Player struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Named       bool   `json:"named"` // false while the name is a generated one
	SignedIn    bool   `json:"signedIn"`
	Banned      bool   `json:"banned,omitempty"`
	Managed     bool   `json:"managed,omitempty"` // made by a club, and off the public tables
	Rating      *int   `json:"rating,omitempty"`  // absent before the first rated match
	Provisional bool   `json:"provisional,omitempty"`
}

func (s *Results) describe(ctx context.Context, p player.Player) (Player, error) {
	described := Player{ID: p.ID, Name: p.Name, Named: p.Named, SignedIn: p.SignedIn, Banned: p.Banned, Managed: p.Managed}
	rating, err := s.Rating(ctx, p.ID)
	if rating != nil {
		described.Rating, described.Provisional = new(rating.Points()), Provisional(rating.Deviation)
	}
	return described, err
}

// Profile is a player's page.
type Profile struct {
	Player    Player       `json:"player"`
	Own       bool         `json:"own"` // the caller is this player
	CreatedAt time.Time    `json:"createdAt"`
	Streak    Streak       `json:"streak"`
	Bests     []Result     `json:"bests"`
	Times     []TimeSeries `json:"times"` // one for each of the bests
	History   History      `json:"history"`
}

// ErrNoProfile is for a player who does not exist, or whose profile is private.
var ErrNoProfile = fault.New(fault.NotFound, "there is no such player")

// OpenProfilesTo names those who may see private profiles. It must be called once, while the server is wired.
func (s *Results) OpenProfilesTo(may func(context.Context, *player.Player) (bool, error)) {
	s.seesAllProfiles = may
}

// CheckProfileOpen returns [ErrNoProfile] unless the caller may see p's profile. That of
// a guest, a managed account or a banned player is only for themselves and the moderators.
func (s *Results) CheckProfileOpen(ctx context.Context, caller *player.Player, p player.Player) error {
	if p.Listed() || p.ID == player.IDOf(caller) {
		return nil
	}
	if may, err := s.seesAllProfiles(ctx, caller); may || err != nil {
		return err
	}
	return ErrNoProfile
}

// Profile returns a player's profile with a page of their history.
func (s *Results) Profile(ctx context.Context, caller *player.Player, playerID string, page int) (Profile, error) {
	p, err := player.Find(s.DB.Read(ctx), playerID)
	if err != nil {
		return Profile{}, fault.Replace(err, fault.NotFound, ErrNoProfile)
	}
	profile := Profile{Own: p.ID == player.IDOf(caller), CreatedAt: db.Time(p.CreatedAt)}
	if err := s.CheckProfileOpen(ctx, caller, p); err != nil {
		return Profile{}, err
	}
	reader := Reader(profile.Own)
	if profile.Player, err = s.describe(ctx, p); err != nil {
		return Profile{}, err
	}
	if profile.Streak, err = s.Streak(ctx, p.ID); err != nil {
		return Profile{}, err
	}
	bests, err := s.Bests(ctx, p.ID, reader)
	if err != nil {
		return Profile{}, err
	}
	profile.Bests = shown(bests, p)
	if profile.Times, err = s.times(ctx, p.ID, reader, bests); err != nil {
		return Profile{}, err
	}
	profile.History, err = s.History(ctx, p, reader, page)
	return profile, err
}

// Me is what a player's own pages need to know.
type Me struct {
	Player     *Player               `json:"player"` // null for a visitor without a login
	Bests      []Result              `json:"bests"`
	Current    string                `json:"current,omitempty"` // the newest solo game, if it is unfinished
	Unfinished []play.UnfinishedGame `json:"unfinished"`
	CanSignIn  bool                  `json:"canSignIn"` // whether this site has any way to sign in
}

// Me returns the caller's own state.
func (s *Results) Me(ctx context.Context, caller *player.Player) (Me, error) {
	if caller == nil {
		return Me{Bests: []Result{}, Unfinished: []play.UnfinishedGame{}}, nil
	}
	described, err := s.describe(ctx, *caller)
	if err != nil {
		return Me{}, err
	}
	bests, err := s.Bests(ctx, caller.ID, Self)
	if err != nil {
		return Me{}, err
	}
	me := Me{Player: &described, Bests: shown(bests, *caller)}
	if me.Current, err = s.games.Current(ctx, caller.ID); err != nil {
		return Me{}, err
	}
	me.Unfinished, err = s.games.Unfinished(ctx, caller)
	return me, err
}

// Export is the file in which a player gets their data.
type Export struct {
	Player Player `json:"player"`
	account.Data
	Results       []Result       `json:"results"`
	RatingChanges []RatingChange `json:"ratingChanges"`
}

// Export returns all that is stored about a player. site is the site's address.
func (s *Results) Export(ctx context.Context, p player.Player, site string) (e Export, err error) {
	if e.Player, err = s.describe(ctx, p); err != nil {
		return e, err
	}
	if e.Data, err = s.accounts.Export(ctx, p, site); err != nil {
		return e, err
	}
	conn := s.DB.Read(ctx)
	records, err := db.All[Record](conn.Where("player_id = ?", p.ID).Order("finished_at, game_id"))
	if err != nil {
		return e, err
	}
	e.Results = shown(records, p)
	e.RatingChanges, err = db.All[RatingChange](conn.Where("player_id = ?", p.ID).Order("(SELECT created_at FROM games WHERE id = game_id)"))
	return e, err
}
