package format

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/webclient"
)

func TestEveryCauseHasAMessageWithItsArguments(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\{\.(\w+)\}\}`)
	for _, language := range []string{"en", "km"} {
		var messages map[string]string
		file, err := fs.ReadFile(webclient.Sources(), "locales/"+language+"/paste.json")
		if err == nil {
			err = json.Unmarshal(file, &messages)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range causes {
			message, ok := messages["paste."+c.name]
			var used []string
			for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
				used = append(used, match[1])
			}
			slices.Sort(used)
			if !ok || !slices.Equal(slices.Compact(used), slices.Sorted(slices.Values(c.args))) {
				t.Errorf("%s: paste.%s must be there once, and use just %v: %q", language, c.name, c.args, message)
			}
			delete(messages, "paste."+c.name)
		}
		for key := range messages {
			if key != "paste.line" && key != "paste.margin" {
				t.Errorf("%s: %s has no cause", language, key)
			}
		}
	}
}

func TestEveryCauseNamesEachArgumentOfItsEnglish(t *testing.T) {
	for _, c := range causes {
		if verbs := strings.Count(c.english, "%") - strings.Count(c.english, "%["); verbs != len(c.args) {
			t.Errorf("%s has %d verbs for %v", c.name, verbs, c.args)
		}
	}
}
