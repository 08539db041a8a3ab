package main

import (
	"crypto/rand"
	"os"
	"os/signal"
	"path/filepath"

	"friends4block/internal/render"
)

// A replacement is a file that has been written in full, beside the one whose place it is to take.
type replacement struct {
	target, temp string
	aside        string // where the old file waits, until all the others are in place too
}

// writeAll writes every file whole, or leaves them all as they were.
func writeAll(files ...render.File) error {
	// Ctrl-C waits the moment that this takes, rather than leave half of the work behind.
	held := make(chan os.Signal, 1)
	signal.Notify(held, stopSignals...)
	defer signal.Stop(held)

	all := make([]replacement, len(files))
	for i, file := range files {
		defer func() { os.Remove(all[i].temp) }()
		if err := all[i].stage(file); err != nil {
			return fileError(file.Name, err)
		}
	}
	return putInPlace(all)
}

func (r *replacement) stage(file render.File) error {
	r.target = file.Name
	if linked, err := filepath.EvalSymlinks(file.Name); err == nil {
		r.target = linked
	}
	r.temp = filepath.Join(filepath.Dir(r.target), ".f4b-"+rand.Text())
	if err := os.WriteFile(r.temp, file.Content, 0o666); err != nil {
		return err
	}
	old, err := os.Stat(r.target)
	if err != nil { // there is none
		return nil
	}
	r.aside = r.temp + "-old"
	return os.Chmod(r.temp, old.Mode().Perm())
}

// putInPlace takes back what it has done if a later file fails, as one does that Windows has open.
func putInPlace(all []replacement) error {
	r, rest := all[0], all[1:]
	// The last needs no way back, so a single file is replaced in one step.
	keepsTheOld := r.aside != "" && len(rest) > 0
	if keepsTheOld {
		if err := os.Rename(r.target, r.aside); err != nil {
			return fileError(r.target, err)
		}
	}
	err := os.Rename(r.temp, r.target)
	if err != nil {
		err = fileError(r.target, err)
	} else if len(rest) > 0 {
		err = putInPlace(rest)
	}
	switch {
	case err == nil && keepsTheOld:
		os.Remove(r.aside)
	case err != nil && keepsTheOld:
		os.Rename(r.aside, r.target)
	case err != nil && r.aside == "":
		os.Remove(r.target)
	}
	return err
}
