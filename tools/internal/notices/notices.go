// Package notices gathers the licences of all that goes into a build.
package notices

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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

// Of returns the licences of the font, of Go, of the modules that some packages
// link in, and in any other directories. It runs in the repository's root.
func Of(env []string, packages []string, dirs ...string) ([]byte, error) {
	const moduleDir = "{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}"
	modules, err := Go(env, append([]string{"list", "-deps", "-f", moduleDir}, packages...)...)
	if err != nil {
		return nil, err
	}
	root, err := Go(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, dir := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(dirs, strings.Split(modules, "\n"), []string{root, "internal/render/font"})))) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if name := strings.ToUpper(entry.Name()); strings.HasPrefix(name, "LICENSE") || name == "OFL.TXT" {
				text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
				if err != nil {
					return nil, err
				}
				all = fmt.Appendf(all, "\n==== %s ====\n\n%s", filepath.Base(dir), text)
			}
		}
	}
	return all, nil
}
