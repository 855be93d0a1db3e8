package player

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// The lengths count characters as a reader does, so that scripts which spell
	// one with several code points get as much room as others.
	maxNameLength  = 24
	maxTitleLength = 60
	// maxBytesEach bounds the text that one character may hide, on average.
	maxBytesEach = 17
	// maxStackedMarks is enough for Tibetan and Burmese, and too few to draw
	// over the neighbouring lines.
	maxStackedMarks = 5
)

// Name returns a public name in its normal form, or the fault "bad-name". Any
// script is welcome; what is invisible, abusive or disturbs the text around it is not.
func (f Filter) Name(name string) (string, error) { return f.clean("name", name, maxNameLength) }

// Title is like [Filter.Name] for a puzzle's title, which may be longer.
func (f Filter) Title(title string) (string, error) { return f.clean("title", title, maxTitleLength) }

// refusal takes the reason by which a page words it.
func refusal(reason, format string, args ...any) error {
	refused := fault.New(fault.BadName, format, args...)
	refused.Reason = reason
	return refused
}

func (f Filter) clean(what, text string, maxLength int) (string, error) {
	if !utf8.ValidString(text) {
		return "", refusal("invisible", "a %s must be valid UTF-8", what)
	}
	text = strings.Map(dropTypingAids, text)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	if len(text) > maxLength*maxBytesEach || uniseg.GraphemeClusterCount(text) > maxLength {
		return "", refusal("too-long", "a %s has at most %d characters", what, maxLength)
	}
	visible, stacked := false, 0
	for _, r := range regionalFlag.ReplaceAllString(text, blackFlag) {
		switch {
		case joins(r):
		case !unicode.IsGraphic(r), unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r), r == blankBraille:
			return "", refusal("invisible", "a %s cannot hold the invisible character %U", what, r)
		case unicode.IsMark(r):
			if stacked++; stacked > maxStackedMarks {
				return "", refusal("accents", "a %s cannot stack so many accents on one letter", what)
			}
		default:
			stacked = 0
			visible = visible || unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol)
		}
	}
	if !visible {
		return "", refusal("blank", "a %s needs a letter, a digit or a symbol", what)
	}
	if f.blocks(text) {
		return "", refusal("blocked", "this site does not allow one of the words in that %s", what)
	}
	return text, nil
}

const blackFlag = "\U0001F3F4"

// regionalFlag matches a flag such as Scotland's, which spells its region's code
// in tag characters. Those are invisible anywhere else.
var regionalFlag = regexp.MustCompile(blackFlag + `[\x{E0030}-\x{E0039}\x{E0061}-\x{E007A}]{3,7}\x{E007F}`)

const blankBraille = '\u2800'

// dropTypingAids removes what keyboards and clipboards add unasked: the
// zero-width space between Khmer or Thai words, direction marks, soft hyphens
// and byte order marks.
func dropTypingAids(r rune) rune {
	if strings.ContainsRune("\u200b\u200e\u200f\u00ad\ufeff", r) {
		return -1
	}
	return r
}

// joins reports whether r is invisible but part of a spelling, as in Persian,
// Sinhala and emoji.
func joins(r rune) bool { return r == '\u200c' || r == '\u200d' }
