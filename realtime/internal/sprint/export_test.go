package sprint

import (
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

// Answers returns a mark of each verdict for a position that has been dealt. One that the position has none of is missing.
func Answers(conn *gorm.DB, deck string, n int) (map[Verdict]Mark, error) {
	asked, err := db.One[card](conn.Where("deck = ? AND n = ?", deck, n))
	answers := map[Verdict]Mark{}
	for cell := range asked.Question.Clues {
		for _, mark := range []engine.Mark{engine.Sea, engine.Island} {
			if verdict, err := asked.Question.judge(cell, mark); err == nil {
				answers[verdict] = Mark{N: n, Cell: cell, Mark: mark}
			}
		}
	}
	return answers, err
}
