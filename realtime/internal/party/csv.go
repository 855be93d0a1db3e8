package party

import (
	"fmt"
	"strconv"

	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Parties) standingsCSV(r *web.Request) error {
	id, err := s.find(r)
	if err != nil {
		return err
	}
	p, err := s.hosted(r.Ctx, r.Player, id)
	if err != nil {
		return err
	}
	rows := [][]string{{"rank", "name", "computer", "points"}}
	for i, standing := range p.Standings() {
		row := []string{strconv.Itoa(standing.Rank), web.CSVText(standing.Name), "", strconv.Itoa(standing.Points)}
		if standing.Computer != 0 {
			row[2] = fmt.Sprint("level ", standing.Computer)
		}
		for round, points := range standing.Scores {
			if row = append(row, strconv.Itoa(points)); i == 0 {
				rows[0] = append(rows[0], fmt.Sprint("round ", round+1))
			}
		}
		rows = append(rows, row)
	}
	return r.SendCSV(fmt.Sprintf("party-%s-%d.csv", p.Code, p.Series), rows)
}
