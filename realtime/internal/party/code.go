package party

import (
	"math/rand/v2"
	"strings"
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

// ParseCode reads a code as people type it: in any letter case, and perhaps in
// groups. It returns [ErrNotFound] for what cannot be a code.
func ParseCode(typed string) (string, error) {
	code := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", ErrNotFound
	}
	return code, nil
}
