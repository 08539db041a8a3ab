package lang

import (
	"path/filepath"
	"slices"

	"friends4block/internal/source"
)

// mostNeeds bounds the files that are looked at.
const mostNeeds = 500

// Needs returns the paths of the user's other files that a solution in the directory home
// may use. Some are not there: to make one is a change too.
func (s *Solution) Needs(home string) (paths []string) {
	if s.Language.Imports == nil {
		return nil
	}
	add := func(text, dir string) {
		for _, path := range s.Language.Imports(text, dir, home) {
			if len(paths) < mostNeeds && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	add(s.Text, home)
	for i := 0; i < len(paths); i++ {
		add(source.ReadBeside(paths[i]), filepath.Dir(paths[i]))
	}
	return paths
}
