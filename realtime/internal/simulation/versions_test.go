package simulation

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// The journal gets a fact from the future while nobody has the game.
func TestANodeLetsGoOfAJournalThatItCannotRead(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 0)
		id, viewers := w.newGame(game.Settings{Mode: game.Solo}, 1)
		if err := w.store.Append(hub.Batch{GameID: id, Number: 1, Facts: []game.Fact{{Kind: "teleported"}}}); err != nil {
			t.Fatal(err)
		}
		n := w.startNode()
		l := n.connect(id, viewers[0])
		defer l.session.Close()
		if why := l.next("end").ending; why != hub.Unreadable {
			t.Errorf("the socket ended as %s", why)
		}
		before := w.acquisitions.Load()
		time.Sleep(time.Minute)
		if again := w.acquisitions.Load() - before; again != 0 {
			t.Errorf("the node tried %d more times", again)
		}
		if err := w.store.Register(t.Context(), "newer", false); err != nil {
			t.Fatal(err)
		}
		// A game that a live node had kept would come back with its owner and no error.
		if stored, err := w.store.Acquire(t.Context(), id, "newer"); err != nil || stored.Owner != "newer" {
			t.Errorf("another node got the owner %q (%v)", stored.Owner, err)
		}
	})
}
