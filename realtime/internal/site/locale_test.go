package site

import (
	"strings"
	"testing"
	"time"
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
		"locales/pt-BR/language.json": `{"language.name": "Português"}`,
		"locales/pt-BR/nav.json":      `{"nav.new-game": "Novo jogo"}`,
		"locales/pt-BR/tutorial.json": `{"tutorial.done": "Resolvido!"}`,
	})
	if !strings.Contains(render(t, s, Page{Name: "learn"}), `lang="pt-BR" aria-pressed="false">Português<`) {
		t.Error("the English page does not offer the language")
	}
	page := render(t, s, Page{Name: "learn"}, "Accept-Language", "pt")
	script := loadedAtOnce(t, s, "learn.pt-BR")
	for _, want := range []string{`<html lang="pt-BR"`, "Novo jogo", "10.000", "How to play", scriptOf(t, s, "learn.pt-BR").URL} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	for _, want := range []string{"Resolvido!", "Over to you"} {
		if !strings.Contains(script, want) {
			t.Errorf("the page's messages lack %q", want)
		}
	}
	if english := loadedAtOnce(t, s, "learn.en"); strings.Contains(english, "Resolvido!") {
		t.Error("the new language leaked into English")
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
		{khmer.Number(10000), "10,000"},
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
