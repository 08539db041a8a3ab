package report

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/check"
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
	inFolder, usualDepth := sharedFolders(all), usualDepthOf(members)
	for i, p := range all {
		if g.Results[i].Verdict == check.Skipped {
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
	if len(all) < 2 {
		return 0
	}
	var lastForks []int
	for _, p := range all {
		lastForks = append(lastForks, slices.Max(append(p.forks(all), 0)))
	}
	slices.Sort(lastForks)
	return lastForks[len(lastForks)/2]
}

// nameAmong keeps the parts that tell a path from the others. Down to the usual depth,
// it also keeps any that not all of them have: week2/kim is still kim's, even if no one else did week 2.
func (p path) nameAmong(all []path, usualDepth int) string {
	forks := p.forks(all)
	var kept path
	for depth, part := range p {
		someLackIt := slices.ContainsFunc(all, func(other path) bool { return !slices.Contains(other, part) })
		if slices.Contains(forks, depth) || depth <= usualDepth && someLackIt {
			kept = append(kept, part)
		}
	}
	if kept == nil { // it is the only one
		return p[len(p)-1]
	}
	return kept.String()
}
