package boards

import (
	"cmp"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// Kind describes a generated board. The zero Style is the classic one.
type Kind struct {
	Size       int
	Difficulty engine.Difficulty
	Style      string
}

// normal gives the classic style its one spelling.
func (k Kind) normal() Kind {
	if generator.Style(k.Style) == generator.Classic {
		k.Style = ""
	}
	return k
}

func (k Kind) options() generator.Options {
	return generator.Options{Size: k.Size, Difficulty: k.Difficulty, Style: generator.Style(k.Style)}
}

// Validate refuses a kind that the generator does not make.
func (k Kind) Validate() error {
	if !slices.Contains(generator.Sizes(), k.Size) {
		return fault.New(fault.BadRequest, "there are no boards of size %d: use one of %v", k.Size, generator.Sizes())
	}
	if err := cmp.Or(k.Difficulty.Validate(), k.options().Style.Validate()); err != nil {
		return fault.New(fault.BadRequest, "%v", err)
	}
	return nil
}

// A class holds kinds of like cost. Each has its own workers and queue, so that
// no board waits behind a far dearer one.
type class int

const (
	small   class = iota // milliseconds
	special              // small, but expert or in a style
	large                // seconds
)

// queueLength is how many requests may wait for each worker of a class.
var queueLength = [...]int{small: 64, special: 8, large: 3}

func (k Kind) common() bool {
	return k.Style == "" && k.Difficulty != engine.Expert
}

func (k Kind) class() class {
	switch {
	case k.Size > 12:
		return large
	case k.common():
		return small
	default:
		return special
	}
}

// depth is how many boards of a kind are made ahead, once it has been asked for.
func (k Kind) depth() int {
	switch {
	case k.class() == small:
		return 4
	case k.class() == special || k.common():
		return 1
	default:
		return 0
	}
}
