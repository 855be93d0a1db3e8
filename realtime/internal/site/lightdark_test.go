package site

import (
	"strings"
	"testing"
)

func TestLightDarkBecomesTwoSwitches(t *testing.T) {
	for css, want := range map[string]string{
		"a{color:red}":                          "a{color:red}",
		"light-dark(#fff,#000)":                 "var(--if-light,#fff) var(--if-dark,#000)",
		"light-dark(rgb(1,2,3),var(--a,red)) 0": "var(--if-light,rgb(1,2,3)) var(--if-dark,var(--a,red)) 0",
		"/* light-dark() */ light-dark(a,b),light-dark(c,d)": "/* light-dark() */ " +
			"var(--if-light,a) var(--if-dark,b),var(--if-light,c) var(--if-dark,d)",
	} {
		if got := lowerLightDark(css); got != want {
			t.Errorf("%s became %s, not %s", css, got, want)
		}
	}
}

// The browser tests' check of features leaves these to the bundler.
func TestStylesAreRewrittenForTheOldestBrowsers(t *testing.T) {
	s := build(t, map[string]string{
		"styles/extra.css": "a { color: light-dark(red, tan); b { mask: none; print-color-adjust: exact; user-select: none } }" +
			"@media (width >= 9em) { a { color: tan } }",
	})
	css := fetch(s, s.assets.urls["extra.css"]).Body.String()
	for _, want := range []string{"var(--if-dark", "a b{", "min-width:9em", "-webkit-mask:", "-webkit-print-color-adjust:", "-webkit-user-select:"} {
		if !strings.Contains(css, want) {
			t.Errorf("no %s in %s", want, css)
		}
	}
}
