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
	keys := map[string]string{} // a key is dear to make of a long name
	for _, m := range members {
		if !m.present() {
			continue
		}
		wanted := cmp.Or(m.Alias, m.OwnName)
		if m.Computer != 0 {
			wanted = game.ComputerName(m.Computer)
		}
		if _, known := keys[wanted]; !known {
			keys[wanted] = fold.String(norm.NFKC.String(wanted))
		}
		plain, count := keys[wanted], ""
		for taken[plain+count] {
			counts[plain]++
			count = fmt.Sprintf(" (%d)", counts[plain]+1)
		}
		names[m.Number], taken[plain+count] = wanted+count, true
	}
	return names
}
