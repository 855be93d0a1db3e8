package site

import "strings"

// lowerLightDark rewrites each light-dark(A, B) for browsers that lack it, which esbuild does not do.
// styles/base/tokens.css sets the two switches so that just one of the fallbacks is used.
func lowerLightDark(css string) string {
	before, rest, found := strings.Cut(css, "light-dark(")
	if !found {
		return css
	}
	depth := 0
	for i, c := range rest {
		switch {
		case c == '(':
			depth++
		case c == ')' && depth == 0: // no second argument, as where a comment names the function
			return before + "light-dark(" + lowerLightDark(rest)
		case c == ')':
			depth--
		case c == ',' && depth == 0:
			return before + "var(--if-light," + lowerLightDark(rest[:i]+") var(--if-dark,"+rest[i+1:])
		}
	}
	return css
}
