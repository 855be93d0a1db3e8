package site

import (
	"fmt"
	"html/template"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/nurikabe-race/nurikabe/engine/generator"
)

// functions are what templates may call.
func (s *Site) functions(locale *Locale) template.FuncMap {
	return template.FuncMap{
		"t":            locale.translate,
		"date":         locale.Date,
		"day":          locale.Day,
		"number":       locale.Number,
		"clock":        Clock,
		"asset":        s.AssetURL,
		"icon":         icon,
		"sprite":       s.sprite,
		"list":         func(items ...any) []any { return items },
		"sizes":        generator.Sizes,
		"difficulties": func() []string { return []string{"easy", "medium", "hard", "expert"} },
		"styles":       generator.Styles,
	}
}

func icon(name string) template.HTML {
	return template.HTML(fmt.Sprintf(`<svg class="icon" aria-hidden="true"><use href="#icon-%s"/></svg>`, template.HTMLEscapeString(name)))
}

// sprite returns the icons, for each page to hold. Firefox before 132 would not load them from a file under our policy.
func (s *Site) sprite() template.HTML {
	return template.HTML(strings.ReplaceAll(string(s.assets.files[s.assets.urls["icons.svg"]]), `id="`, `id="icon-`))
}

// Clock writes a duration such as 4:07 or 1:04:07.
func Clock(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func numberPrinter(tag language.Tag) *message.Printer {
	if tag == language.Khmer {
		// x/text has the data of CLDR 32, in which Khmer writes 10.000. Later versions, and browsers, write 10,000.
		tag = language.English
	}
	return message.NewPrinter(tag)
}

// Number writes a whole number as the language does, such as 10,000.
func (l *Locale) Number(n int) string { return l.printer.Sprintf("%d", n) }

// Date writes the UTC day of a moment, the day by which dailies and tables turn.
func (l *Locale) Date(moment time.Time) string {
	year, month, day := moment.UTC().Date()
	return l.T("language.date", "day", day, "month", l.T(fmt.Sprintf("language.month-%02d", month)), "year", year)
}

// Day is like Date for a day written as 2006-01-02.
func (l *Locale) Day(day string) (string, error) {
	moment, err := time.Parse(time.DateOnly, day)
	return l.Date(moment), err
}
