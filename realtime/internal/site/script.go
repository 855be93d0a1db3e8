package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// A script is a page's code in one language. Each of its files is named VIEW~MODULE-HASH.js.
type script struct {
	URL     string
	Imports []string          // what it needs at once, which the page preloads
	files   map[string][]byte // by URL
}

// bundleScript makes one file of a page's code, and another for each module that it loads with import().
// Each page is bundled alone, since sharing code between pages would cut it into many small files.
func (s *Site) bundleScript(sources fs.FS, locale *Locale, page string) (script, error) {
	names := viewName(page, locale) + "~[name]-[hash]"
	result, err := bundle(api.BuildOptions{
		EntryPointsAdvanced: []api.EntryPoint{{InputPath: "#pages/" + page, OutputPath: "page"}},
		Format:              api.FormatESModule,
		Splitting:           true,
		EntryNames:          names,
		ChunkNames:          names,
		Metafile:            true,
	}, func(name string) (string, error) { return s.readModule(sources, locale, page, name) })
	if err != nil {
		return script{}, err
	}
	var meta struct {
		Outputs map[string]struct {
			EntryPoint string
			Imports    []struct{ Path, Kind string }
		}
	}
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return script{}, err
	}
	url := func(output string) string { return assetPath + filepath.Base(output) }
	built := script{files: map[string][]byte{}}
	for _, file := range result.OutputFiles {
		built.files[url(file.Path)] = file.Contents
	}
	for output, file := range meta.Outputs {
		if !strings.HasSuffix(file.EntryPoint, "#pages/"+page) {
			continue
		}
		built.URL = url(output)
		for _, imported := range file.Imports {
			if imported.Kind == "import-statement" {
				built.Imports = append(built.Imports, url(imported.Path))
			}
		}
	}
	return built, nil
}

// readModule returns a source file, or writes the module for a name that begins with "#".
func (s *Site) readModule(sources fs.FS, locale *Locale, page, name string) (string, error) {
	switch kind, item, _ := strings.Cut(name, "/"); kind {
	case "#pages":
		code := `import "src/site/site.ts";`
		own := "src/pages/" + item + ".ts"
		if _, err := fs.Stat(sources, own); err == nil {
			code += fmt.Sprintf("import %q;", own)
		}
		return code, nil
	case "#on-use":
		// esbuild makes a file for each set of importers. If every such module imports the whole page, all that
		// the page needs at once is one set, and so one file and not dozens.
		return fmt.Sprintf("import %q; export * from %q;", "#pages/"+page, item), nil
	case "#messages":
		messages, ok := locale.groups[item]
		if !ok {
			return "", fmt.Errorf("there is no locales/%s/%s.json", fallbackLanguage, item)
		}
		encoded, err := json.Marshal(messages)
		return fmt.Sprintf(`import {addMessages} from "src/lib/i18n.ts"; addMessages(%s);`, encoded), err
	case "#styles":
		url, ok := s.assets.urls[item+".css"]
		if !ok {
			return "", fmt.Errorf("there is no styles/%s.css", item)
		}
		// The rules join the page's last sheet, so they apply before the module runs. The policy forbids a <style>,
		// and Safari before 16.4 cannot construct a sheet. insertRule takes one rule, hence the @media around them.
		encoded, err := json.Marshal("@media all{" + string(s.assets.files[url]) + "}")
		return fmt.Sprintf(`const {sheet} = [...document.querySelectorAll("link[rel=stylesheet]")].pop();
			sheet.insertRule(%s, sheet.cssRules.length);`, encoded), err
	default:
		return readText(sources, name)
	}
}
