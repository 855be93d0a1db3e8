package format

import (
	"regexp"
	"slices"
)

// Forms that only one program knows get no reader, but a refusal that says what they look like.

var (
	jsonObject = regexp.MustCompile(`^[\s\[]*\{\s*["'][^"'\n]*["']\s*:`)

	// foreignForms could each be words around a grid, so they count only if none is read.
	foreignForms = []struct {
		looks *regexp.Regexp
		cause *cause
	}{
		{regexp.MustCompile(`(?i)^\s*<(?:\?xml|!doctype|!--|[a-z][\w:.-]*[\s>/])`), foreignXML},
		{regexp.MustCompile(`(?m)^\s*\d+x\d+\w*:\S+\s*$`), foreignGameID},
		{regexp.MustCompile(`\(\s*\d+\s*,\s*\d+\s*\)\s*(?::|=|->)|\pL\(\d+, ?\d+, ?\d+\)`), foreignCoordinates},
		{regexp.MustCompile(`\{\s*["']?\w+["']?\s*:`), foreignJSON},
	}
)

// nameForeignForm returns the refusal that fits text, or else err.
func nameForeignForm(text string, err error) error {
	for _, form := range foreignForms {
		if form.looks.MatchString(text) {
			return form.cause.with()
		}
	}
	return err
}

// listsCoordinates reports whether rows are two or three numbers each, with too few zeros for a grid.
func listsCoordinates(rows []row) bool {
	width, zeros := usualWidth(rows), 0
	for _, cell := range cellsOf(rows) {
		if !wholeNumber.MatchString(cell) {
			return false
		}
		if isBlank(cell) {
			zeros++
		}
	}
	return len(rows) > 2 && (width == 2 || width == 3) && 5*zeros < 2*width*len(rows) &&
		!slices.ContainsFunc(rows, func(r row) bool { return !r.fits(width) })
}
