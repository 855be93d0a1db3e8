package format

import (
	"errors"
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Error is why a text was refused. Every error of Parse and ParseAll is one, or
// joins several, so errors.As finds the first.
type Error struct {
	// Cause names the fault, such as "ragged-row". A name keeps its meaning, and more may come.
	Cause string `json:"cause"`
	// Args holds the numbers and the short quotations that a message for the cause needs.
	Args map[string]any `json:"args,omitempty"`
	// Line counts from 1. It is 0 if the fault lies in no one line.
	Line int `json:"line,omitempty"`
	// Readings holds the puzzles that the text could mean, if the cause lies in not knowing which.
	Readings []engine.Puzzle `json:"readings,omitempty"`

	english string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.english
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.english)
}

// A cause is one kind of refusal. Each has a message in the group "paste" of webclient/locales.
type cause struct {
	name, english string
	args          []string // a name for each verb of english
}

var causes []*cause

func newCause(name, english string, args ...string) *cause {
	causes = append(causes, &cause{name, english, args})
	return causes[len(causes)-1]
}

// with returns the error for c, given a value for each of its arguments.
func (c *cause) with(values ...any) error { return c.newError(values...) }

// between returns the error for a grid that could be either of two puzzles. c's arguments are their sizes.
func (c *cause) between(whole, smaller engine.Puzzle) error {
	size := func(p engine.Puzzle) string { return fmt.Sprintf("%d×%d", p.Width, p.Height) }
	err := c.newError(size(whole), size(smaller))
	err.Readings = []engine.Puzzle{whole, smaller}
	return err
}

func (c *cause) newError(values ...any) *Error {
	args := map[string]any{}
	for i, value := range values {
		if text, ok := value.(string); ok {
			value = fmt.Sprintf("%.40s", text)
		}
		args[c.args[i]] = value
	}
	return &Error{Cause: c.name, Args: args, english: fmt.Sprintf(c.english, values...)}
}

func (c *cause) caused(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Cause == c.name
}

// blame puts l's number into err, which may be nil.
func (l line) blame(err error) error {
	if e, ok := errors.AsType[*Error](err); ok {
		e.Line = l.number
	}
	return err
}

func (l line) refuse(c *cause, values ...any) error { return l.blame(c.with(values...)) }
