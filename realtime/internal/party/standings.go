package party

import (
	"cmp"
	"slices"
)

// Standing is a member's place in the series.
type Standing struct {
	Member   int    `json:"member"`
	Name     string `json:"name"`
	Computer int    `json:"computer,omitempty"`
	Points   int    `json:"points"`
	Rank     int    `json:"rank"`           // equal points share a rank
	Scores   []int  `json:"scores"`         // the points of each counted round
	Last     *Score `json:"last,omitempty"` // in the latest counted round, if they had a seat
}

// Standings lists, best first, all who play and all who have earned points.
func (p *Party) Standings() []Standing { return p.standings(Names(p.Members)) }

func (p *Party) standings(names map[int]string) []Standing {
	present, standings := p.Present(), []Standing{}
	var counted [][]Score
	var latest Round
	for _, round := range p.Rounds {
		if round.Counted {
			counted, latest = append(counted, round.among(present)), round
		}
	}
	for i, m := range present {
		s := Standing{Member: m.Number, Name: names[m.Number], Computer: m.Computer, Scores: make([]int, len(counted))}
		for round, scores := range counted {
			s.Points, s.Scores[round] = s.Points+scores[i].Points, scores[i].Points
		}
		if _, seated := latest.Scores[m.Number]; seated {
			s.Last = &counted[len(counted)-1][i]
		}
		if m.Playing || s.Points > 0 {
			standings = append(standings, s)
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && standings[i].Points == standings[i-1].Points {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}
