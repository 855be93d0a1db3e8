package boards

import "sync"

// remembered is how many boards are sure not to come again. Only 6×6 has few
// enough boards for the generator to repeat itself.
const remembered = 20_000

// recent holds the fingerprints of the latest boards, in two generations so that
// its memory is bounded.
type recent struct {
	mu           sync.Mutex
	newer, older map[string]bool
}

// add reports whether the fingerprint is new.
func (r *recent) add(fingerprint string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer[fingerprint] || r.older[fingerprint] {
		return false
	}
	if r.newer == nil || len(r.newer) == remembered {
		r.newer, r.older = map[string]bool{}, r.newer
	}
	r.newer[fingerprint] = true
	return true
}
