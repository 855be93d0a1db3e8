// The tests lay this file over cmd/nurikabe, since --help leaves out some defaults and choices.

package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

// BeforeReset is kong's first hook. It prints the whole command line's grammar and exits.
func (*commands) BeforeReset(parser *kong.Kong) error {
	if err := json.NewEncoder(os.Stdout).Encode(describeCommand(parser.Model.Node)); err != nil {
		return err
	}
	os.Exit(0)
	return nil
}

// describeCommand uses maps for whatever may grow, and lists for what may not.
func describeCommand(node *kong.Node) map[string]any {
	command, required := map[string]any{}, []string{}
	add := func(name string, value *kong.Value) map[string]any {
		fields := map[string]any{"switch": value.IsBool()}
		if value.HasDefault {
			fields["default"] = value.Default
		}
		if value.IsCumulative() {
			fields["repeats"] = true
		}
		for _, env := range value.Tag.Envs {
			fields["$"+env] = true
		}
		if value.Enum != "" {
			fields["choices"] = value.EnumMap()
		}
		if value.Required {
			required = append(required, name)
		}
		command[name] = fields
		return fields
	}
	for _, flags := range node.AllFlags(false) {
		for _, flag := range flags {
			fields := add("--"+flag.Name, flag.Value)
			if flag.Short != 0 {
				fields["short"] = string(flag.Short)
			}
			if flag.Tag.Negatable != "" {
				fields["negatable"] = flag.Tag.Negatable
			}
		}
	}
	for i, argument := range node.Positional {
		add(fmt.Sprint("argument ", i+1), argument)
	}
	for _, child := range node.Children {
		command[child.Name] = describeCommand(child)
	}
	if node.DefaultCmd != nil {
		command["default command"] = node.DefaultCmd.Name
	}
	command["required"] = required
	return command
}
