//go:build linux

package main

import (
	"errors"
	"fmt"
	"slices"
)

// auditor compares what players were told with what was saved.
type auditor struct {
	moves    map[seat][]move
	places   map[seat]int   // by the order of the solves in the journal
	winners  map[string]int // the seat that won each rated race
	races    int
	breaches []error
}

func (a *auditor) expect(kept bool, format string, args ...any) {
	if !kept {
		a.breaches = append(a.breaches, fmt.Errorf(format, args...))
	}
}

// audit returns the totals, and an error that lists broken promises. No fault
// lasts long enough to cost a result its rank.
func audit(told *ledger, s saved) (string, error) {
	a := &auditor{moves: map[seat][]move{}, places: map[seat]int{}, winners: map[string]int{}}
	for game, journal := range s.journals {
		a.readJournal(game, journal)
	}
	a.expect(told.acks > 0 && a.races > 0, "no race was played")
	for seat, acked := range told.acked {
		stored := a.moves[seat]
		a.expect(len(stored) >= len(acked) && slices.Equal(stored[:len(acked)], acked),
			"%v: the acked moves are %v, but the journal has %v", seat, acked, stored)
	}
	for seen := range told.sightings {
		a.expect(slices.Contains(a.moves[seen.seat], seen.move), "%v: the move %v was announced but not saved", seen.seat, seen.move)
	}
	for p := range told.placings {
		a.expect(a.places[p.seat] == p.place, "%v: place %d was announced, but the journal gives %d", p.seat, p.place, a.places[p.seat])
	}
	interrupted := a.checkResults(s.results)
	a.expect(interrupted == 0, "the faults cost %d results their ranking", interrupted)
	a.checkRatings(s.ratingChanges)

	summary := fmt.Sprintf("Checked %d acked moves, %d races, %d results (%d marked as interrupted) and %d rating changes: %d broken promises.",
		told.acks, a.races, len(s.results), interrupted, len(s.ratingChanges), len(a.breaches))
	return summary, errors.Join(a.breaches[:min(len(a.breaches), 20)]...)
}

func (a *auditor) readJournal(game string, journal []fact) {
	started, solved := 0, 0
	for _, f := range journal {
		at := seat{game, f.Seat}
		switch f.Kind {
		case "started":
			started++
		case "moved":
			a.expect(f.N == len(a.moves[at])+1, "%v: move %d follows move %d", at, f.N, len(a.moves[at]))
			a.moves[at] = append(a.moves[at], move{f.Cells[0], f.Marks[0]})
		case "solved":
			a.expect(a.places[at] == 0, "%v: solved twice", at)
			solved++
			a.places[at] = solved
		case "won":
			a.expect(a.winners[game] == 0 && a.places[at] == 1, "%v: a second or a wrong winner", at)
			a.winners[game] = f.Seat
		}
	}
	// A game whose creation was never answered has not started.
	a.expect(started == 0 || started == 1 && solved > 0, "game %s: started %d times, and solved %d times", game, started, solved)
	a.races += started
}

func (a *auditor) checkResults(results []result) (interrupted int) {
	stored := map[seat]int{}
	for _, r := range results {
		at := seat{r.GameID, r.Seat}
		stored[at]++
		a.expect(r.Place == a.places[at], "%v: the result has place %d, but the journal gives %d", at, r.Place, a.places[at])
		if r.NeverRanked == "interrupted" {
			interrupted++
		}
	}
	for at := range a.places {
		a.expect(stored[at] == 1, "%v: %d results", at, stored[at])
	}
	return interrupted
}

// checkRatings relies on each account having played one match.
func (a *auditor) checkRatings(changes []ratingChange) {
	stored := map[string]int{}
	for _, c := range changes {
		stored[c.GameID]++
		winner := a.winners[c.GameID]
		a.expect(winner != 0 && c.Games == 1 && (c.Wins == 1) == (c.Seat == winner),
			"game %s: seat %d is rated on %d games and %d wins, and the winner is seat %d", c.GameID, c.Seat, c.Games, c.Wins, winner)
	}
	for game := range a.winners {
		a.expect(stored[game] == 2, "game %s: %d rating changes", game, stored[game])
	}
}
