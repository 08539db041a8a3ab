package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/tools/internal/notices"
)

// licencesDir makes up for the npm packages that have no licence file. Its README says how.
const licencesDir = "tools/licences"

func (b *builder) writeNotices(runtimes []runtime) {
	commands := []string{coreCommand}
	for _, r := range runtimes {
		if r.Go != "" {
			commands = append(commands, r.Go)
		}
	}
	var ofGo []notices.Notice
	if b.err == nil {
		ofGo, b.err = notices.OfCommands(forBrowsers, commands...)
	}
	b.write("NOTICES.txt", notices.Format(slices.Concat(ofGo, b.npmNotices(), b.keptTexts())))
}

// npmNotices returns the licences of the packages that the site is built from.
func (b *builder) npmNotices() (all []notices.Notice) {
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if text := b.read("web/package-lock.json"); b.err == nil {
		b.err = json.Unmarshal(text, &lock)
	}
	for _, dir := range slices.Sorted(maps.Keys(lock.Packages)) {
		if p := lock.Packages[dir]; b.err == nil && dir != "" && !p.Dev {
			var found []notices.Notice
			found, b.err = packageNotices(strings.TrimPrefix(dir, "node_modules/"), p.Version)
			all = append(all, found...)
		}
	}
	return all
}

// packageNotices returns a package's licence files, or else our list of what it contains.
// A list holds for one version, since the next may have other projects compiled in.
func packageNotices(name, version string) ([]notices.Notice, error) {
	own, err := notices.InDir(name, filepath.Join(modules, name))
	if err != nil || len(own) > 0 {
		return own, err
	}
	file := strings.NewReplacer("@", "", "/", "-").Replace(name) + "-" + version + ".txt"
	list, err := os.ReadFile(filepath.Join(licencesDir, "packages", file))
	if err != nil {
		return nil, fmt.Errorf("%s has no licence file, so see %s/README.md: %w", name, licencesDir, err)
	}
	return []notices.Notice{{Title: name, Text: string(list)}}, nil
}

// keptTexts returns the licences to which those lists refer.
func (b *builder) keptTexts() (all []notices.Notice) {
	files, _ := filepath.Glob(licencesDir + "/texts/*.txt") // the pattern is valid
	for _, file := range files {
		title := strings.TrimSuffix(filepath.Base(file), ".txt")
		all = append(all, notices.Notice{Title: title, Text: string(b.read(file))})
	}
	return all
}
