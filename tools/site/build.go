package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"friends4block/internal/browser/page"
	"friends4block/internal/render"
	"friends4block/internal/words"
	"friends4block/tools/internal/notices"
)

const modules, coreCommand = "web/node_modules", "./cmd/f4b-wasm"

var forBrowsers = []string{"GOOS=js", "GOARCH=wasm"}

// withoutInlining keeps the download small. Only the engine, the runtime and the drawing of pictures are much the faster for inlining.
var withoutInlining = []string{
	"-gcflags=friends4block/...=-l", "-gcflags=friends4block/internal/bitboard=",
	"-gcflags=github.com/...=-l", "-gcflags=golang.org/x/text/...=-l",
	"-gcflags=archive/...=-l", "-gcflags=encoding/...=-l", "-gcflags=math/big=-l", "-gcflags=regexp/syntax=-l", "-gcflags=time=-l",
}

// A builder stops at its first failure, which it keeps.
type builder struct {
	err      error
	parts    map[string][]download
	commands []command
}

// A download is a file that the site fetches itself, to show progress and to cache it.
type download struct {
	Name string `json:"name"`
	URL  string `json:"url"`
	Size int    `json:"size"`
}

func build(withCommands bool) error {
	b := &builder{parts: map[string][]download{}, commands: []command{}}
	b.install()
	if b.err == nil {
		b.err = os.RemoveAll(out)
	}
	core := b.wasm(coreCommand)
	b.write("f4b.wasm", core)
	b.parts["core"] = []download{{"f4b.wasm", "f4b.wasm?v=" + digest(core), len(core)}}
	runtimes := b.runtimes()
	for _, r := range runtimes {
		b.part(r.name, b.downloadsOf(r))
	}
	if withCommands {
		b.writeCommands()
	}

	all := [][]byte{core, []byte(b.constants("", runtimes))}
	for _, pattern := range []string{"web/*.css", "web/*.js", "web/*.json", "web/src/*.ts", "web/src/*/*.ts", "internal/browser/*/*", browserDirs + "/*"} {
		sources, _ := filepath.Glob(pattern) // it is valid
		for _, name := range sources {
			all = append(all, b.read(name))
		}
	}
	version := digest(all...)
	b.bundle(version, runtimes)
	sandbox := sha256.Sum256(b.read("web/sandbox.js"))
	b.write("index.html", []byte(strings.NewReplacer("VERSION", version, "SANDBOX", base64.StdEncoding.EncodeToString(sandbox[:])).Replace(string(b.read("web/index.html")))))
	b.write("site.css", append([]byte(render.Colors()+page.Style()), b.read("web/site.css")...))
	b.writeNotices(runtimes)
	return b.err
}

// install runs npm unless what it installed is newer than the lock file.
func (b *builder) install() {
	lock, err := os.Stat("web/package-lock.json")
	if installed, missing := os.Stat(modules + "/.package-lock.json"); err == nil && (missing != nil || installed.ModTime().Before(lock.ModTime())) {
		cmd := exec.Command("npm", "ci", "--no-audit", "--no-fund")
		cmd.Dir, cmd.Stdout, cmd.Stderr = "web", os.Stderr, os.Stderr
		if err = cmd.Run(); err != nil {
			err = fmt.Errorf("npm ci, which needs Node.js from https://nodejs.org/: %w", err)
		}
	}
	b.err = err
}

func (b *builder) read(name string) (content []byte) {
	if b.err == nil {
		content, b.err = os.ReadFile(name)
	}
	return content
}

func (b *builder) write(name string, content []byte) {
	name = filepath.Join(out, name)
	if b.err == nil {
		b.err = errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, content, 0o666))
	}
}

func (b *builder) wasm(pkg string) []byte {
	built := filepath.Join(out, "built.wasm")
	defer os.Remove(built)
	if b.err == nil {
		build := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built}, withoutInlining...)
		_, b.err = notices.Go(forBrowsers, append(build, pkg)...)
	}
	return b.read(built)
}

// part writes a runtime's files to a folder named after their content. All but
// the scripts are gzipped here, since few hosts would do it for files so large.
func (b *builder) part(name string, files map[string][]byte) {
	names := slices.Sorted(maps.Keys(files))
	var contents [][]byte
	for _, file := range names {
		contents = append(contents, files[file])
	}
	dir := name + "-" + digest(contents...)
	for i, file := range names {
		if strings.HasSuffix(file, "js") {
			b.write(path.Join(dir, file), contents[i])
			continue
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		w.Write(contents[i]) // to memory
		w.Close()
		b.write(path.Join(dir, file+".gz"), packed.Bytes())
		b.parts[name] = append(b.parts[name], download{file, path.Join(dir, file+".gz"), packed.Len()})
	}
}

func digest(contents ...[]byte) string {
	hash := sha256.New()
	for _, content := range contents {
		hash.Write(content)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:5])
}

// constants returns BUILD, as internal/browser/worker/build.d.ts describes it.
func (b *builder) constants(version string, runtimes []runtime) string {
	labels := map[words.Locale]map[string]string{}
	for _, l := range []words.Locale{words.English, words.Korean} {
		labels[l] = l.SayAll(words.Labels)
		maps.Copy(labels[l], l.SayAll(words.SiteLabels))
	}
	sandboxed, shortLived := []string{}, []string{}
	for _, r := range runtimes {
		if r.Sandboxed {
			sandboxed = append(sandboxed, r.name)
		}
		if r.ShortLived {
			shortLived = append(shortLived, r.name)
		}
	}
	text, _ := json.Marshal(map[string]any{ // strings and numbers cannot fail
		"version": version, "labels": labels, "languages": languageMenu(), "parts": b.parts, "commands": b.commands,
		"sandboxed": sandboxed, "shortLived": shortLived,
		"example": string(b.read("web/example.py")), "sandbox": string(b.read("web/sandbox.js")),
	})
	return string(text)
}

func (b *builder) bundle(version string, runtimes []runtime) {
	var root string
	if b.err == nil {
		root, b.err = notices.Go(nil, "env", "GOROOT")
	}
	if b.err != nil {
		return
	}
	entries := []api.EntryPoint{{InputPath: "web/src/main.ts", OutputPath: "main"}, {InputPath: "web/src/core.ts", OutputPath: "core"}}
	for _, r := range runtimes {
		entries = append(entries, api.EntryPoint{InputPath: r.source, OutputPath: r.name})
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: entries, Outdir: out, Write: true, Bundle: true, Format: api.FormatESModule,
		Target:           api.ES2020, // so that an old browser gets as far as saying what it lacks
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: api.CharsetUTF8, LogLevel: api.LogLevelWarning,
		NodePaths: []string{modules}, Plugins: []api.Plugin{grammars},
		Alias:  map[string]string{"wasm_exec.js": filepath.Join(root, "lib", "wasm", "wasm_exec.js")},
		Define: map[string]string{"BUILD": b.constants(version, runtimes)},
	})
	if len(result.Errors) > 0 {
		b.err = errors.New("the scripts do not bundle")
	}
}
