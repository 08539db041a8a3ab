package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"friends4block/internal/lang"
	"friends4block/internal/lang/languages"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A gathering is what the arguments of a check hold.
type gathering struct {
	paths  []string        // to check
	unrun  []report.Result // of files that could not be read, or may be solutions but are not run
	others int             // files of code that are neither

	walked []string // folders, by their paths without links
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isNotTheUsers reports a folder that is hidden, or holds libraries.
func isNotTheUsers(folder string) bool {
	return strings.HasPrefix(folder, ".") || folder == "node_modules" || folder == "site-packages"
}

// gather takes the files that are named, and this puzzle's among those in the folders that are.
func gather(args []string) (g gathering) {
	for _, arg := range args {
		if isDirectory(arg) {
			g.tree(arg)
		} else {
			g.paths = append(g.paths, arg)
		}
	}
	return g
}

// gatherChanged picks this puzzle's among a pull request's files, as among a folder's. It also counts those that are not there.
func gatherChanged(changed []string) (g gathering, deleted int) {
	for _, path := range changed {
		info, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			deleted++
		case isInASkippedFolder(path):
		case err == nil && info.IsDir(): // but a new link to a folder changes none of the files there
			g.tree(path)
		case languages.Table.MayHold(path):
			g.file(path)
		case err == nil && info.Mode().IsRegular():
			g.foreignFile(path)
		}
	}
	return g, deleted
}

// isInASkippedFolder reports a file that a search of the working directory would not come to.
func isInASkippedFolder(path string) bool {
	dir := filepath.Dir(path)
	return filepath.IsLocal(dir) && dir != "." && slices.ContainsFunc(strings.Split(dir, string(filepath.Separator)), isNotTheUsers)
}

// foreignFile lists a likely solution in a language such as C#, which a folder is not searched for.
// The author of a pull request would otherwise take our silence for a pass.
func (g *gathering) foreignFile(path string) {
	language := languages.Table.Named(strings.TrimPrefix(filepath.Ext(path), "."))
	if language == nil || language.Runs() {
		return
	}
	if lang.MayBeForThePuzzle(norm.NFC.String(path), source.ReadBeside(path)) {
		g.unrun = append(g.unrun, report.Skipped(path, words.NoDriver.With(filepath.Base(path), language.Name)))
	}
}

// tree searches a folder that was named.
func (g *gathering) tree(dir string) {
	g.walked = []string{withoutLinks(dir)}
	g.folder(dir)
}

func (g *gathering) folder(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		g.unreadable(dir, fileError(dir, err))
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		isLink := !entry.IsDir() && !entry.Type().IsRegular() && isDirectory(path) // to a folder; Windows has several sorts
		switch isFolder := entry.IsDir() || isLink; {
		case !isFolder && languages.Table.MayHold(path):
			g.file(path)
		case isFolder && !isNotTheUsers(entry.Name()) && (!isLink || g.mayFollow(path)):
			g.folder(path)
		}
	}
}

// mayFollow reports a link to a folder that is neither within one that is walked anyway, nor above it.
func (g *gathering) mayFollow(link string) bool {
	isWithin := func(inner, outer string) bool {
		relative, err := filepath.Rel(outer, inner)
		return err == nil && filepath.IsLocal(relative)
	}
	target := withoutLinks(link)
	for _, walked := range g.walked {
		if isWithin(target, walked) || isWithin(walked, target) {
			return false
		}
	}
	g.walked = append(g.walked, target)
	return true
}

func withoutLinks(path string) string {
	path, _ = filepath.Abs(path) // it fails only without a working directory
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (g *gathering) file(path string) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // reading a pipe would wait for ever
		g.unreadable(path, words.NotAFile.With(path))
		return
	}
	text, err := readSolution(path)
	if err != nil {
		g.unreadable(path, err)
		return
	}
	if render.Wrote([]byte(text)) { // a report or a post of ours, whose code is no member's
		return
	}
	absolute, _ := filepath.Abs(path)    // the puzzle's name may be above the folder
	absolute = norm.NFC.String(absolute) // macOS stores Hangul in pieces
	err = languages.Table.Recognise(absolute, text)
	switch doubt, isDoubt := errors.AsType[lang.Doubt](err); {
	case err == nil:
		g.paths = append(g.paths, path)
	case isDoubt:
		g.unrun = append(g.unrun, report.Skipped(path, doubt))
	case errors.Is(err, lang.ErrAnotherProblem):
		g.others++
	default:
		g.unreadable(path, err)
	}
}

func (g *gathering) unreadable(path string, err error) {
	g.unrun = append(g.unrun, report.Failed(path, nil, err))
}
