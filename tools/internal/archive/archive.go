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
	"path/filepath"
	"strings"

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
	dir := filepath.Join(stage, name)
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "GOAMD64=v1", "CGO_ENABLED=0"}
	if _, err := notices.Go(env, "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", dir+"/", "./cmd/f4b"); err != nil {
		return "", nil, err
	}
	licences, err := notices.Of(env, []string{"./cmd/f4b"})
	err = errors.Join(err, os.WriteFile(filepath.Join(dir, "NOTICES.txt"), licences, 0o666),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")), os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("examples")))
	for _, paper := range []string{"README.md", "README.ko.md", "LICENSE"} {
		text, failed := os.ReadFile(paper)
		err = errors.Join(err, failed, os.WriteFile(filepath.Join(dir, paper), text, 0o666))
	}
	if err != nil {
		return "", nil, err
	}
	var out bytes.Buffer
	if system == "windows" {
		name, err = name+".zip", writeZip(&out, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", writeTar(&out, os.DirFS(stage))
	}
	return name, out.Bytes(), err
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
