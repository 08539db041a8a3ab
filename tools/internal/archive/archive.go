// Package archive packs the command for one system. It works in the repository's root.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"friends4block/tools/internal/notices"
)

// Version asks the command for its own.
func Version() (string, error) {
	banner, err := notices.Go(nil, "run", "./cmd/f4b", "--version")
	if err != nil {
		return "", err
	}
	return strings.Fields(banner)[2], nil
}

// Build returns an archive of one directory, with the command and its papers.
func Build(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "f4b-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("f4b-%s-%s-%s", version, system, arch)
	command, extension, write := path.Join(name, "f4b"), ".tar.gz", writeTar
	if system == "windows" {
		command, extension, write = command+".exe", ".zip", writeZip
	}
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "GOAMD64=v1", "CGO_ENABLED=0"}
	if _, err := notices.Go(env, "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", filepath.Join(stage, command), "./cmd/f4b"); err != nil {
		return "", nil, err
	}
	if err := writePapers(filepath.Join(stage, name), env); err != nil {
		return "", nil, err
	}
	entries, err := entriesOf(os.DirFS(stage), command)
	if err != nil {
		return "", nil, err
	}
	var out bytes.Buffer
	err = write(&out, entries)
	return name + extension, out.Bytes(), err
}

func writePapers(dir string, env []string) error {
	licences, err := notices.OfCommands(env, "./cmd/f4b")
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "NOTICES.txt"), notices.Format(licences), 0o666); err != nil {
		return err
	}
	for _, paper := range []string{"README.md", "README.ko.md", "CHANGELOG.md", "CONTRIBUTING.md", "LICENSE"} {
		text, err := os.ReadFile(paper)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, paper), text, 0o666); err != nil {
			return err
		}
	}
	for _, folder := range []string{"docs", "examples"} {
		if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS(folder)); err != nil {
			return err
		}
	}
	return nil
}

// An entry is all that an archive says of a file or a directory. It has no owner.
type entry struct {
	name     string // a directory's ends in a slash
	mode     fs.FileMode
	modified time.Time
	content  []byte
}

// entriesOf ignores the files' own modes: Windows has no bit for a program, and a umask may clear any.
func entriesOf(files fs.FS, command string) ([]entry, error) {
	now := time.Now().Truncate(time.Second) // tar would round it, perhaps into the future
	var entries []entry
	err := fs.WalkDir(files, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if d.IsDir() {
			entries = append(entries, entry{name + "/", fs.ModeDir | 0o755, now, nil})
			return nil
		}
		mode := fs.FileMode(0o644)
		if name == command {
			mode = 0o755
		}
		content, err := fs.ReadFile(files, name)
		entries = append(entries, entry{name, mode, now, content})
		return err
	})
	return entries, err
}

func writeZip(w io.Writer, entries []entry) error {
	archive := zip.NewWriter(w)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Modified: e.modified, Method: zip.Deflate}
		header.SetMode(e.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.content); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(w io.Writer, entries []entry) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, e := range entries {
		// The writer knows a directory by the slash that ends its name.
		header := &tar.Header{Name: e.name, Mode: int64(e.mode.Perm()), ModTime: e.modified, Size: int64(len(e.content))}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(e.content); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
