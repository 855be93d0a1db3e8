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
func (p *Party) Standings() []Standing {
	names, standings := Names(p.Members), []Standing{}
	present := p.Present()
	var counted []map[int]Score
	for _, round := range p.Rounds {
		if round.Counted {
			counted = append(counted, round.among(present))
		}
	}
	for _, m := range present {
		s := Standing{Member: m.Number, Name: names[m.Number], Computer: m.Computer, Scores: []int{}}
		for _, scores := range counted {
			score, seated := scores[m.Number]
			s.Points, s.Scores, s.Last = s.Points+score.Points, append(s.Scores, score.Points), nil
			if seated {
				s.Last = &score
			}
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
