package party

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// followedFor is how long after a party's last change its members' pages listen for a round.
const followedFor = 3 * time.Hour

func (s *Parties) expectsRound(ctx context.Context, playerID string) (bool, error) {
	return db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM party_members JOIN parties ON id = party_id
		WHERE player_id = ? AND playing AND NOT removed AND used_at > ?)`, playerID, s.Now().Add(-followedFor).UnixMilli()))
}

// roundNotices lists the running rounds that a player has yet to finish.
func (s *Parties) roundNotices(ctx context.Context, playerID string, locale *site.Locale) ([]web.Notice, error) {
	type running struct {
		ID, Code, GameID string
		Number           int
	}
	rounds, err := db.All[running](s.DB.Read(ctx).Raw(`SELECT id, code, r.game_id, r.number FROM party_members m
		JOIN parties ON id = m.party_id JOIN party_rounds r ON r.party_id = id AND NOT counted
		WHERE m.player_id = ? AND playing AND NOT removed
		AND NOT EXISTS (SELECT 1 FROM results WHERE results.game_id = r.game_id AND results.player_id = m.player_id)
		ORDER BY used_at DESC, code`, playerID))
	if err != nil {
		return nil, err
	}
	var notices []web.Notice
	for _, r := range rounds {
		access, err := s.privacy.Access(s.DB.Read(ctx), r.ID, []string{playerID})
		if err != nil {
			return nil, err
		}
		if access.allows(playerID) {
			text := locale.T("notices.round", "round", r.Number)
			notices = append(notices, web.Notice{ID: r.GameID, Text: text, Link: "/p/" + r.Code, Go: true, At: []string{"/g/" + r.GameID}})
		}
	}
	return notices, nil
}

// called returns the players who are wanted in the running round.
func (p *Party) called() map[string]bool {
	called := map[string]bool{}
	if p.Phase() != Racing {
		return called
	}
	people, _ := p.Racers()
	for _, m := range people {
		called[m.PlayerID] = true
	}
	return called
}

// changedNotices returns the hints for those who are in just one of two results of [Party.called].
func changedNotices(before, after map[string]bool) (hints []string) {
	for id := range before {
		if !after[id] {
			hints = append(hints, web.NoticesOf(id))
		}
	}
	for id := range after {
		if !before[id] {
			hints = append(hints, web.NoticesOf(id))
		}
	}
	return hints
}
