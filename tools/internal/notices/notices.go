// Package notices gathers the licences of all that goes into a build.
package notices

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Go runs the go command, and returns what it prints.
func Go(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// A Notice is a licence's text, under a title that says whose it is.
type Notice struct {
	Title, Text string
}

// Format makes a NOTICES.txt. A text that several share appears once, under all their titles.
func Format(notices []Notice) []byte {
	var texts []string
	headings := map[string]string{}
	for _, n := range notices {
		text := strings.Trim(n.Text, "\r\n")
		if headings[text] == "" {
			texts = append(texts, text)
		}
		headings[text] += "==== " + n.Title + " ====\n"
	}
	var file []byte
	for _, text := range texts {
		file = fmt.Appendf(file, "%s\n%s\n\n", headings[text], text)
	}
	return file
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)([-_.]|$)`)

// InDir returns the licence files of one directory, with their names under title.
func InDir(title, dir string) ([]Notice, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var found []Notice
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || !licenceName.MatchString(name) || path.Ext(name) == ".go" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		found = append(found, Notice{path.Join(title, name), string(text)})
	}
	return found, nil
}

// OfCommands returns the licences of all that some Go commands link in or embed, the standard library included.
func OfCommands(env []string, commands ...string) ([]Notice, error) {
	listing, err := Go(env, append([]string{"list", "-deps", "-json=ImportPath,Module,EmbedFiles"}, commands...)...)
	if err != nil {
		return nil, err
	}
	goRoot, err := Go(env, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{}
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		maps.Copy(dirs, p.licenceDirs(goRoot))
	}
	var all []Notice
	for _, title := range slices.Sorted(maps.Keys(dirs)) {
		found, err := InDir(title, dirs[title])
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// A goPackage is a package as go list describes it.
type goPackage struct {
	ImportPath string
	Module     *struct{ Path, Dir string } // nil in the standard library
	EmbedFiles []string
}

// licenceDirs returns, by title, each directory from those of the package's files up to its
// project's root. Code taken from another project often has its licence in one between.
func (p goPackage) licenceDirs(goRoot string) map[string]string {
	project, root := "go", goRoot
	pkg := path.Join("src", p.ImportPath)
	if p.Module != nil {
		project, root = p.Module.Path, p.Module.Dir
		pkg = path.Join(".", strings.TrimPrefix(p.ImportPath, project))
	}
	used := []string{pkg}
	for _, file := range p.EmbedFiles {
		used = append(used, path.Join(pkg, path.Dir(file)))
	}
	dirs := map[string]string{project: root}
	for _, dir := range used {
		for ; dir != "."; dir = path.Dir(dir) {
			dirs[path.Join(project, dir)] = filepath.Join(root, dir)
		}
	}
	return dirs
}
