package party

import (
	"crypto/rand"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Lifetime is how long a party is kept after its last change.
const Lifetime = 90 * 24 * time.Hour

// ErrNotFound says that no party has a code.
var ErrNotFound = fault.New(fault.NotFound, "there is no party with that code")

var (
	errOver     = fault.New(fault.PartyOver, "the last round has been played; add rounds or begin a new series")
	errNoRacers = fault.New(fault.NoRacers, "a round needs a person who plays")
	errRunning  = fault.New(fault.StillPlaying, "a round is running; end it first")
)

// Party is a party with its present series. A method that returns an error has changed nothing.
type Party struct {
	ID       string
	Code     string
	Settings Settings
	Series   int
	Joined   int      // the number of the newest member
	Members  []Member // in order of joining
	Rounds   []Round
	Private  bool
}

// Round is a round that has been started.
type Round struct {
	GameID string // empty once the game is pruned

	Counted bool
	Scores  map[int]Score // by member, once counted; only the latest counted round has places and seconds
}

// Phase is where a party stands in its series.
type Phase string

// The phases. Racing and Results alternate until the last round.
const (
	Waiting Phase = "waiting"
	Racing  Phase = "racing"
	Results Phase = "results"
	Over    Phase = "over"
)

// NewParty returns a party whose only member is its host.
func NewParty(host player.Player, playing bool, settings Settings) (*Party, error) {
	p := &Party{ID: rand.Text(), Code: NewCode(), Series: 1}
	if err := p.Join(host); err != nil {
		return nil, err
	}
	p.Members[0].Host, p.Members[0].Playing = true, playing
	return p, p.Configure(settings)
}

// Phase returns the party's phase. A round runs until it is counted.
func (p *Party) Phase() Phase {
	switch {
	case len(p.Rounds) == 0:
		return Waiting
	case !p.Latest().Counted:
		return Racing
	case len(p.Rounds) < p.Settings.Rounds:
		return Results
	default:
		return Over
	}
}

// Latest returns the latest round, which is zero before the first.
func (p *Party) Latest() Round {
	if len(p.Rounds) == 0 {
		return Round{}
	}
	return p.Rounds[len(p.Rounds)-1]
}

// Configure replaces the settings. A running round keeps its own.
func (p *Party) Configure(s Settings) error {
	if err := s.Validate(); err != nil {
		return err
	}
	if s.Rounds < len(p.Rounds) {
		return fault.Invalid(`"rounds" cannot be %d, since round %d has begun`, s.Rounds, len(p.Rounds))
	}
	p.Settings = s
	return nil
}

// Racers returns the people and the computers who get a seat in a new round.
func (p *Party) Racers() (people, computers []Member) {
	for _, m := range p.Present() {
		switch {
		case m.Computer != 0:
			computers = append(computers, m)
		case m.Playing:
			people = append(people, m)
		}
	}
	return people, computers
}

// CheckStart says why no round can start, if none can.
func (p *Party) CheckStart() error {
	switch people, _ := p.Racers(); {
	case p.Phase() == Racing:
		return errRunning
	case p.Phase() == Over:
		return errOver
	case len(people) == 0:
		return errNoRacers
	default:
		return nil
	}
}

// Start adds a round.
func (p *Party) Start(gameID string) error {
	if err := p.CheckStart(); err != nil {
		return err
	}
	p.Rounds = append(p.Rounds, Round{GameID: gameID})
	return nil
}

// NewSeries forgets the rounds and their points. Unless it keeps the players,
// all but the host must join again. Whoever was removed stays out.
func (p *Party) NewSeries(keepPlayers bool) error {
	if p.Phase() == Racing {
		return errRunning
	}
	if len(p.Rounds) > 0 {
		p.Series, p.Rounds = p.Series+1, nil
	}
	if !keepPlayers {
		host := p.Host()
		p.Members = slices.DeleteFunc(p.Members, func(m Member) bool { return m.Number != host && !m.Removed })
	}
	return nil
}
