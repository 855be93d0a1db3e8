package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

const fallbackLanguage = "en"

// A Locale is one language's messages. English stands in for any that it lacks.
type Locale struct {
	Tag  string // such as "km"
	Name string // in the language itself

	localizer *i18n.Localizer
	messages  map[string]json.RawMessage
}

func (s *Site) loadLocales(sources fs.FS) error {
	names, err := stems(sources, "locales/*.json")
	if err != nil {
		return err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == fallbackLanguage })
	catalog := i18n.NewBundle(language.Make(fallbackLanguage))
	fallback := map[string]json.RawMessage{}
	var tags []language.Tag
	for _, name := range append([]string{fallbackLanguage}, names...) {
		file := "locales/" + name + ".json"
		content, err := fs.ReadFile(sources, file)
		if err != nil {
			return err
		}
		parsed, err := catalog.ParseMessageFileBytes(content, file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		locale := &Locale{Tag: name, localizer: i18n.NewLocalizer(catalog, name), messages: maps.Clone(fallback)}
		if err := json.Unmarshal(content, &locale.messages); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		if name == fallbackLanguage {
			for key, message := range locale.messages {
				fallback[key] = bytes.Clone(message)
			}
		}
		locale.Name = locale.T("language.name")
		s.locales = append(s.locales, locale)
		tags = append(tags, parsed.Tag)
	}
	s.matcher = language.NewMatcher(tags)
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

// script returns JavaScript that defines the messages which code may ask for:
// each group of keys, such as "daily.", with which one of its strings begins.
func (l *Locale) script(code []byte) ([]byte, error) {
	used := map[string]bool{}
	messages := map[string]json.RawMessage{}
	for key, message := range l.messages {
		group, _, _ := strings.Cut(key, ".")
		if _, known := used[group]; !known {
			used[group] = bytes.Contains(code, []byte(`"`+group+".")) || bytes.Contains(code, []byte("`"+group+"."))
		}
		if used[group] {
			messages[key] = message
		}
	}
	encoded, err := json.Marshal(messages)
	return append([]byte("globalThis.messages="), encoded...), err
}
