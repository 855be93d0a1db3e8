package party

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	codeLength = 6
	// codeAlphabet has no vowels, so that a code spells no word, and no two
	// characters that look alike.
	codeAlphabet = "BCDFGHJKMNPQRSTVWXZ3479"
)

// NewCode returns one of 148 million codes. The runtime's generator is ChaCha8
// with a seed from the system, so the next cannot be predicted.
func NewCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeAlphabet[rand.IntN(len(codeAlphabet))]
	}
	return string(code)
}

// ParseCode reads a code as people type it: in any letter case or width, with
// any script's digits, and perhaps in groups.
// It returns [ErrNotFound] for what cannot be a code.
func ParseCode(typed string) (string, error) {
	typed = strings.Map(asciiDigit, norm.NFKC.String(typed))
	code := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", ErrNotFound
	}
	return code, nil
}

// asciiDigit turns any script's digit into 0 to 9, and leaves other characters alone.
// Unicode keeps each script's digits in a row, and some rows follow each other with no gap.
func asciiDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
