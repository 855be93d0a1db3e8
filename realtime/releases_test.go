package realtime

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// Each folder here holds what a released version stored, and how it answered.
// Its files must never change.
const releasesFolder = "testdata/releases"

// exchange is a recorded conversation with a server whose clock stands at Now.
type exchange struct {
	Now     time.Time         `json:"now"`
	Cookies map[string]string `json:"cookies"` // by visitor
	Steps   []exchangeStep    `json:"steps"`
}

// exchangeStep is a request, or the opening of the visitor's socket, or a message
// on it. A later version may add fields to the answers, and further messages.
type exchangeStep struct {
	Visitor string `json:"visitor"`

	Method string `json:"method,omitempty"`
	Path   string `json:"path,omitempty"`
	Body   string `json:"body,omitempty"`
	Status int    `json:"status,omitempty"`

	Open string `json:"open,omitempty"` // a game's id
	Send string `json:"send,omitempty"`

	Answers []object `json:"answers"`
}

// stage is a server with a recording's visitors.
type stage struct {
	visitors map[string]*visitor
	sockets  map[string]*line
}

func newStage(t *testing.T, database string, e exchange) stage {
	// The recorded servers had no way to sign in, and said so.
	n := startNode(t, Config{Database: database, SignIn: SignIn{SignUp: SignUpOff}, now: func() time.Time { return e.Now }})
	s := stage{map[string]*visitor{}, map[string]*line{}}
	for name, cookie := range e.Cookies {
		s.visitors[name] = n.visitor()
		s.visitors[name].header.Set("Cookie", cookie)
	}
	return s
}

// act carries out a step. If it is a request, it returns the response.
func (s stage) act(step exchangeStep) (int, object) {
	v := s.visitors[step.Visitor]
	switch {
	case step.Method != "":
		status, body := v.request(step.Method, step.Path, step.Body)
		return status, parse(v.t, body)
	case step.Open != "":
		s.sockets[step.Visitor], _ = v.dial(step.Open)
	case step.Send != "":
		s.sockets[step.Visitor].send(step.Send)
	}
	return 0, nil
}

func TestEveryReleasesDataOpensAndItsExchangeIsAnswered(t *testing.T) {
	t.Parallel()
	releases, err := os.ReadDir(releasesFolder)
	if err != nil || len(releases) == 0 {
		t.Fatalf("no releases found: %v", err)
	}
	for _, release := range releases {
		read := func(t *testing.T, name string) []byte {
			content, err := os.ReadFile(filepath.Join(releasesFolder, release.Name(), name))
			if err != nil {
				t.Fatal(err)
			}
			return content
		}
		t.Run(release.Name()+"/sqlite", func(t *testing.T) {
			database := dbtest.EmptySQLite(t)
			if err := os.WriteFile(database, read(t, "sqlite.db"), 0o600); err != nil {
				t.Fatal(err)
			}
			answerExchange(t, database, read(t, "exchange.json"))
		})
		t.Run(release.Name()+"/postgres", func(t *testing.T) {
			database := dbtest.EmptyPostgres(t)
			conn, err := pgx.Connect(t.Context(), database)
			if err != nil {
				t.Fatal(err)
			}
			defer conn.Close(t.Context())
			if _, err := conn.Exec(t.Context(), string(read(t, "postgres.sql"))); err != nil {
				t.Fatal(err)
			}
			answerExchange(t, database, read(t, "exchange.json"))
		})
	}
}

func answerExchange(t *testing.T, database string, recording []byte) {
	var e exchange
	if err := json.Unmarshal(recording, &e); err != nil || len(e.Steps) == 0 {
		t.Fatalf("no steps: %v", err)
	}
	s := newStage(t, database, e)
	for _, step := range e.Steps {
		status, body := s.act(step)
		if status != step.Status {
			t.Fatalf("%s %s: got status %d, want %d", step.Method, step.Path, status, step.Status)
		}
		for _, want := range step.Answers {
			if body != nil {
				mustHold(t, body, encode(want))
			} else {
				s.sockets[step.Visitor].next(want.text("type"), encode(want))
			}
		}
	}
}
