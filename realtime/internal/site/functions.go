package site

import (
	"fmt"
	"html/template"
)

// functions are what templates may call.
func (s *Site) functions(locale *Locale) template.FuncMap {
	return template.FuncMap{
		"t":            locale.translate,
		"asset":        s.AssetURL,
		"icon":         s.icon,
		"sizes":        func() []int { return []int{6, 8, 10, 12, 15, 20} },
		"difficulties": func() []string { return []string{"easy", "medium", "hard"} },
	}
}

func (s *Site) icon(name string) template.HTML {
	href := template.HTMLEscapeString(s.assets.urls["icons.svg"] + "#" + name)
	return template.HTML(fmt.Sprintf(`<svg class="icon" aria-hidden="true"><use href="%s"/></svg>`, href))
}
