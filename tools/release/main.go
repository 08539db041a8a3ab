// Command release builds f4b's archives and their checksums into dist/.
//
//	go -C tools run ./release
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"friends4block/tools/internal/archive"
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
	version, err := archive.Version()
	if err != nil {
		return err
	}
	if err := os.MkdirAll("dist", 0o777); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, packed, err := archive.Build(version, system, arch)
			if err == nil {
				err = os.WriteFile(filepath.Join("dist", name), packed, 0o666)
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(packed), name)
			fmt.Println("dist/" + name)
		}
	}
	return os.WriteFile("dist/SHA256SUMS", checksums.Bytes(), 0o666)
}
