//go:build testclock

package player

import "sync/atomic"

// The browser tests' guests are named in order, with the first animal until the adjectives run out.
// A random name could hold one that a test has given to somebody else, such as Heron.
func init() {
	var drawn atomic.Int64
	drawName = func(v *vocabulary) int {
		n := int(drawn.Add(1)-1) % v.size()
		return n%len(v.adjectives)*len(v.animals) + n/len(v.adjectives)
	}
}
