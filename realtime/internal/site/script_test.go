package site

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestAPageGetsOnlyTheMessagesThatItsCodeDeclares(t *testing.T) {
	s := build(t, nil)
	code := loadedAtOnce(t, s, "learn.en")
	for key, want := range map[string]bool{"tutorial.wall": true, "board.sea": true, "learn.rules": false, "daily.start": false} {
		if strings.Contains(code, `"`+key+`"`) != want {
			t.Errorf("the learn page's script holds %s: %v", key, !want)
		}
	}
}

func TestANodeServesTheScriptOfAPageThatAnotherRendered(t *testing.T) {
	url := scriptOf(t, build(t, nil), "learn.km").URL
	if w := fetch(build(t, map[string]string{}), url); w.Code != http.StatusOK {
		t.Errorf("a node with the same sources answers %d", w.Code)
	}
	changed := build(t, map[string]string{"locales/km/tutorial.json": `{"tutorial.done": "!"}`})
	if w := fetch(changed, url); w.Code != http.StatusNotFound {
		t.Errorf("a node with other messages answers %d", w.Code)
	}
}

func scriptOf(t *testing.T, s *Site, view string) script {
	t.Helper()
	v, err := s.views[view]()
	if err != nil {
		t.Fatal(err)
	}
	return v.script
}

func loadedAtOnce(t *testing.T, s *Site, view string) string {
	t.Helper()
	script := scriptOf(t, s, view)
	code := fetch(s, script.URL).Body.String()
	for _, url := range script.Imports {
		code += fetch(s, url).Body.String()
	}
	return code
}

func TestAModuleLoadedOnUseBringsItsMessagesAndStyles(t *testing.T) {
	s := build(t, map[string]string{
		"src/pages/learn.ts":    `document.onclick = () => import("../extra.ts");`,
		"src/extra.ts":          `import {t} from "./lib/i18n.ts"; import "#messages/extra"; import "#styles/extra"; alert(t("extra.hello"));`,
		"styles/extra.css":      ".extra { color: red }",
		"locales/en/extra.json": `{"extra.hello": "Ahoy"}`,
		"locales/km/extra.json": `{"extra.hello": "សួស្ដី"}`,
	})
	for language, hello := range map[string]string{"en": "Ahoy", "km": "សួស្ដី"} {
		first := loadedAtOnce(t, s, "learn."+language)
		name := regexp.MustCompile(`import\("\./(learn\.\w+~extra-\w{8}\.js)"\)`).FindStringSubmatch(first)
		if name == nil {
			t.Fatalf("%s: the page's script imports no hashed file:\n%s", language, first)
		}
		later := fetch(s, assetPath+name[1]).Body.String()
		for _, part := range []string{hello, ".extra{color:red}"} {
			if strings.Contains(first, part) || !strings.Contains(later, part) {
				t.Errorf("%s: %q is not in the later file alone:\n%s", language, part, later)
			}
		}
		// The two share i18n.ts, which must be loaded once, and without waiting for the page's script.
		shared := scriptOf(t, s, "learn."+language).Imports
		page := render(t, s, Page{Name: "learn"}, "Accept-Language", language)
		if len(shared) != 1 || fetch(s, shared[0]).Code != http.StatusOK || !strings.Contains(page, `"modulepreload" href="`+shared[0]) {
			t.Errorf("%s: the shared files %v are not preloaded", language, shared)
		}
	}
}

func TestTheGamePageNeedsOneSharedFileHoweverManyModulesItLoadsOnUse(t *testing.T) {
	if script := scriptOf(t, build(t, nil), "game.en"); len(script.Imports) != 1 || len(script.files) < 5 {
		t.Errorf("of its %d files, the page loads %v at once", len(script.files), script.Imports)
	}
}
