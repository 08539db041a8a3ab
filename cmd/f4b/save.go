package main

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
)

// replaceFile writes a whole file or leaves the old one as it is.
func replaceFile(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	old, err := os.Stat(target)
	if err == nil && (!old.Mode().IsRegular() || old.Mode()&0o200 == 0) {
		return fmt.Errorf("%s: this is not a file that can be written", path)
	}

	// Ctrl-C waits the moment that this takes, rather than leave a file behind.
	held := make(chan os.Signal, 1)
	signal.Notify(held, stopSignals...)
	defer signal.Stop(held)

	temp := filepath.Join(filepath.Dir(target), ".f4b-"+rand.Text())
	defer os.Remove(temp)
	err = os.WriteFile(temp, content.Bytes(), 0o666)
	if err == nil && old != nil {
		err = os.Chmod(temp, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, target)
	}
	if err != nil {
		return fileError(path, err)
	}
	return nil
}

func checkNotAnInput(output string, inputs ...string) error {
	target, err := os.Stat(output)
	if err != nil {
		return nil // nothing to lose
	}
	for _, name := range inputs {
		if info, err := os.Stat(name); err == nil && os.SameFile(info, target) {
			return fmt.Errorf("%s is also an input: choose another name to write to", output)
		}
	}
	return nil
}
