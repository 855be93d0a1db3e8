package wire

import (
	"fmt"
	"sync"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Namer tells apart names that read alike. All but the first get a count: Sam, Sam (2).
// The zero value has given out none.
type Namer struct {
	keys   map[string]string // by name, since a key is dear to make
	taken  map[string]bool   // by key
	counts map[string]int
}

// Name returns the name for the next person who wants one.
func (n *Namer) Name(wanted string) string {
	if n.keys == nil {
		n.keys, n.taken, n.counts = map[string]string{}, map[string]bool{}, map[string]int{}
	}
	if _, known := n.keys[wanted]; !known {
		n.keys[wanted] = cases.Fold().String(norm.NFKC.String(wanted))
	}
	key, count := n.keys[wanted], ""
	for n.taken[key+count] {
		n.counts[key]++
		count = fmt.Sprintf(" (%d)", n.counts[key]+1)
	}
	n.taken[key+count] = true
	return wanted + count
}

// Distinct returns a [View.Name] that tells a game's players apart, given their own names by seat.
func Distinct(g *game.Game, own func(seat int) string) func(seat int) string {
	if g.Rules.Seats == 1 || g.Settings.Round != nil { // a party has done so already
		return own
	}
	names := sync.OnceValue(func() map[int]string {
		var namer Namer
		names := map[int]string{}
		for _, s := range g.Seats() {
			if name := own(s.Number); name != "" {
				names[s.Number] = namer.Name(name)
			}
		}
		return names
	})
	return func(seat int) string { return names()[seat] }
}
