package main

import (
	"database/sql"
	"strings"
	"testing"
)

func TestParPrintsTheFitOfASitesSolves(t *testing.T) {
	file := databaseWithAHeldResult(t)
	printed := func() string {
		var out strings.Builder
		if code := run(t.Context(), []string{"par", "--database", file}, &console{nil, &out, &out}); code != 0 {
			t.Fatalf("exit code %d: %s", code, &out)
		}
		return strings.Join(strings.Fields(out.String()), " ")
	}
	if got := printed(); !strings.Contains(got, "No player has three solves") {
		t.Errorf("with no solves: %s", got)
	}
	db, err := sql.Open("sqlite", file)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	_, err = db.ExecContext(t.Context(), `
		INSERT INTO pace_games VALUES ('a', 'ana', 1, FALSE, 50, 100000, ''), ('b', 'ana', 2, FALSE, 60, 120000, ''), ('c', 'ana', 3, FALSE, 70, 140000, '');
		INSERT INTO results (game_id, seat, player_id, mode, day, width, height, difficulty, fingerprint, state, place, score,
			millis, mistakes, moves, never_ranked, review, started_at, finished_at)
		SELECT game_id, 1, 'ana', 'solo', '', 8, 8, 'hard', '', 'solved', 1, 0, millis, 0, 3, '', '', 0, 0 FROM pace_games`)
	if got := printed(); err != nil || !strings.Contains(got, "8×8 hard 3 1 2.00 1.00 1.00 all 3") {
		t.Errorf("got %s (%v)", got, err)
	}
}
