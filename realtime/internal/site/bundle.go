package site

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// entryFolder holds no files: the plugin makes up a script there for each page.
const entryFolder = "entry/"

// bundle returns base.css, PAGE.js for every page, and PAGE.css for those that have one.
func bundle(sources fs.FS, pages []string) (map[string][]byte, error) {
	entries := []api.EntryPoint{{InputPath: "styles/base.css", OutputPath: "base"}}
	for _, page := range pages {
		entries = append(entries, api.EntryPoint{InputPath: entryFolder + page + ".ts", OutputPath: page})
		if style := "styles/" + page + ".css"; exists(sources, style) {
			entries = append(entries, api.EntryPoint{InputPath: style, OutputPath: page})
		}
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: entries,
		Outdir:              "assets",
		Bundle:              true,
		Format:              api.FormatESModule,
		Charset:             api.CharsetUTF8,
		MinifyWhitespace:    true,
		MinifyIdentifiers:   true,
		MinifySyntax:        true,
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "123"},
			{Name: api.EngineFirefox, Version: "125"},
			{Name: api.EngineSafari, Version: "17.5"},
		},
		Plugins: []api.Plugin{readFrom(sources)},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	bundles := map[string][]byte{}
	for _, file := range result.OutputFiles {
		bundles[filepath.Base(file.Path)] = file.Contents
	}
	return bundles, nil
}

// readFrom makes esbuild read every file from sources and none from the disk.
func readFrom(sources fs.FS) api.Plugin {
	const namespace = "webclient"
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind == api.ResolveCSSURLToken {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		name := path.Join(path.Dir(args.Importer), args.Path)
		if path.Ext(name) == "" {
			name += ".ts"
		}
		return api.OnResolveResult{Path: name, Namespace: namespace}, nil
	}
	load := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		text, err := read(sources, args.Path)
		loader := api.LoaderTS
		if path.Ext(args.Path) == ".css" {
			loader = api.LoaderCSS
		}
		return api.OnLoadResult{Contents: &text, Loader: loader}, err
	}
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: namespace}, load)
	}}
}

func read(sources fs.FS, name string) (string, error) {
	page, isEntry := strings.CutPrefix(name, entryFolder)
	if !isEntry {
		content, err := fs.ReadFile(sources, name)
		return string(content), err
	}
	entry := `import "../src/site.ts";`
	if own := "src/pages/" + page; exists(sources, own) {
		entry += fmt.Sprintf("import %q;", "../"+own)
	}
	return entry, nil
}

func exists(sources fs.FS, name string) bool {
	_, err := fs.Stat(sources, name)
	return err == nil
}
