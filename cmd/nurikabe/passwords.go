package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/nurikabe-race/nurikabe/internal/redact"
)

// neverQuoted matches the flags and arguments whose errors do not repeat their
// value. All others do, so an address with a password must not get into them.
var neverQuoted = regexp.MustCompile(`^(database|nats|url|base-url|acme-directory|contact|.*-client-secret)$`)

const hidden = "[hidden]"

// parse is [kong.Kong.Parse] with errors that show no password.
func parse(parser *kong.Kong, args []string) (*kong.Context, error) {
	command, err := parser.Parse(args)
	if err != nil {
		return nil, redactUsage(parser, args, err)
	}
	values := slices.Clone(command.Selected().Positional)
	for _, flag := range command.Flags() {
		values = append(values, flag.Value)
	}
	for _, value := range values {
		text := fmt.Sprint(value.Target.Interface())
		if list, ok := value.Target.Interface().([]string); ok {
			text = strings.Join(list, ",")
		}
		if err := checkPlace(value, text); err != nil {
			return nil, err
		}
	}
	return command, nil
}

func checkPlace(value *kong.Value, text string) error {
	if redact.HasPassword(text) && !neverQuoted.MatchString(value.Name) {
		return fmt.Errorf("%s: an address with a password does not belong here", value.ShortSummary())
	}
	return nil
}

// redactUsage gets its message by parsing again without the doubtful arguments,
// since the parser may quote any piece of one.
func redactUsage(parser *kong.Kong, args []string, err error) error {
	var commands []string
	misplaced := kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		switch node := node.(type) {
		case *kong.Node:
			commands = append(commands, node.Name)
		case *kong.Flag:
			for _, variable := range node.Envs {
				if err := checkPlace(node.Value, os.Getenv(variable)); err != nil {
					return err
				}
			}
		}
		return next(nil)
	})
	if misplaced != nil {
		return misplaced
	}
	safe := hideAddresses(args, commands)
	if slices.Equal(safe, args) {
		return err
	}
	if _, err = parser.Parse(safe); err == nil {
		return errors.New("an argument is wrong, and is not shown in case it holds a password")
	}
	if strings.Contains(err.Error(), hidden) {
		return fmt.Errorf("%w (it may hold a password; an address with spaces needs quotes)", err)
	}
	return err
}

var flagName = regexp.MustCompile(`^--[a-z-]+(=|$)`)

// hideAddresses also hides the words that follow an address, which the shell may
// have split from it at a space.
func hideAddresses(args, commands []string) []string {
	safe := slices.Clone(args)
	inAddress := false
	for i, arg := range args {
		flag := flagName.FindString(arg)
		value := arg[len(flag):]
		continues := inAddress && flag == "" && !slices.Contains(commands, arg)
		if inAddress = continues || redact.MayHavePassword(value); inAddress {
			safe[i] = flag + hidden
		}
	}
	return safe
}
