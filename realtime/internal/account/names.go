package account

import (
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// maxNameLength counts characters as a reader does, so that scripts which
	// spell one with several code points get as much room as others.
	maxNameLength = 24
	maxNameBytes  = 400
	// maxStackedMarks is enough for Tibetan and Burmese, and too few to draw
	// over the neighbouring lines.
	maxStackedMarks = 5
)

// CleanName returns a public name in its normal form, or the fault "bad-name". Any
// script is welcome; what is invisible or disturbs the text around it is not.
func CleanName(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", fault.New(fault.BadName, "a name must be valid UTF-8")
	}
	name = strings.Map(dropTypingAids, name)
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	if len(name) > maxNameBytes || uniseg.GraphemeClusterCount(name) > maxNameLength {
		return "", fault.New(fault.BadName, "a name has at most %d characters", maxNameLength)
	}
	visible, stacked := false, 0
	for _, r := range name {
		switch {
		case joins(r):
		case !unicode.IsGraphic(r), unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r), r == blankBraille:
			return "", fault.New(fault.BadName, "a name cannot hold the invisible character %U", r)
		case unicode.IsMark(r):
			if stacked++; stacked > maxStackedMarks {
				return "", fault.New(fault.BadName, "a name cannot stack so many accents on one letter")
			}
		default:
			stacked = 0
			visible = visible || unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol)
		}
	}
	if !visible {
		return "", fault.New(fault.BadName, "a name needs a letter, a digit or a symbol")
	}
	return name, nil
}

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

var (
	adjectives = strings.Fields(`Amber Bold Brave Breezy Bright Calm Clever Coral Curious Daring Eager Gentle
		Golden Happy Jolly Keen Kind Lively Lucky Merry Misty Nimble Patient Plucky Quick Quiet Sandy Silver
		Steady Sunny Swift Witty`)
	animals = strings.Fields(`Albatross Auk Crab Crane Curlew Dolphin Dugong Egret Gannet Gecko Gull Heron
		Ibis Iguana Kiwi Lemur Manatee Manta Marlin Narwhal Octopus Orca Osprey Otter Pelican Penguin Plover
		Puffin Seal Tern Turtle Walrus`)
)

// RandomName returns a name for someone who has not chosen one.
func RandomName() string {
	return adjectives[rand.IntN(len(adjectives))] + " " + animals[rand.IntN(len(animals))]
}
