package engine

// Score returns the points for a solve that took the given whole seconds.
func Score(seconds, mistakes int) int {
	return max(1, min(99999, 10000-5*seconds-200*mistakes))
}
