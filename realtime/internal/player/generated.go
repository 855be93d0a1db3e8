package player

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
)

// A vocabulary makes the generated names of one language. Every language has as
// many words as the others, and those at one index stand for each other.
type vocabulary struct {
	format              string // takes an adjective and an animal
	adjectives, animals []string
}

var vocabularies = map[string]*vocabulary{
	"en": {
		format: "%s %s",
		adjectives: strings.Fields(`Amber Bold Brave Breezy Bright Calm Clever Coral Curious Daring Eager Gentle
			Golden Happy Jolly Keen Kind Lively Lucky Merry Misty Nimble Patient Plucky Quick Quiet Sandy Silver
			Steady Sunny Swift Witty`),
		animals: strings.Fields(`Albatross Auk Crab Crane Curlew Dolphin Dugong Egret Gannet Gecko Gull Heron
			Ibis Iguana Kiwi Lemur Manatee Manta Marlin Narwhal Octopus Orca Osprey Otter Pelican Penguin Plover
			Puffin Seal Tern Turtle Walrus`),
	},
	// Where Khmer has no everyday word for an animal, a familiar one stands in.
	"km": {
		format: "%[2]s%[1]s",
		adjectives: strings.Fields(`ពណ៌ទឹកក្រូច អង់អាច ក្លាហាន ស្រស់ស្រាយ ភ្លឺថ្លា ស្ងប់ ឆ្លាត ពណ៌ផ្កាឈូក ចង់ដឹង មោះមុត ឧស្សាហ៍ ស្លូត
			មាស រីករាយ កំប្លែង ពូកែ ចិត្តល្អ រស់រវើក សំណាង សប្បាយ ពណ៌ប្រផេះ រហ័សរហួន អត់ធ្មត់ ស្វាហាប់ រហ័ស ស្ងៀមស្ងាត់ ពណ៌ខ្សាច់ ប្រាក់
			នឹងនរ ញញឹម លឿន វាងវៃ`),
		animals: strings.Fields(`ឥន្ទ្រី ប្រវឹក ក្ដាម ក្រៀល ត្រដេវវិច ផ្សោត ផ្កាយសមុទ្រ កុក ក្អែកទឹក តុកកែ រំពេ ក្រសារ
			ត្រយ៉ង បង្កួយ គីវី កំប្រុក សេះសមុទ្រ បបែល ត្រីដាវ បាឡែន មឹក ឆ្លាម អក ភេ ទុង ភេនឃ្វីន ត្រចៀកកាំ
			សេក តោសមុទ្រ ចចាត ល្មិច បង្កង`),
	},
}

// vocabularyOf takes a language's tag. English stands in for a language that has none.
func vocabularyOf(language string) *vocabulary {
	return cmp.Or(vocabularies[language], vocabularies["en"])
}

func (v *vocabulary) size() int { return len(v.adjectives) * len(v.animals) }

func (v *vocabulary) name(number int) string {
	return fmt.Sprintf(v.format, v.adjectives[number/len(v.animals)], v.animals[number%len(v.animals)])
}

// nameNumbers has the number of every generated name, in every language.
var nameNumbers = func() map[string]int {
	numbers := map[string]int{}
	for _, v := range vocabularies {
		for number := range v.size() {
			numbers[v.name(number)] = number
		}
	}
	return numbers
}()

// drawName returns the number of a new guest's name.
var drawName = func(v *vocabulary) int { return rand.IntN(v.size()) }

// RandomName returns a name in a language for someone who has not chosen one.
func RandomName(language string) string {
	v := vocabularyOf(language)
	return v.name(drawName(v))
}

// NameIn returns what a player who reads the site in a language should be called.
// Only a guest's generated name changes: an account may have browsers in two languages.
func (p Player) NameIn(language string) string {
	number, generated := nameNumbers[p.Name]
	if p.Named || p.SignedIn || !generated {
		return p.Name
	}
	return vocabularyOf(language).name(number)
}
