package boards

import (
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
	if err := k.Difficulty.Validate(); err != nil {
		return fault.New(fault.BadRequest, "%v", err)
	}
	if err := k.options().Style.Validate(); err != nil {
		return fault.New(fault.BadRequest, "%v", err)
	}
	return nil
}

// depth is how many boards of a kind are made ahead, once it has been asked for. The dearer it is, the fewer.
func (k Kind) depth() int {
	small, plain := k.Size <= 12, k.Style == "" && k.Difficulty != engine.Expert
	switch {
	case small && plain:
		return 4
	case small || plain:
		return 1
	default:
		return 0
	}
}
