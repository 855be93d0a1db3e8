package simulation

import (
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func TestAHundredRacersGetFewAndSmallUpdatesThatEndUpTrue(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const racers, seconds = 100, 4
		w := newWorld(t, 0)
		n := w.startNode()
		id, viewers := w.newGame(game.Settings{Mode: game.Race, HideBoards: true, Round: &game.Round{Limit: 60_000}}, racers)
		lines := make([]*line, racers)
		for i, viewer := range viewers {
			lines[i] = n.connect(id, viewer)
			defer lines[i].session.Close()
		}
		time.Sleep(4 * time.Second)
		lines[0].heard()
		for turn := range 2 * seconds {
			for _, l := range lines[1:] {
				l.session.Send(move(turn+1, engine.Mark(turn%2), 2))
				time.Sleep(500 * time.Millisecond / racers)
			}
		}
		time.Sleep(time.Second)

		count, bytes, sea := 0, 0, map[int]int{}
		for len(lines[0].messages) > 0 {
			m := <-lines[0].messages
			var update struct{ Progress [][4]int }
			if err := json.Unmarshal([]byte(m.raw), &update); err != nil || m.Type != "update" {
				t.Fatalf("got %s (%v)", m.raw, err)
			}
			count, bytes = count+1, bytes+len(m.raw)
			for _, row := range update.Progress {
				sea[row[0]] = row[2]
			}
		}
		if count > 5*seconds || bytes > 5000*seconds {
			t.Errorf("%d updates of %d bytes in %d s", count, bytes, seconds)
		}
		for seat := 2; seat <= racers; seat++ {
			if sea[seat] != 1 {
				t.Errorf("seat %d is last shown with %d cells of sea", seat, sea[seat])
			}
		}
	})
}
