package report

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/lazy"
)

// names returns the folder that holds all the results, and a name for each. A file
// that was not run keeps its whole path below that folder, which the user needs to check it.
func (g Group) names() (folder string, names []string) {
	var all, members []path
	for _, r := range g.Results {
		p := path(strings.Split(filepath.ToSlash(filepath.Clean(cmp.Or(r.Path, "--exec"))), "/"))
		if all = append(all, p); r.Verdict != check.Skipped {
			members = append(members, p)
		}
	}
	if len(all) == 1 { // nothing shows which part is the member
		return "", []string{all[0].String()}
	}
	inFolder, usualDepth := sharedFolders(all), usualDepthOf(members)
	for i, p := range all {
		if g.Results[i].Verdict == check.Skipped || len(members) == 1 {
			names = append(names, p[inFolder:].String())
		} else {
			names = append(names, p.nameAmong(members, usualDepth))
		}
	}
	if inFolder > 0 {
		folder = all[0][:inFolder].String() + "/"
	}
	return folder, names
}

// A path is its folders, and then the file.
type path []string

func (p path) String() string { return strings.Join(p, "/") }

// shares returns how many parts two paths start with.
func (p path) shares(other path) (parts int) {
	for parts < min(len(p), len(other)) && p[parts] == other[parts] {
		parts++
	}
	return parts
}

// sharedFolders returns how many all the paths start with.
func sharedFolders(all []path) (folders int) {
	for i, p := range all {
		if own := p[:len(p)-1].shares(all[0]); i == 0 || own < folders {
			folders = own
		}
	}
	return folders
}

// forks returns the depths at which other paths part from this one.
func (p path) forks(all []path) (depths []int) {
	for _, other := range all {
		if !slices.Equal(p, other) {
			depths = append(depths, p.shares(other))
		}
	}
	return depths
}

// usualDepthOf returns the depth by which most paths have parted from all the others.
func usualDepthOf(all []path) int {
	if all == nil {
		return 0
	}
	var lastForks []int
	for _, p := range all {
		lastForks = append(lastForks, slices.Max(append(p.forks(all), 0)))
	}
	slices.Sort(lastForks)
	return lastForks[len(lastForks)/2]
}

// nameAmong keeps the parts at which a path forks from the others: kim/x/a.py beside lee/x/a.py is "kim".
// Down to the usual depth, it also keeps any that some paths lack: beside week1/kim/a.py and
// week1/lee/a.py, week2/park/a.py is "week2/park", though "week2" would tell it apart.
func (p path) nameAmong(all []path, usualDepth int) string {
	forks := p.forks(all)
	var kept path
	for depth, part := range p {
		someLackIt := slices.ContainsFunc(all, func(other path) bool { return !slices.Contains(other, part) })
		if slices.Contains(forks, depth) || depth <= usualDepth && someLackIt {
			if depth == len(p)-1 {
				part = ownPartOf(part, all)
			}
			kept = append(kept, part)
		}
	}
	if kept == nil { // they are all one file
		return p[len(p)-1]
	}
	return kept.String()
}

// A word of a file's name has the signs that follow it.
var word = lazy.Regexp(`[^-_ ]+[-_ ]*|[-_ ]+`)

// ownPartOf drops the words that all the files' names start or end with: 17679_kim.py beside 17679_lee.js is "kim.py".
func ownPartOf(name string, all []path) string {
	wordsOf := func(name string) []string {
		return word().FindAllString(strings.TrimSuffix(name, filepath.Ext(name)), -1)
	}
	backwards := func(words []string) path {
		slices.Reverse(words)
		return words
	}
	own := wordsOf(name)
	atStart, atEnd := len(own), len(own)
	for _, other := range all {
		file := other[len(other)-1]
		atStart = min(atStart, path(own).shares(wordsOf(file)))
		atEnd = min(atEnd, backwards(wordsOf(name)).shares(backwards(wordsOf(file))))
	}
	kept := own[atStart:max(atStart, len(own)-atEnd)]
	return cmp.Or(strings.TrimRight(strings.Join(kept, ""), "-_ "), "*") + filepath.Ext(name)
}
