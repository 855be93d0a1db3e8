package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nurikabe-race/nurikabe/webclient"
)

// maintained are the languages that must have every message. Others may lag behind, and fall back to English.
var maintained = []string{"en", "km"}

var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

// placeholders returns those of each message of a language.
func placeholders(t *testing.T, sources fs.FS, tag string) map[string][]string {
	t.Helper()
	files, _ := fs.Glob(sources, "locales/"+tag+"/*.json")
	var messages group
	for _, file := range files {
		content, err := fs.ReadFile(sources, file)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(content, &messages); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
	}
	found := map[string][]string{}
	for key, message := range messages {
		found[key] = slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(string(message), -1))))
	}
	return found
}

// checkTranslations compares each language with English. Faults fail the tests, and notes do not.
func checkTranslations(t *testing.T, sources fs.FS) (faults, notes []string) {
	t.Helper()
	english := placeholders(t, sources, fallbackLanguage)
	folders, _ := fs.Glob(sources, "locales/*")
	for _, folder := range folders {
		tag := path.Base(folder)
		gaps := &notes
		if slices.Contains(maintained, tag) {
			gaps = &faults
		}
		translated := placeholders(t, sources, tag)
		for key, want := range english {
			if got, ok := translated[key]; !ok {
				*gaps = append(*gaps, fmt.Sprintf("%s lacks %s", tag, key))
			} else if !slices.Equal(got, want) {
				faults = append(faults, fmt.Sprintf("%s: %s has the placeholders %v, want %v", tag, key, got, want))
			}
		}
		for key := range translated {
			if _, ok := english[key]; !ok {
				*gaps = append(*gaps, fmt.Sprintf("%s has %s, and English does not", tag, key))
			}
		}
	}
	slices.Sort(faults)
	slices.Sort(notes)
	return faults, notes
}

func TestTranslationsMatchEnglish(t *testing.T) {
	faults, notes := checkTranslations(t, webclient.Sources())
	for _, note := range notes {
		t.Log(note)
	}
	for _, fault := range faults {
		t.Error(fault)
	}
}

func TestOnlyAMaintainedLanguageMustBeComplete(t *testing.T) {
	faults, notes := checkTranslations(t, fstest.MapFS{
		"locales/en/a.json": {Data: []byte(`{"a.hello": "Hello, {{.name}}", "a.bye": "Bye"}`)},
		"locales/km/a.json": {Data: []byte(`{"a.hello": "{{.name}}"}`)},
		"locales/fr/a.json": {Data: []byte(`{"a.hello": "Salut, {{.nom}}", "a.old": "Vieux"}`)},
	})
	if want := []string{"fr: a.hello has the placeholders [{{.nom}}], want [{{.name}}]", "km lacks a.bye"}; !slices.Equal(faults, want) {
		t.Errorf("the faults are %q", faults)
	}
	if want := []string{"fr has a.old, and English does not", "fr lacks a.bye"}; !slices.Equal(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestPlaceholdersAreOnesThatTheBrowserCanFill(t *testing.T) {
	plain := regexp.MustCompile(`^\{\{\.\w+\}\}$`)
	for key, found := range placeholders(t, webclient.Sources(), fallbackLanguage) {
		if at := slices.IndexFunc(found, func(p string) bool { return !plain.MatchString(p) }); at >= 0 {
			t.Errorf("%s has the placeholder %s", key, found[at])
		}
	}
}

func TestEveryKeyInTheSourcesExists(t *testing.T) {
	english := placeholders(t, webclient.Sources(), fallbackLanguage)
	for _, key := range mentions(t, regexp.MustCompile(`\bt[ (]"([\w.-]+)"`)) {
		if _, ok := english[key]; !ok {
			t.Errorf("no message has the key %s", key)
		}
	}
}

// A module that relied on another's declaration would lose its words when that one is loaded later, or not at all.
func TestEachModuleDeclaresTheGroupsThatItUses(t *testing.T) {
	groups := build(t, nil).locales[0].groups
	key := regexp.MustCompile("[\"`]([a-z-]+)\\.([a-z0-9-]*)(\\$?)")
	for name, file := range sourcesWith(t, nil).(fstest.MapFS) {
		if !strings.HasSuffix(name, ".ts") {
			continue
		}
		code := strings.ReplaceAll(string(file.Data), "new Stored(`", "") // a key of the storage is no message
		for _, match := range key.FindAllStringSubmatch(code, -1) {
			messages, computed := groups[match[1]], match[3] != ""
			isKey := messages[match[1]+"."+match[2]] != nil || (computed && messages != nil)
			if declaration := fmt.Sprintf(`import "#messages/%s";`, match[1]); isKey && !strings.Contains(code, declaration) {
				t.Errorf("%s uses %s and lacks %s", name, match[0], declaration)
			}
		}
	}
}
