package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime"
)

func TestABackupGoesThroughAPipeAndBack(t *testing.T) {
	folder := t.TempDir()
	source, target := filepath.Join(folder, "source.db"), filepath.Join(folder, "target.db")
	server, err := realtime.New(t.Context(), realtime.Config{Database: source})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Shutdown(t.Context()) //nolint:errcheck // nothing is in flight
	command := func(stdin string, args ...string) (int, string, string) {
		var stdout, stderr strings.Builder
		return run(t.Context(), args, &console{strings.NewReader(stdin), &stdout, &stderr}), stdout.String(), stderr.String()
	}
	code, backup, _ := command("", "backup", "--database", source, "-")
	if code != 0 || !strings.HasPrefix(backup, "SQLite format 3") {
		t.Fatalf("exit code %d, and output that begins %.30q", code, backup)
	}

	if err := os.WriteFile(target, []byte("the former"), 0o600); err != nil {
		t.Fatal(err)
	}
	for cause, c := range map[string]struct{ database, input string }{
		"stop the server first":           {source, backup},
		"is not a Nurikabe Race database": {target, ""},
		"cannot be used":                  {target, backup[:len(backup)/2]},
	} {
		if code, _, stderr := command(c.input, "restore", "--database", c.database, "-"); code != exitFailure || !strings.Contains(stderr, cause) {
			t.Errorf("exit code %d and %q, want %q", code, stderr, cause)
		}
	}
	if code, _, stderr := command(backup, "restore", "--database", target, "-"); code != 0 {
		t.Fatal(stderr)
	}
	restored, _ := os.ReadFile(target)
	former, _ := os.ReadFile(target + ".replaced")
	if len(restored) != len(backup) || string(former) != "the former" {
		t.Errorf("restored %d bytes of %d, and kept %.30q", len(restored), len(backup), former)
	}
}
