package party

import (
	"cmp"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Names returns what each present member is called, by number. No two read alike.
func Names(members []Member) map[int]string {
	var namer wire.Namer
	names := map[int]string{}
	for _, m := range members {
		if !m.present() {
			continue
		}
		wanted := cmp.Or(m.Alias, m.OwnName)
		if m.Computer != 0 {
			wanted = game.ComputerName(m.Computer)
		}
		names[m.Number] = namer.Name(wanted)
	}
	return names
}
