package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"friends4block/internal/lang/languages"
)

// browserDirs holds what each language needs in a browser.
const browserDirs = "internal/lang/*/browser"

// A runtime is an entry of a language's runtimes.json: a worker, whose source
// is the .ts file of its name, and what the site fetches for it.
type runtime struct {
	NPM       string   // the directory of Files, under node_modules
	Files     []string // to fetch
	Go        string   // or a Go command, fetched as NAME.wasm
	Sandboxed bool     // it runs in a frame without an origin, a new one for each solution
	// ShortLived is for one that makes a WebAssembly memory for each board. Chromium has room for
	// about 125 in all, and an idle worker never frees its old ones, so others would find none.
	ShortLived bool

	name, source string
}

func (b *builder) runtimes() (all []runtime) {
	lists, _ := filepath.Glob(browserDirs + "/runtimes.json") // the pattern is valid
	for _, list := range lists {
		var byName map[string]runtime
		text := b.read(list)
		if b.err == nil {
			b.err = json.Unmarshal(text, &byName)
		}
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			r := byName[name]
			r.name, r.source = name, filepath.Join(filepath.Dir(list), name+".ts")
			all = append(all, r)
		}
	}
	return all
}

// downloadsOf returns what the site fetches for a runtime.
func (b *builder) downloadsOf(r runtime) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range r.Files {
		files[name] = b.read(filepath.Join(modules, r.NPM, name))
	}
	if r.Go != "" {
		files[r.name+".wasm"] = b.wasm(r.Go)
	}
	return files
}

// A menuEntry is a language as internal/browser/worker/build.d.ts describes it.
type menuEntry struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Extension string `json:"extension"`
	Skeleton  string `json:"skeleton"`
	RunsHere  bool   `json:"runsHere"`
}

func languageMenu() (menu []menuEntry) {
	for _, l := range languages.Table {
		entry := menuEntry{ID: l.ID, Name: l.Name, Skeleton: l.Skeleton, RunsHere: l.OnSite}
		if l.Runs() {
			entry.Extension = l.Extensions[0]
		}
		menu = append(menu, entry)
	}
	return menu
}

// grammars makes the module "grammars" of every language's grammars.ts.
var grammars = api.Plugin{Name: "grammars", Setup: func(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "^grammars$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: "all", Namespace: "grammars"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "grammars"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		files, _ := filepath.Glob(browserDirs + "/grammars.ts") // the pattern is valid
		var imports, all string
		for i, file := range files {
			imports += fmt.Sprintf("import g%d from %q;\n", i, "./"+filepath.ToSlash(file))
			all += fmt.Sprintf("...g%d, ", i)
		}
		return api.OnLoadResult{Contents: new(imports + "export default {" + all + "};"), ResolveDir: "."}, nil
	})
}}
