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
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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
	banner, err := goTool(nil, "run", "./cmd/f4b", "--version")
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
	if _, err := goTool(env, "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", dir+"/", "./cmd/f4b"); err != nil {
		return "", nil, err
	}
	err = errors.Join(
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("examples")),
		join(filepath.Join(dir, "README.md"), "README.md"),
		join(filepath.Join(dir, "README.ko.md"), "README.ko.md"),
		writeNotices(filepath.Join(dir, "NOTICES.txt"), env),
	)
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

// writeNotices gathers the licences of all that is linked in.
func writeNotices(path string, env []string) error {
	list, err := goTool(env, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}", "./cmd/f4b")
	if err != nil {
		return err
	}
	files := []string{"internal/render/font/OFL.txt"}
	for dir := range strings.Lines(list) {
		licences, _ := filepath.Glob(filepath.Join(strings.TrimSpace(dir), "LICENSE*"))
		files = append(files, licences...)
	}
	slices.Sort(files)
	return join(path, slices.Compact(files)...)
}

// join writes files one after another, and if there are several, says whose each is.
func join(to string, files ...string) error {
	var all []byte
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if len(files) > 1 {
			all = fmt.Appendf(all, "\n==== %s ====\n\n", filepath.Base(filepath.Dir(file)))
		}
		all = append(all, text...)
	}
	return os.WriteFile(to, all, 0o666)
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

func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	return string(out), err
}
