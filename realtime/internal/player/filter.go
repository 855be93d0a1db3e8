package player

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Filter checks the text that players show to others. Its zero value blocks only
// the built-in words.
//
// It compares whole words. go-away's own matcher looks inside and across them,
// and so refuses names such as Hancock, Yoshito and Nazim.
type Filter struct{ extra []string }

// NewFilter also blocks the host's words and phrases. A * at either end of one
// lets it match inside a longer word.
func NewFilter(words []string) Filter { return Filter{patternsOf(words)} }

var builtIn = func() []string {
	alsoInnocent := strings.Fields(`balls butt coon dick dyke flange hoe muff naked nips queer spunk`)
	words := slices.DeleteFunc(slices.Clone(goaway.DefaultProfanities), func(word string) bool { return slices.Contains(alsoInnocent, word) })
	unmistakable := strings.Fields(`*fuck* *nigger* *asshole* *bitch* *whore* *faggot* *dumbass* *bullshit* *shithead*
		*dickhead* *cocksuck* masturbat* prostitut* hitler shitty retarded wanker ចុយ សំផឹង`)
	return patternsOf(append(words, unmistakable...))
}()

// patternsOf turns words into what [Filter.blocks] looks for, in which a space
// stands for the edge of a word.
func patternsOf(words []string) (patterns []string) {
	for _, word := range words {
		word = strings.TrimSpace(word)
		inner := spelling(word)
		switch {
		case inner == "":
		case strings.ContainsFunc(inner, writtenWithoutSpaces):
			patterns = append(patterns, inner)
		default:
			if !strings.HasPrefix(word, "*") {
				inner = " " + inner
			}
			if strings.HasSuffix(word, "*") {
				patterns = append(patterns, inner)
			} else {
				patterns = append(patterns, inner+" ", inner+"s ")
			}
		}
	}
	return patterns
}

func writtenWithoutSpaces(r rune) bool {
	return unicode.In(r, unicode.Khmer, unicode.Thai, unicode.Lao, unicode.Myanmar, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

var (
	wordPattern  = regexp.MustCompile(`[\pL\pM]+|\pN+|\p{So}`)
	innerCapital = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	spacedOut    = regexp.MustCompile(`\b[a-z]( [a-z]\b){2,}`)
)

// spelling returns the words of a text, one space apart, without case, accents or
// decorative letter forms.
func spelling(text string) string {
	plain := strings.Map(func(r rune) rune {
		if joins(r) || unicode.Is(unicode.Inherited, r) { // the vowel signs of a script are its own, and stay
			return -1
		}
		return dropTypingAids(r)
	}, norm.NFKD.String(text))
	words := strings.Join(wordPattern.FindAllString(cases.Fold().String(plain), -1), " ")
	return spacedOut.ReplaceAllStringFunc(words, func(letters string) string { return strings.ReplaceAll(letters, " ", "") })
}

// blocks reads a text as it stands, with a capital beginning a new word, and with
// digits and signs as the letters that they resemble.
func (f Filter) blocks(text string) bool {
	var readings string
	for _, reading := range []string{text, innerCapital.ReplaceAllString(text, "$1 $2")} {
		readings += " " + spelling(reading) + " \n " + spelling(disguised.ReplaceAllStringFunc(reading, undisguise)) + " \n"
	}
	found := func(pattern string) bool { return strings.Contains(readings, pattern) }
	return slices.ContainsFunc(builtIn, found) || slices.ContainsFunc(f.extra, found)
}

// disguised matches a word that has a letter, so that a number such as 455 stays a number.
var disguised = regexp.MustCompile(`\S*\pL\S*`)

func undisguise(word string) string {
	return strings.Map(func(r rune) rune {
		if letter, ok := goaway.DefaultCharacterReplacements[r]; ok {
			return letter
		}
		return r
	}, word)
}
