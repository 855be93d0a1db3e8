package db_test

import (
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestAStoredSolveThatWasPausedAndHintedBecomesNoBest(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"sqlite": dbtest.EmptySQLite, "postgres": dbtest.EmptyPostgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := db.Options{Database: database(t)}
			earlier := atVersion(t, name, options.Database, 9)
			_, err := earlier.ExecContext(t.Context(), `INSERT INTO players (id, name, created_at) VALUES ('ana', 'Ana', 1);
				INSERT INTO journal VALUES ('a', 0, 2, '[{"kind":"paused","at":1}]'), ('b', 0, 2, '[{"kind":"hinted","at":1,"seat":1}]');
				INSERT INTO results SELECT game_id, 1, 'ana', 'solo', '', 6, 6, 'easy', game_id, 'solved', 1, 9000, 1, 0, 1, 'paused', '', 1, 2 FROM journal`)
			if err != nil {
				t.Fatal(err)
			}
			upgraded, err := db.Open(t.Context(), options)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = upgraded.Close() })
			got, err := db.All[string](upgraded.Read(t.Context()).Raw(`SELECT game_id || ' ' || never_ranked || ' ' || result_counts.results
				FROM results JOIN result_counts USING (never_ranked) ORDER BY game_id`))
			if want := []string{"a paused 1", "b assisted 1"}; err != nil || !slices.Equal(got, want) {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		})
	}
}
