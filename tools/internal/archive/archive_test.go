package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
)

// staged has modes that Windows or a umask might give, and an owner.
var staged = fstest.MapFS{
	"f4b-1":          {Mode: fs.ModeDir | 0o777},
	"f4b-1/LICENSE":  {Mode: 0o777, Data: []byte("terms")},
	"f4b-1/docs":     {Mode: fs.ModeDir | 0o700},
	"f4b-1/docs/f4b": {Mode: 0o600, Data: []byte("manual")},
	"f4b-1/f4b":      {Mode: 0o666, Data: []byte("program"), Sys: &tar.Header{Uid: 501, Gid: 20, Uname: "builder", Gname: "staff"}},
}

var wantListing = []string{
	`drwxr-xr-x f4b-1/ ""`,
	`-rw-r--r-- f4b-1/LICENSE "terms"`,
	`drwxr-xr-x f4b-1/docs/ ""`,
	`-rw-r--r-- f4b-1/docs/f4b "manual"`,
	`-rwxr-xr-x f4b-1/f4b "program"`,
}

func pack(t *testing.T, write func(io.Writer, []entry) error) *bytes.Reader {
	t.Helper()
	entries, err := entriesOf(staged, "f4b-1/f4b")
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := write(&out, entries); err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(out.Bytes())
}

func describe(t *testing.T, mode fs.FileMode, name string, file io.Reader) string {
	t.Helper()
	content, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%v %s %q", mode, name, content)
}

func TestTarHasItsOwnModesAndNoOwner(t *testing.T) {
	unpacked, err := gzip.NewReader(pack(t, writeTar))
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(unpacked)
	var listing []string
	for {
		h, err := archive.Next()
		if err == io.EOF {
			break
		}
		if err != nil {
			t.Fatal(err)
		}
		if h.Uid != 0 || h.Gid != 0 || h.Uname != "" || h.Gname != "" {
			t.Errorf("%s belongs to %s:%s (%d:%d)", h.Name, h.Uname, h.Gname, h.Uid, h.Gid)
		}
		listing = append(listing, describe(t, h.FileInfo().Mode(), h.Name, archive))
	}
	if !slices.Equal(listing, wantListing) {
		t.Errorf("got %q, want %q", listing, wantListing)
	}
}

func TestZipHasItsOwnModes(t *testing.T) {
	packed := pack(t, writeZip)
	archive, err := zip.NewReader(packed, packed.Size())
	if err != nil {
		t.Fatal(err)
	}
	var listing []string
	for _, f := range archive.File {
		file, err := f.Open()
		if err != nil {
			t.Fatal(err)
		}
		listing = append(listing, describe(t, f.Mode(), f.Name, file))
		file.Close()
	}
	if !slices.Equal(listing, wantListing) {
		t.Errorf("got %q, want %q", listing, wantListing)
	}
}
