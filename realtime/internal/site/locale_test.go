package site

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/webclient"
)

func TestTheLanguageIsTheCookiesOrElseTheBrowsers(t *testing.T) {
	s := build(t, nil)
	for _, c := range []struct{ accept, cookie, want string }{
		{"", "", "en"},
		{"km-KH,km;q=0.9,en;q=0.8", "", "km"},
		{"en-US,en;q=0.9,km;q=0.8", "", "en"},
		{"tlh, km;q=0.5", "", "km"},
		{"tlh", "", "en"},
		{";;;q=x,,\xff", "", "en"},
		{"km", "nurikabe_lang=en", "en"},
		{"en", "nurikabe_lang=km", "km"},
		{"km", "nurikabe_lang=../xx", "km"},
	} {
		if got := s.Locale(request("/", "Accept-Language", c.accept, "Cookie", c.cookie)).Tag; got != c.want {
			t.Errorf("Accept-Language %q with cookie %q gave %s, want %s", c.accept, c.cookie, got, c.want)
		}
	}
}

func TestAddingALanguageIsAddingAFolder(t *testing.T) {
	s := build(t, map[string]string{
		"locales/pt-BR/language.json": `{"language.name": "Português", "language.thousands": "."}`,
		"locales/pt-BR/nav.json":      `{"nav.new-game": "Novo jogo"}`,
		"locales/pt-BR/tutorial.json": `{"tutorial.done": "Resolvido!"}`,
	})
	if !strings.Contains(render(t, s, Page{Name: "learn"}), `lang="pt-BR" aria-pressed="false">Português<`) {
		t.Error("the English page does not offer the language")
	}
	page := render(t, s, Page{Name: "learn"}, "Accept-Language", "pt")
	script := fetch(s, s.assets.urls["learn.pt-BR.js"]).Body.String()
	for _, want := range []string{`<html lang="pt-BR"`, "Novo jogo", "10.000", "How to play", s.assets.urls["learn.pt-BR.js"]} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	for _, want := range []string{"Resolvido!", "Over to you"} {
		if !strings.Contains(script, want) {
			t.Errorf("the page's messages lack %q", want)
		}
	}
	if english := fetch(s, s.assets.urls["learn.en.js"]).Body.String(); strings.Contains(english, "Resolvido!") {
		t.Error("the new language leaked into English")
	}
}

func TestAPageGetsOnlyTheMessagesOfItsCode(t *testing.T) {
	s := build(t, nil)
	script := fetch(s, s.assets.urls["learn.en.js"]).Body.String()
	for key, want := range map[string]bool{"tutorial.wall": true, "board.sea": true, "learn.rules": false, "daily.start": false} {
		if strings.Contains(script, `"`+key+`"`) != want {
			t.Errorf("the learn page's script holds %s: %v", key, !want)
		}
	}
}

var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

// placeholders returns those of each message in a language's file.
func placeholders(t *testing.T, tag string) map[string][]string {
	t.Helper()
	files, _ := fs.Glob(webclient.Sources(), "locales/"+tag+"/*.json")
	var messages map[string]json.RawMessage
	for _, file := range files {
		content, err := fs.ReadFile(webclient.Sources(), file)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(content, &messages); err != nil {
			t.Fatal(err)
		}
	}
	found := map[string][]string{}
	for key, message := range messages {
		found[key] = slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(string(message), -1))))
	}
	return found
}

func TestTranslationsMatchEnglish(t *testing.T) {
	english := placeholders(t, fallbackLanguage)
	for _, locale := range build(t, nil).locales[1:] {
		translated := placeholders(t, locale.Tag)
		for key, want := range english {
			if got, ok := translated[key]; !ok {
				t.Errorf("%s lacks %s", locale.Tag, key)
			} else if !slices.Equal(got, want) {
				t.Errorf("%s: %s has the placeholders %v, want %v", locale.Tag, key, got, want)
			}
		}
		for key := range translated {
			if _, ok := english[key]; !ok {
				t.Errorf("%s has %s, and English does not", locale.Tag, key)
			}
		}
	}
}

func TestPlaceholdersAreOnesThatTheBrowserCanFill(t *testing.T) {
	plain := regexp.MustCompile(`^\{\{\.\w+\}\}$`)
	for key, found := range placeholders(t, fallbackLanguage) {
		if at := slices.IndexFunc(found, func(p string) bool { return !plain.MatchString(p) }); at >= 0 {
			t.Errorf("%s has the placeholder %s", key, found[at])
		}
	}
}

func TestEveryKeyInTheSourcesExists(t *testing.T) {
	english := placeholders(t, fallbackLanguage)
	for _, key := range mentions(t, regexp.MustCompile(`\bt[ (]"([\w.-]+)"`)) {
		if _, ok := english[key]; !ok {
			t.Errorf("no message has the key %s", key)
		}
	}
}

func TestFormats(t *testing.T) {
	s := build(t, nil)
	english, khmer := s.Locale(request("/")), s.Locale(request("/", "Accept-Language", "km"))
	newYearInAsia := time.Date(2027, 1, 1, 6, 0, 0, 0, time.FixedZone("", 7*3600))
	for _, c := range [][2]string{
		{Clock(0), "0:00"},
		{Clock(247), "4:07"},
		{Clock(3600), "1:00:00"},
		{english.Number(999), "999"},
		{english.Number(1234567), "1,234,567"},
		{english.Number(-200), "-200"},
		{english.Date(newYearInAsia), "31 December 2026"},
		{khmer.Date(newYearInAsia), "31 ធ្នូ 2026"},
		{english.T("profile.chart", "count", 1, "fastest", "0:09"), "One solve so far, in 0:09."},
		{english.T("preview.invitation", "name", "{{.name}}"), "{{.name}} invites you to a race"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
