package main

import (
	"database/sql"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime"
)

// databaseWithAHeldResult has the account "ana", with the held result "game/p1", and a guest.
func databaseWithAHeldResult(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "test.db")
	node, err := realtime.New(t.Context(), realtime.Config{Database: file, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	if err := node.Shutdown(t.Context()); err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open("sqlite", file)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	_, err = db.ExecContext(t.Context(), `
		INSERT INTO players (id, name, signed_in, created_at) VALUES ('ana', 'សុខា', TRUE, 0), ('guest', 'Guest', FALSE, 0);
		INSERT INTO games (id, mode, created_at) VALUES ('game', 'solo', 0);
		INSERT INTO seats (game_id, seat, player_id) VALUES ('game', 1, 'ana');
		INSERT INTO results (game_id, seat, player_id, mode, day, width, height, difficulty, fingerprint, state, place, score,
			millis, mistakes, moves, never_ranked, review, started_at, finished_at)
		VALUES ('game', 1, 'ana', 'solo', '', 8, 8, 'hard', '', 'solved', 1, 9995, 1200, 0, 3, '', 'held', 0, 1200)`)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestModerate(t *testing.T) {
	t.Setenv("NURIKABE_DATABASE", databaseWithAHeldResult(t))
	for _, step := range []struct {
		command string
		code    int
		want    string
	}{
		{"list", 0, `game/p1 1970-01-01 00:00:01 8x8 hard 1.2s 3 0 9995 held ana "សុខា"`},
		{"release other/p1 game/p1", exitFailure, `Released game/p1. nurikabe: there is no result "other/p1"`},
		{"list", 0, "no such results"},
		{"list released", 0, "9995 ranked"},
		{"ban ana", 0, "Banned ana."},
		{"list all --player ana", 0, "9995 banned"},
		{"unban ana", 0, "Unbanned ana."},
		{"list all", 0, "9995 ranked"},
		{"hide game/p1", 0, "Hid game/p1."},
		{"list hidden", 0, "9995 hidden"},
		{"moderators", 0, "no moderators"},
		{"appoint guest ana", exitFailure, "Appointed ana. nurikabe: guest is a guest"},
		{"moderators", 0, `ana "សុខា"`},
		{"unappoint ana ana", exitFailure, "Unappointed ana. nurikabe: ana is not a moderator"},
		{"hide-title lost", exitFailure, `no puzzle "lost"`},
		{"rename guest", 0, "Renamed guest."},
		{"sign-out ana", 0, "Signed out ana."},
		{"sign-out guest", exitFailure, "is a guest"},
		{"hide game", exitFailure, "as in GAME/p1"},
		{"ban nobody", exitFailure, `no player "nobody"`},
		{"list --player nobody", exitFailure, `no player "nobody"`},
	} {
		got := invoke(t, "", strings.Fields("moderate "+step.command)...)
		if text := strings.Join(strings.Fields(got.stdout+got.stderr), " "); got.code != step.code || !strings.Contains(text, step.want) {
			t.Errorf("%s: got %+v, want %q", step.command, got, step.want)
		}
	}
}

func TestModerateCreatesNoDatabase(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mistyped.db")
	got := invoke(t, "", "moderate", "list", "--database", file)
	if _, err := os.Stat(file); err == nil || got.code != exitFailure || !strings.Contains(got.stderr, "mistyped.db") {
		t.Errorf("got %+v, and for the file %v", got, err)
	}
}
