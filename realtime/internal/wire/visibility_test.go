package wire

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// shown lists the secrets in a snapshot.
func shown(t *testing.T, g *game.Game, visibility Visibility) string {
	t.Helper()
	var m struct {
		Puzzle, Solution, Link any
		Players                []struct{ Player, Marks string }
	}
	if err := json.Unmarshal(viewOf(g).Snapshot(visibility, g.Now, 0), &m); err != nil {
		t.Fatal(err)
	}
	var secrets []string
	if m.Puzzle != nil {
		secrets = append(secrets, "clues")
	}
	for _, p := range m.Players {
		if p.Marks != "" {
			secrets = append(secrets, p.Player)
		}
	}
	if m.Solution != nil || m.Link != nil {
		secrets = append(secrets, "solution")
	}
	return strings.Join(secrets, " ")
}

func TestWhoSeesWhatInARace(t *testing.T) {
	const all = "clues p1 p2 solution"
	for name, c := range map[string]struct {
		settings                   game.Settings
		finisher, solving, watcher string // once p1 has finished
	}{
		"friendly":      {game.Settings{}, all, "clues p2", "clues p1 p2"},
		"boards hidden": {game.Settings{HideBoards: true}, "clues p1 solution", "clues p2", "clues"},
		"rated":         {game.Settings{Match: true, Rated: true}, "clues p1 solution", "clues p2", ""},
	} {
		t.Run(name, func(t *testing.T) {
			c.settings.Mode = game.Race
			g := newGame(c.settings, 2)
			check := func(when string, want ...string) {
				t.Helper()
				for seat, want := range want {
					if got := shown(t, g, Visibility{Seat: seat}); got != want {
						t.Errorf("%s, seat %d sees %q, want %q", when, seat, got, want)
					}
				}
			}
			check("in the lobby", "", "", "")
			play(t, g, 1, 0, `{"type":"ready"}`)
			play(t, g, 2, 0, `{"type":"ready"}`)
			check("in the countdown", "", "", "")
			play(t, g, 1, 3000, winningMove)
			check("after the first finish", c.watcher, c.finisher, c.solving)
			play(t, g, 2, 3000, `{"type":"give-up"}`)
			check("at the end", all, all, all)
		})
	}
}

func TestWhoSeesWhatOfOnePlayer(t *testing.T) {
	for name, c := range map[string]struct {
		mode          game.Mode
		visibility    Visibility
		during, after string
	}{
		"a solo game's watcher":    {game.Solo, Visibility{}, "clues p1", "clues p1 solution"},
		"a daily's player":         {game.Daily, Visibility{Seat: 1}, "clues p1", "clues p1 solution"},
		"a daily's watcher":        {game.Daily, Visibility{}, "", ""},
		"one who has done a daily": {game.Daily, Visibility{InAudience: true}, "clues p1", "clues p1 solution"},
	} {
		g := newGame(game.Settings{Mode: c.mode}, 1)
		before := shown(t, g, c.visibility)
		g.Open(1, 0)
		during := shown(t, g, c.visibility)
		play(t, g, 1, 0, winningMove)
		if after := shown(t, g, c.visibility); before != "" || during != c.during || after != c.after {
			t.Errorf("%s sees %q, then %q, then %q", name, before, during, after)
		}
	}
}
