package pace

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Entry is a row of the table of paces.
type Entry struct {
	result.Place
	Pace
}

// Table returns a page of the site's table.
func (s *Paces) Table(ctx context.Context, caller *player.Player, page int) (result.Table[Entry], error) {
	conn := s.DB.Read(ctx)
	total, err := db.Value[int](conn.Raw(`SELECT COUNT(*) FROM paces WHERE listed`))
	table := result.Table[Entry]{Paging: web.NewPaging(page, total)}
	if err != nil {
		return table, err
	}
	const listed = `SELECT id, name, rating, solves FROM paces JOIN players ON id = player_id WHERE listed `
	table.Entries, err = db.All[Entry](conn.Raw(listed+`ORDER BY rating DESC, player_id LIMIT ? OFFSET ?`, web.PageSize, table.Skip()))
	if err != nil {
		return table, err
	}
	for i := range table.Entries {
		table.Entries[i].placeAfter(table.Skip() + i)
	}
	table.You, err = db.Optional[Entry](conn.Raw(listed+`AND player_id = ?`, player.IDOf(caller)))
	if table.You == nil || err != nil {
		return table, err
	}
	ahead, err := db.Value[int](conn.Raw(`SELECT COUNT(*) FROM paces WHERE listed AND rating >= @rating AND (rating > @rating OR player_id < @player)`,
		db.Args{"rating": table.You.Rating, "player": table.You.ID}))
	table.You.placeAfter(ahead)
	return table, err
}

func (e *Entry) placeAfter(ahead int) { e.Rank, e.Page = ahead+1, ahead/web.PageSize+1 }
