package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// An output is a file that a command may write, and what it may replace there.
type output struct {
	path      string
	replaces  func(old []byte) bool
	otherwise words.Phrase
}

func boardFile(path string) output { return output{path, isSavedBoard, words.NotASavedBoard} }

func drawnFile(path string) output { return output{path, render.Wrote, words.NotOurFile} }

// isSavedBoard reports a file that is just as --save writes one.
func isSavedBoard(file []byte) bool {
	const sizeFields = 2
	fields := strings.Fields(string(file))
	if len(fields) <= sizeFields {
		return false
	}
	rows := fields[sizeFields:]
	_, err := friends4block.Solution(len(rows), len(rows[0]), rows)
	return err == nil && string(file) == board.Sized(rows)
}

// pictureRefusal says why a post must not write one of its pictures, if it must not. One that
// is there already, with other content, has to belong to the post that is being replaced, and to no other.
func pictureRefusal(post, picture string, content []byte) error {
	if old, err := os.ReadFile(picture); err != nil || bytes.Equal(old, content) {
		return nil
	}
	own, err := os.Stat(post)
	if err != nil {
		return words.NotThisPostsPicture.With(picture)
	}
	dir, name := filepath.Split(picture)
	entries, _ := os.ReadDir(filepath.Clean(dir)) // then nothing could be written there either
	for _, entry := range entries {
		other, err := os.Stat(dir + entry.Name())
		isAnotherPost := err == nil && other.Mode().IsRegular() && !os.SameFile(own, other) && strings.EqualFold(filepath.Ext(entry.Name()), ".md")
		if !isAnotherPost {
			continue
		}
		if text, _ := os.ReadFile(dir + entry.Name()); render.Shows(text, name) {
			return words.NotThisPostsPicture.With(picture)
		}
	}
	return nil
}

// refusal says why the file must not be written, if it must not. It is asked
// before the work, and again before the write.
func (o output) refusal(inputs ...string) error {
	old, err := os.Stat(o.path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(o.path))
	}
	if err != nil {
		return fileError(o.path, err)
	} else if old == nil {
		return nil
	}
	for _, name := range inputs {
		if info, err := os.Stat(name); err == nil && os.SameFile(info, old) {
			return words.AlsoAnInput.With(o.path)
		}
	}
	if !old.Mode().IsRegular() || old.Mode()&0o200 == 0 {
		return words.NotWritable.With(o.path)
	}
	const largest = 256 << 20 // far above anything that f4b writes
	if old.Size() > largest {
		return o.otherwise.With(o.path)
	}
	content, err := os.ReadFile(o.path)
	if err != nil {
		return fileError(o.path, err)
	}
	if len(bytes.TrimSpace(content)) > 0 && !o.replaces(content) {
		return o.otherwise.With(o.path)
	}
	return nil
}

// write writes a whole file or leaves the old one as it is.
func (o output) write(content []byte) error {
	if err := o.refusal(); err != nil {
		return err
	}
	return writeAll(render.File{Name: o.path, Content: content})
}

// A pageable is one solution's report, or a group's.
type pageable interface {
	Page(io.Writer, words.Locale) error
}

// writePage writes a report to the file of -o.
func (c *console) writePage(path string, shown pageable) error {
	var page bytes.Buffer
	if err := shown.Page(&page, c.locale); err != nil {
		return err
	}
	return drawnFile(path).write(page.Bytes())
}

// writeGroup writes a group's report to the file of -o.
func (c *console) writeGroup(path string, group report.Group) error {
	if isPage(path) {
		return c.writePage(path, group)
	}
	return drawnFile(path).write(group.Markdown(c.locale))
}

func isPage(path string) bool { return strings.EqualFold(filepath.Ext(path), ".html") }

// reportRefusal is for the -o of a check.
func reportRefusal(path string, inputs ...string) error {
	if !isPage(path) && !strings.EqualFold(filepath.Ext(path), ".md") {
		return words.WantExtension.With(path, ".html, .md")
	}
	return drawnFile(path).refusal(inputs...)
}
