package set_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/set"
)

// class is a club in which every member solves every daily, and a contest of five puzzles each week.
type class struct {
	*Site
	teacher      Member
	club, latest string
	handler      http.Handler
	cookie       *http.Cookie
}

const classSize = 100

func newClass(b *testing.B, database string, weeks int) *class {
	c := &class{Site: Open(b, database)}
	c.teacher = c.Account("Teacher")
	c.club = c.Club(c.teacher)
	cards, err := c.Clubs.MakeCards(b.Context(), &c.teacher.Player, c.club, slices.Repeat([]string{"Pupil"}, classSize-1))
	c.OK(err)
	for range weeks {
		c.setContest()
		for range 7 {
			c.Pass(Day)
			c.solveDailies()
		}
		c.Prune()
	}
	c.OK(c.Writer().Exec("ANALYZE").Error)
	c.handler, err = c.Web.Handler(func() bool { return true })
	c.OK(err)
	// A pupil who is made an organiser has a card to sign in with.
	c.OK(c.Clubs.ChangeMember(b.Context(), &c.teacher.Player, c.club, cards.Cards[0].ID, club.MemberChange{Organiser: new(true)}))
	answer := httptest.NewRecorder()
	c.handler.ServeHTTP(answer, httptest.NewRequestWithContext(b.Context(), http.MethodPost, "/api/v1/login", strings.NewReader(`{"code":"`+cards.Cards[0].Code+`"}`)))
	c.cookie, err = http.ParseSetCookie(answer.Header().Get("Set-Cookie"))
	c.OK(err)
	return c
}

func (c *class) setContest() {
	c.latest = create(c.Site, c.teacher, set.CreateRequest{Club: c.club, Puzzles: slices.Repeat([]string{link}, 5), Terms: set.Terms{Closes: new(c.Now().Add(Day))}}).ID
	c.OK(c.Writer().Exec(`INSERT INTO set_attempts (set_id, player_id, number, game_id, tries, started_at, state, millis, mistakes, assisted, stalls)
		SELECT set_id, player_id, p.number, set_id || player_id || p.number, 1, 0, 'solved', 1000 * m.number, 0, FALSE,
			'[{"technique":"unreachable","cells":[5],"millis":20000}]'
		FROM club_members m, set_puzzles p WHERE set_id = ?`, c.latest).Error)
}

func (c *class) solveDailies() {
	const each = ` FROM club_members, (SELECT 6 AS size UNION SELECT 8 UNION SELECT 10) sizes`
	const id = `player_id || CAST(@day AS TEXT) || size`
	c.OK(db.ExecAll(c.Writer(), db.Args{"day": calendar.Day(c.Now())},
		`INSERT INTO games (id, mode, created_at, ended_at, solved) SELECT `+id+`, 'daily', 0, 0, TRUE`+each,
		`INSERT INTO attempts (player_id, day, size, game_id, started_at) SELECT player_id, CAST(@day AS TEXT), size, `+id+`, 0`+each,
		`INSERT INTO results (game_id, seat, player_id, mode, kind, day, width, height, difficulty, fingerprint, state, place, score, millis,
			mistakes, moves, never_ranked, review, started_at, finished_at)
			SELECT `+id+`, 1, player_id, 'daily', 'daily', CAST(@day AS TEXT), size, size, 'medium', '', 'solved', 1, 9000 - number, 1000 * number, 0, 1, '', '', 0, 0`+each))
}

func (c *class) load(path string) time.Duration {
	request := httptest.NewRequestWithContext(c.T.Context(), http.MethodGet, path, nil)
	request.AddCookie(c.cookie)
	answer, began := httptest.NewRecorder(), time.Now()
	c.handler.ServeHTTP(answer, request)
	if answer.Code != http.StatusOK {
		c.T.Fatalf("%s: status %d", path, answer.Code)
	}
	return time.Since(began)
}

// BenchmarkClubHistory loads the pages of a club that is a week old and of one that is a year old, by turns.
func BenchmarkClubHistory(b *testing.B) {
	for name, open := range map[string]func(testing.TB) string{"sqlite": dbtest.SQLite, "postgres": dbtest.Postgres} {
		b.Run(name, func(b *testing.B) {
			classes := []*class{newClass(b, open(b), 1), newClass(b, open(b), 55)} // late in a month, when its season is longest
			var pages, reports [2][]time.Duration
			for b.Loop() {
				for i, c := range classes {
					pages[i], reports[i] = append(pages[i], c.load("/clubs/"+c.club)), append(reports[i], c.load("/sets/"+c.latest+"/report"))
				}
			}
			median := func(times []time.Duration) float64 {
				return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
			}
			for what, times := range map[string][2][]time.Duration{"page": pages, "report": reports} {
				b.ReportMetric(median(times[0]), what+"-ms")
				b.ReportMetric(median(times[1])/median(times[0]), what+"-year/week")
			}
		})
	}
}
