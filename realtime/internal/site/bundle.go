package site

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundleStyles adds each styles/NAME.css as an asset, with all that it imports.
func (s *Site) bundleStyles(sources fs.FS) error {
	entries, err := fs.Glob(sources, "styles/*.css")
	if err != nil {
		return err
	}
	result, err := bundle(api.BuildOptions{EntryPoints: entries, EntryNames: "[name]"}, func(name string) (string, error) {
		css, err := readText(sources, name)
		return lowerLightDark(css), err
	})
	for _, file := range result.OutputFiles {
		s.assets.add(filepath.Base(file.Path), file.Contents)
	}
	return err
}

// bundle runs esbuild, which gets every file from read and none from the disk.
func bundle(options api.BuildOptions, read func(name string) (string, error)) (api.BuildResult, error) {
	options.Outdir = "assets"
	options.Bundle = true
	options.Charset = api.CharsetUTF8
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	// esbuild rewrites only syntax. The browser tests check the other features against the same versions.
	options.Engines = []api.Engine{
		{Name: api.EngineChrome, Version: "100"},
		{Name: api.EngineFirefox, Version: "115"},
		{Name: api.EngineSafari, Version: "15.4"},
		{Name: api.EngineIOS, Version: "15.4"},
	}
	options.Plugins = []api.Plugin{readWith(read)}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return result, errors.New(strings.Join(messages, ""))
	}
	return result, nil
}

func readWith(read func(name string) (string, error)) api.Plugin {
	const namespace = "webclient"
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind == api.ResolveCSSURLToken {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		name := args.Path
		if strings.HasPrefix(name, ".") {
			name = path.Join(path.Dir(args.Importer), name)
		}
		if args.Kind == api.ResolveJSDynamicImport {
			name = "#on-use/" + name
		}
		if path.Ext(name) == ".css" && args.Kind != api.ResolveEntryPoint && args.Kind != api.ResolveCSSImportRule {
			return api.OnResolveResult{}, errors.New(`a script gets styles/NAME.css by import "#styles/NAME"`)
		}
		return api.OnResolveResult{Path: name, Namespace: namespace}, nil
	}
	load := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		text, err := read(args.Path)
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

func readText(sources fs.FS, name string) (string, error) {
	content, err := fs.ReadFile(sources, name)
	return string(content), err
}
