package notices

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestFormatKeepsOneCopyOfASharedText(t *testing.T) {
	got := string(Format([]Notice{{"a", "MIT\n"}, {"b", "  BSD\n"}, {"c", "\nMIT"}}))
	const want = "==== a ====\n==== c ====\n\nMIT\n\n==== b ====\n\n  BSD\n\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOfCommandsFindsTheLicencesOfWhatIsLinked(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"LICENSE":          "above the modules",
		"app/go.mod":       "module app\ngo 1.26\nrequire a.test/lib v0.0.0\nreplace a.test/lib => ../lib",
		"app/main.go":      "package main\nimport (_ `embed`; _ `a.test/lib/taken/hash`)\n//go:embed font/a.otf\nvar font string",
		"app/notice.go":    "package main",
		"app/LICENSE":      "own",
		"app/font/a.otf":   "",
		"app/font/OFL.txt": "embedded",

		"lib/go.mod":                 "module a.test/lib",
		"lib/LICENSE.md":             "root",
		"lib/taken/COPYING":          "between",
		"lib/taken/hash/hash.go":     "package hash",
		"lib/taken/hash/LICENSE-MIT": "nested",
		"lib/unused/unused.go":       "package unused",
		"lib/unused/LICENSE":         "not linked",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir + "/app")

	got, err := OfCommands(nil, ".")
	if err != nil {
		t.Fatal(err)
	}
	got = slices.DeleteFunc(got, func(n Notice) bool { return strings.HasPrefix(n.Title, "go/") })
	want := []Notice{
		{"a.test/lib/LICENSE.md", "root"},
		{"a.test/lib/taken/COPYING", "between"},
		{"a.test/lib/taken/hash/LICENSE-MIT", "nested"},
		{"app/LICENSE", "own"},
		{"app/font/OFL.txt", "embedded"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOfCommandsLooksInGosVendoredTree(t *testing.T) {
	found, err := OfCommands(nil, "net")
	if err != nil {
		t.Fatal(err)
	}
	const want = "go/src/vendor/golang.org/x/net/LICENSE"
	if !slices.ContainsFunc(found, func(n Notice) bool { return n.Title == want }) {
		t.Errorf("no %s", want)
	}
}
