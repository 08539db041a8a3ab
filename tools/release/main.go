// Command release builds f4b's archives and their checksums into dist/.
//
//	go -C tools run ./release
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"friends4block/tools/internal/notices"
)

func main() {
	log.SetFlags(0)
	if err := release(); err != nil {
		log.Fatal("release: ", err)
	}
}

func release() error {
	if err := os.Chdir(".."); err != nil {
		return err
	}
	banner, err := notices.Go(nil, "run", "./cmd/f4b", "--version")
	if err != nil {
		return err
	}
	version := strings.Fields(banner)[2]
	if err := os.MkdirAll("dist", 0o777); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := build(version, system, arch)
			if err == nil {
				err = os.WriteFile(filepath.Join("dist", name), archive, 0o666)
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println("dist/" + name)
		}
	}
	return os.WriteFile("dist/SHA256SUMS", checksums.Bytes(), 0o666)
}

// build returns an archive of one directory, with the command and its papers.
func build(version, system, arch string) (name string, archive []byte, err error) {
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
