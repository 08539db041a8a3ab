package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"friends4block/tools/internal/notices"
)

// inProject moves to a project with a package that has its licence,
// and one that has none but whose version 1.0.0 has a list.
func inProject(t *testing.T, lock string) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"web/package-lock.json":                    {Data: []byte(lock)},
		"web/node_modules/licensed/LICENSE":        {Data: []byte("its own")},
		"web/node_modules/@a/bare/index.js":        {},
		"tools/licences/packages/a-bare-1.0.0.txt": {Data: []byte("our list")},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func TestEachShippedPackageHasANotice(t *testing.T) {
	inProject(t, `{"packages": {
		"": {},
		"node_modules/@a/bare": {"version": "1.0.0"},
		"node_modules/licensed": {"version": "1.0.0"},
		"node_modules/tester": {"version": "1.0.0", "dev": true}
	}}`)
	var b builder
	got := b.npmNotices()
	want := []notices.Notice{{Title: "@a/bare", Text: "our list"}, {Title: "licensed/LICENSE", Text: "its own"}}
	if b.err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, b.err, want)
	}
}

func TestAnUpgradeWithoutAListStopsTheBuild(t *testing.T) {
	inProject(t, `{"packages": {
		"node_modules/@a/bare": {"version": "2.0.0"},
		"node_modules/licensed": {"version": "1.0.0"}
	}}`)
	var b builder
	b.npmNotices()
	if b.err == nil || !strings.Contains(b.err.Error(), "a-bare-2.0.0.txt") {
		t.Errorf("got %v, want an error that names the missing list", b.err)
	}
}

func TestListsAndTextsAgree(t *testing.T) {
	t.Chdir("../..")
	var b builder
	reference := regexp.MustCompile(`\[(.+?)\]`)
	listed := map[string]bool{}
	lists, _ := filepath.Glob(licencesDir + "/packages/*") // the pattern is valid
	for _, list := range lists {
		for _, match := range reference.FindAllStringSubmatch(string(b.read(list)), -1) {
			listed[match[1]] = true
		}
	}
	texts := b.keptTexts()
	if b.err != nil || len(texts) == 0 {
		t.Fatalf("read %d texts: %v", len(texts), b.err)
	}
	for _, text := range texts {
		if !listed[text.Title] {
			t.Errorf("no list refers to the text %s", text.Title)
		}
		delete(listed, text.Title)
	}
	for title := range listed {
		t.Errorf("a list refers to %s, which has no text", title)
	}
}
