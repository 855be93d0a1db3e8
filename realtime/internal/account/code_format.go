package account

import (
	"cmp"
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A codeKind says what a code is for. Kinds are stored.
type codeKind string

const (
	deviceCode   codeKind = "device"   // signs in once, within minutes
	cardCode     codeKind = "card"     // opens a managed account
	recoveryCode codeKind = "recovery" // opens any other
)

// codeAlphabet spells no words, and no two of its 25 characters look alike.
const codeAlphabet = "CDFGHJKMNPQRTVWXY23456789"

// codeShapes give the lengths on which the odds in docs/sign-in.md rest.
var codeShapes = map[codeKind]struct{ groups, groupLength int }{
	deviceCode:   {3, 3},
	cardCode:     {3, 4},
	recoveryCode: {5, 4},
}

func (k codeKind) length() int { return codeShapes[k].groups * codeShapes[k].groupLength }

// random returns a new code, as it is shown.
func (k codeKind) random() string {
	var shown strings.Builder
	for i := range k.length() {
		if i > 0 && i%codeShapes[k].groupLength == 0 {
			shown.WriteByte('-')
		}
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // the system's reader never fails
		shown.WriteByte(codeAlphabet[at.Int64()])
	}
	return shown.String()
}

var lookalikes = map[rune]rune{'B': '8', 'S': '5', 'Z': '2'}

// plainCode undoes what typing does to a code: its case, its spacing, wide or
// Khmer digits, and a letter for the digit that it resembles.
func plainCode(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '០' && r <= '៩':
			return '0' + r - '០'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return cmp.Or(lookalikes[r], r)
		default:
			return -1
		}
	}, strings.ToUpper(norm.NFKC.String(typed)))
}

// hashCode is stored, so the recipe must not change.
func hashCode(typed string) string { return digest("code " + plainCode(typed)) }

// CodePath returns the page that says whose a code is, and offers to sign in with it.
// Browsers do not send a fragment, so the code reaches no log and no link preview.
func CodePath(code string) string { return "/login#" + code }
