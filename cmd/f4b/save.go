package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"friends4block/internal/charset"
	"friends4block/internal/input"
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

func boardFile(path string) output { return output{path, holdsJustBoards, words.NotJustBoards} }

func drawnFile(path string) output { return output{path, render.Wrote, words.NotOurFile} }

// holdsJustBoards reports that every letter in a file is a block, or a key of gen's JSON.
func holdsJustBoards(file []byte) bool {
	letters := func(text string) (n int) {
		for _, r := range text {
			if unicode.IsLetter(r) {
				n++
			}
		}
		return n
	}
	keys := regexp.MustCompile(`"(m|n|board|removed|rounds|answer)":`)
	left := letters(keys.ReplaceAllString(charset.Decode(file), ""))
	err := input.Read(input.Source{Reader: bytes.NewReader(file)}, func(b input.Board) error {
		left -= letters(strings.Join(b.Rows, ""))
		return nil
	})
	return err == nil && left == 0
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
	target, err := filepath.EvalSymlinks(o.path)
	if err != nil {
		target = o.path
	}
	old, _ := os.Stat(target)

	// Ctrl-C waits the moment that this takes, rather than leave a file behind.
	held := make(chan os.Signal, 1)
	signal.Notify(held, stopSignals...)
	defer signal.Stop(held)

	temp := filepath.Join(filepath.Dir(target), ".f4b-"+rand.Text())
	defer os.Remove(temp)
	err = os.WriteFile(temp, content, 0o666)
	if err == nil && old != nil {
		err = os.Chmod(temp, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, target)
	}
	if err != nil {
		return fileError(o.path, err)
	}
	return nil
}

// writePage writes a view to the file of -o.
func (c *console) writePage(path string, view report.View) error {
	var page bytes.Buffer
	if err := view.Page(&page, c.locale); err != nil {
		return err
	}
	return drawnFile(path).write(page.Bytes())
}

// pageRefusal is for a -o that takes only a page.
func pageRefusal(path string, inputs ...string) error {
	if !strings.EqualFold(filepath.Ext(path), ".html") {
		return words.WantExtension.With(path, ".html")
	}
	return drawnFile(path).refusal(inputs...)
}
