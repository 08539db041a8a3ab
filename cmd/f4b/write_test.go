package main

import (
	"os"
	"path/filepath"
	"testing"

	"friends4block/internal/render"
)

func TestAFailedWriteLeavesEveryFileAsItWas(t *testing.T) {
	// No file can be made in a folder that is not there, and none can take the place of a folder.
	for _, failing := range []string{"nowhere/post.md", "folder"} {
		dir := t.TempDir()
		os.MkdirAll(filepath.Join(dir, "folder", "within"), 0o777)
		os.WriteFile(filepath.Join(dir, "post-1.png"), []byte("old"), 0o666)
		var files []render.File
		for _, name := range []string{"post-1.png", "post-2.png", failing} {
			files = append(files, render.File{Name: filepath.Join(dir, name), Content: []byte("new")})
		}
		want := func(content string, entries int) {
			t.Helper()
			got, _ := os.ReadFile(files[0].Name)
			if left, _ := os.ReadDir(dir); string(got) != content || len(left) != entries {
				t.Errorf("%s: got %q, among %v", failing, got, left)
			}
		}
		if writeAll(files...) == nil {
			t.Errorf("%s was written", failing)
		}
		want("old", 2)
		if err := writeAll(files[:2]...); err != nil {
			t.Error(err)
		}
		want("new", 3)
	}
}
