package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const fallbackLanguage = "en"

// A Locale is one language's messages. English stands in for any that it lacks.
type Locale struct {
	Tag  string // such as "km"
	Name string // in the language itself

	localizer *i18n.Localizer
	printer   *message.Printer
	groups    map[string]group // by name, for scripts
}

// A group is one file of a language: the messages whose keys begin with the file's name and a dot.
type group map[string]json.RawMessage

func (s *Site) loadLocales(sources fs.FS) error {
	folders, err := fs.ReadDir(sources, "locales")
	if err != nil {
		return err
	}
	names := []string{fallbackLanguage}
	for _, folder := range folders {
		if folder.Name() != fallbackLanguage {
			names = append(names, folder.Name())
		}
	}
	catalog := i18n.NewBundle(language.Make(fallbackLanguage))
	var tags []language.Tag
	for _, name := range names {
		tag, err := language.Parse(name)
		if err != nil {
			return fmt.Errorf("locales/%s is not a folder named by a language tag: %w", name, err)
		}
		locale := &Locale{Tag: name, localizer: i18n.NewLocalizer(catalog, name), printer: numberPrinter(tag), groups: map[string]group{}}
		if name != fallbackLanguage {
			for name, english := range s.locales[0].groups {
				locale.groups[name] = maps.Clone(english)
			}
		}
		if err := locale.load(sources, catalog); err != nil {
			return err
		}
		locale.Name = locale.T("language.name")
		s.locales = append(s.locales, locale)
		tags = append(tags, tag)
	}
	s.matcher = language.NewMatcher(tags)
	return nil
}

// load reads the language's folder, which has a file for each group of messages.
func (l *Locale) load(sources fs.FS, catalog *i18n.Bundle) error {
	files, err := fs.Glob(sources, "locales/"+l.Tag+"/*.json")
	if err != nil {
		return err
	}
	for _, file := range files {
		content, err := fs.ReadFile(sources, file)
		if err != nil {
			return err
		}
		var messages group
		if err := json.Unmarshal(content, &messages); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		// go-i18n takes the language from the name that it is given.
		if _, err := catalog.ParseMessageFileBytes(content, l.Tag+".json"); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		name := strings.TrimSuffix(path.Base(file), ".json")
		if l.groups[name] == nil {
			l.groups[name] = group{}
		}
		for key, text := range messages {
			if !strings.HasPrefix(key, name+".") {
				return fmt.Errorf("%s: the key %q does not begin with %q", file, key, name+".")
			}
			l.groups[name][key] = text
		}
	}
	return nil
}

// Locale returns the language that the visitor chose, or else the one their browser prefers.
func (s *Site) Locale(r *http.Request) *Locale {
	chosen := cookie(r, languageCookie)
	for _, locale := range s.locales {
		if locale.Tag == chosen {
			return locale
		}
	}
	_, index := language.MatchStrings(s.matcher, r.Header.Get("Accept-Language"))
	return s.locales[index]
}

// T returns a message, given the names and values of its placeholders in turn.
// The one named "count" picks the plural form. An unknown key comes back as it is.
func (l *Locale) T(key string, params ...any) string {
	text, err := l.translate(key, params...)
	if err != nil {
		return key
	}
	return text
}

func (l *Locale) translate(key string, params ...any) (string, error) {
	data := map[string]any{}
	for i := 0; i+1 < len(params); i += 2 {
		data[fmt.Sprint(params[i])] = params[i+1]
	}
	text, err := l.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: data, PluralCount: data["count"]})
	if text != "" {
		// go-i18n reports an error beside the text when it falls back to English or to the "other" form.
		return text, nil
	}
	return "", err
}
