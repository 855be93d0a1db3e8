package party

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// board has 18 cells of sea, and 12 of island without a clue.
var board = func() (b game.Board) {
	b.Puzzle, b.Solution = drawn.Board(`
		4 . . . # #
		# # # # # .
		4 # 2 . # 2
		. # # # # #
		. # 1 # . 5
		. # # . . .`)
	return b
}()

var (
	sea    = []int{4, 5, 6, 7, 8, 9, 10, 13, 16, 19, 20, 21, 22, 23, 25, 27, 31, 32}
	island = []int{1, 2, 3, 11, 15, 18, 24, 28, 30, 33, 34, 35}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Errorf("got %v, want %s", err, code)
	}
}

func person(name string) player.Player { return player.Player{ID: name, Name: name} }

// partyOf has the first as its host.
func partyOf(t *testing.T, names ...string) *Party {
	t.Helper()
	p, err := NewParty(person(names[0]), true, DefaultSettings())
	must(t, err)
	for _, name := range names[1:] {
		must(t, p.Join(person(name)))
	}
	return p
}

// playRound runs a round in which some solve, in that order, and the host then ends it.
func playRound(t *testing.T, p *Party, solvers ...string) (*game.Game, map[int]string) {
	t.Helper()
	people, _ := p.Racers()
	g, seats := game.New(p.NextRound(board, 1), board, len(people), time.Time{}), map[int]string{}
	must(t, p.Start(fmt.Sprint("game", len(p.Rounds))))
	now := g.StartAt
	g.Tick(now)
	for i, m := range people {
		seats[i+1] = m.PlayerID
		g.SetConnected(i+1, true, now)
	}
	for _, name := range solvers {
		now += 1000
		seat := 1 + slices.IndexFunc(people, func(m Member) bool { return m.PlayerID == name })
		must(t, g.Do(seat, game.Command{Verb: game.Move, N: 1, Cells: sea, Marks: slices.Repeat(engine.Marks{engine.Sea}, len(sea))}, now))
	}
	must(t, g.Direct(game.Command{Verb: game.End}, now))
	p.Count(p.Latest().GameID, g, seats)
	return g, seats
}

func wantStandings(t *testing.T, p *Party, want ...string) {
	t.Helper()
	var got []string
	for _, s := range p.Standings() {
		got = append(got, fmt.Sprint(s.Rank, " ", s.Name, " ", s.Points))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestEachPlaceBeatsTheNextAndAnyUnfinishedBoard(t *testing.T) {
	for place := 1; place < 200; place++ {
		if next := solvePoints(place + 1); solvePoints(place) <= next || next <= maxPart {
			t.Fatalf("place %d earns %d, and the next %d", place, solvePoints(place), next)
		}
	}
}

func TestAnUnfinishedBoardEarnsRightCellsLessWrongOnes(t *testing.T) {
	for _, c := range []struct {
		name           string
		shaded, dotted []int
		given, want    int
	}{
		{"nothing", nil, nil, 0, 0},
		{"one cell", sea[:1], nil, 0, 17},
		{"half the sea", sea[:9], nil, 0, 150},
		{"half of everything", sea[:9], island[:6], 0, 150},
		{"only island marks", nil, island[:6], 0, 60},
		{"a wrong island mark", sea[:10], sea[10:11], 0, 150},
		{"a wrong shade", append(sea[:10:10], island[0]), nil, 0, 138},
		{"more wrong than right", append(sea[:1:1], island[:2]...), nil, 0, 0},
		{"everything shaded", slices.Concat(sea, island), nil, 0, 0},
		{"everything dotted", nil, slices.Concat(sea, island), 0, 0},
		{"only the head start", sea[:6], nil, 6, 0},
	} {
		marks := make(engine.Marks, len(board.Solution))
		for _, cell := range c.shaded {
			marks[cell] = engine.Sea
		}
		for _, cell := range c.dotted {
			marks[cell] = engine.Island
		}
		if got := partPoints(board, marks, c.given); got != c.want {
			t.Errorf("%s earns %d, want %d", c.name, got, c.want)
		}
	}
}

func TestASeriesAddsUpAndCountsEachRoundOnce(t *testing.T) {
	p := partyOf(t, "Ana", "Ben", "Cy")
	p.Settings.Rounds = 2
	first, seats := playRound(t, p, "Ben", "Ana")
	p.Count("game0", first, seats)
	wantStandings(t, p, "1 Ben 1000", "2 Ana 924", "3 Cy 0")

	second, _ := playRound(t, p, "Ana", "Ben", "Cy")
	p.Count("game0", first, seats)
	wantStandings(t, p, "1 Ana 1924", "1 Ben 1924", "3 Cy 859")
	refused(t, p.Start("more"), fault.PartyOver)
	refused(t, p.Configure(Settings{Rounds: 1, Size: 8, Difficulty: engine.Easy, Limit: 9}), fault.BadRequest)

	must(t, p.Remove(3))
	must(t, p.NewSeries(true))
	must(t, p.Start("new"))
	p.Count("game1", second, seats)
	wantStandings(t, p, "1 Ana 0", "1 Ben 0")
	refused(t, p.NewSeries(true), fault.StillPlaying)
}

func TestANewSeriesCanBeginWithTheHostAlone(t *testing.T) {
	p := partyOf(t, "Ana", "Ben", "Cy")
	must(t, p.Remove(3))
	must(t, p.NewSeries(false))
	wantStandings(t, p, "1 Ana 0")
	refused(t, p.Join(person("Cy")), fault.Removed)
	must(t, p.Join(person("Ben")))
	if number := p.MemberOf("Ben").Number; number != 4 {
		t.Errorf("Ben has the number %d, which a page may still take for somebody else", number)
	}
}

func TestHeadStartsGrowWithTheGapAndEarnNothing(t *testing.T) {
	p := partyOf(t, "Ana", "Ben", "Cy")
	p.Settings.Handicap = true
	if round := p.NextRound(board, 1).Round; round.Handicap {
		t.Errorf("among equals there are head starts: %v", round.HeadStart)
	}
	playRound(t, p, "Ana", "Ben")
	playRound(t, p, "Ana")
	starts := p.NextRound(board, 1).Round.HeadStart
	if len(starts[1]) != 0 || len(starts[2]) != 4 || len(starts[3]) != 9 {
		t.Errorf("the head starts are %v", starts)
	}
	if slices.ContainsFunc(starts[3], func(cell int) bool { return board.Solution[cell] != engine.Sea }) {
		t.Errorf("%v is not all sea", starts[3])
	}
	wantStandings(t, p, "1 Ana 2000", "2 Ben 924", "3 Cy 0")
}

func TestNamesAreToldApart(t *testing.T) {
	names := Names([]Member{
		{Number: 1, OwnName: "Sam"}, {Number: 2, OwnName: "Sam", Removed: true}, {Number: 3, OwnName: "SAM"},
		{Number: 4, OwnName: "Sam (2)"}, {Number: 5, OwnName: "Rude", Alias: "Ｓam"},
	})
	if diff := cmp.Diff(map[int]string{1: "Sam", 3: "SAM (2)", 4: "Sam (2) (2)", 5: "Ｓam (3)"}, names); diff != "" {
		t.Error(diff)
	}
}

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	code := NewCode()
	for _, typed := range []string{code, strings.ToLower(code), " " + code[:3] + " " + code[3:], code[:3] + "-" + code[3:]} {
		if got, err := ParseCode(typed); got != code {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", code[:5], code + "B", "BCAFGH", "BC\x00FGH"} {
		_, err := ParseCode(typed)
		refused(t, err, fault.NotFound)
	}
}

func TestTheDoor(t *testing.T) {
	p := partyOf(t, "Ana", "Ben")
	refused(t, p.Join(player.Player{ID: "Ban", Banned: true}), fault.Banned)
	p.Settings.Locked = true
	refused(t, p.Join(person("Cy")), fault.PartyLocked)
	must(t, p.Join(person("Ben")))
	p.Settings.Locked = false

	must(t, p.Change("Ana", 1, MemberChange{Playing: new(false)}))
	for i := range MaxPlayers - 1 {
		must(t, p.Join(person(fmt.Sprint(i))))
	}
	refused(t, p.Join(person("Cy")), fault.PartyFull)
	refused(t, p.AddComputer(1), fault.PartyFull)
	refused(t, p.Change("Ana", 1, MemberChange{Playing: new(true)}), fault.PartyFull)
}

func TestOnlyTheHostChangesOthersAndIsStoodInFor(t *testing.T) {
	p := partyOf(t, "Ana", "Ben", "Cy")
	refused(t, p.Change("Ben", 3, MemberChange{Playing: new(false)}), fault.NotHost)
	refused(t, p.Change("Ben", 2, MemberChange{Host: true}), fault.NotHost)
	refused(t, p.Change("Ben", 2, MemberChange{Name: new("")}), fault.NotHost)
	refused(t, p.Remove(1), fault.BadRequest)
	must(t, p.Change("Ana", 3, MemberChange{Host: true}))
	refused(t, p.CheckHost("Ana"), fault.NotHost)
	must(t, p.CheckHost("Cy"))

	p.Members[2].Barred = true
	refused(t, p.CheckHost("Cy"), fault.NotHost)
	must(t, p.CheckHost("Ana"))
	wantStandings(t, p, "1 Ana 0", "1 Ben 0")
}

func TestARemovedMembersPlaceGoesToTheOthersUntilTheyAreLetBackIn(t *testing.T) {
	p := partyOf(t, "Ana", "Ben", "Cy")
	playRound(t, p, "Cy", "Ben")
	playRound(t, p, "Ana", "Cy", "Ben")
	must(t, p.Remove(3))
	wantStandings(t, p, "1 Ben 1924", "2 Ana 1000")
	if last := p.Standings()[0].Last; last.Place != 2 {
		t.Errorf("Ben's last place is %d", last.Place)
	}
	ana, ben := person("Ana"), person("Ben")
	if host, member, anyone := p.View(&ana).Removed, p.View(&ben).Removed, p.View(nil).Removed; len(host) != 1 || member != nil || anyone != nil {
		t.Errorf("the host is shown %v as removed, a member %v, and anyone %v", host, member, anyone)
	}

	p.Settings.Locked = true
	must(t, p.Readmit(3))
	wantStandings(t, p, "1 Cy 1924", "2 Ben 1783", "3 Ana 1000")
	refused(t, p.Readmit(4), fault.NoSuchPlayer)
}
