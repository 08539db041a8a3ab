package jvm

import (
	"archive/zip"
	"io/fs"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// classesIn returns the solution's own, by their paths in a jar.
func (b *builder) classesIn(name string) (map[string][]byte, error) {
	content, err := b.host.Read(name)
	if err != nil {
		return nil, err
	}
	jar, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, err
	}
	classes := map[string][]byte{}
	for _, entry := range jar.File {
		isKotlins := strings.HasPrefix(entry.Name, "kotlin/") || strings.HasPrefix(entry.Name, "META-INF/")
		if isKotlins || !strings.HasSuffix(entry.Name, ".class") {
			continue
		}
		classes[entry.Name], err = fs.ReadFile(jar, entry.Name)
		if err != nil {
			return nil, err
		}
	}
	return classes, nil
}

func (b *builder) writeJar(name string, classes map[string][]byte) error {
	var out strings.Builder
	jar := zip.NewWriter(&out)
	for path, class := range classes {
		if w, err := jar.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Store}); err == nil {
			w.Write(class) // to memory
		}
	}
	jar.Close()
	return b.host.Write(lang.Files{name: out.String()})
}

// writeGuarded changes the classes too, so that a recording of them has the guard.
func (b *builder) writeGuarded(name string, classes map[string][]byte) error {
	guard(classes)
	return b.writeJar(name, classes)
}

func (b *builder) writeRecordedJar(classes map[string][]byte) (err error) {
	all := map[string][]byte{}
	for path, class := range classes {
		if all[path], err = recorded(class, b.lastLine()); err != nil {
			return words.RecorderFailed.With()
		}
	}
	return b.writeJar(recordedJar, all)
}
