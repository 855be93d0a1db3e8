package party

import (
	"cmp"
	"fmt"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Names returns what each present member is called, by number. Of those whose
// names read alike, all but the first get a count: Sam, Sam (2).
func Names(members []Member) map[int]string {
	names, taken, counts := map[int]string{}, map[string]bool{}, map[string]int{}
	fold := cases.Fold()
	key := func(name string) string { return fold.String(norm.NFKC.String(name)) }
	for _, m := range members {
		if !m.present() {
			continue
		}
		wanted := cmp.Or(m.Alias, m.OwnName)
		if m.Computer != 0 {
			wanted = game.ComputerName(m.Computer)
		}
		name, plain := wanted, key(wanted)
		for taken[key(name)] {
			counts[plain]++
			name = fmt.Sprintf("%s (%d)", wanted, counts[plain]+1)
		}
		names[m.Number], taken[key(name)] = name, true
	}
	return names
}
