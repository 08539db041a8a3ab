package main

import (
	"path"

	"friends4block/tools/internal/archive"
)

// A command is an archive of f4b that the site offers, for what a browser cannot check.
type command struct {
	System string `json:"system"`
	URL    string `json:"url"`
}

// systems are those that learners have. Windows on Arm runs the program for Intel.
var systems = []struct{ name, goos, goarch string }{
	{"Windows", "windows", "amd64"},
	{"macOS (Apple)", "darwin", "arm64"},
	{"macOS (Intel)", "darwin", "amd64"},
	{"Linux", "linux", "amd64"},
}

func (b *builder) writeCommands() {
	var version string
	if b.err == nil {
		version, b.err = archive.Version()
	}
	for _, system := range systems {
		var name string
		var packed []byte
		if b.err == nil {
			name, packed, b.err = archive.Build(version, system.goos, system.goarch)
		}
		url := path.Join("command", name)
		b.write(url, packed)
		b.commands = append(b.commands, command{system.name, url})
	}
}
