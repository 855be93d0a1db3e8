package web

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

func (s *server) standingsCSV(c *gin.Context, player *account.Player, ref app.PartyRef) error {
	p, err := s.App.PartyForHost(c.Request.Context(), player, ref.ID)
	if err != nil {
		return err
	}
	rows := [][]string{{"rank", "name", "computer", "points"}}
	for i, standing := range p.Standings {
		row := []string{strconv.Itoa(standing.Rank), asText(standing.Name), "", strconv.Itoa(standing.Points)}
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
	file := bytes.NewBufferString("\ufeff") // without it, Excel does not read UTF-8
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return err
	}
	c.Header("Content-Disposition", fmt.Sprintf(`attachment; filename="party-%s-%d.csv"`, p.Code, p.Series))
	c.Data(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
	return nil
}

// asText keeps a spreadsheet from reading a name as a formula, a number or a
// date. Where semicolons divide cells, what follows one must be no formula either.
func asText(name string) string {
	if strings.IndexAny(name, `=+-@＝＋－＠.0123456789`) == 0 {
		name = "'" + name
	}
	return strings.ReplaceAll(name, ";", ";'")
}
