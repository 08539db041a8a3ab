package charset

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// decodedEveryWay returns the text as a file, and as streams that arrive in large and small pieces.
func decodedEveryWay(data string) []string {
	all := []string{Decode([]byte(data))}
	for _, r := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
		text, stream := "", NewReader(r)
		for lines, err := stream.ReadLines(); err == nil; lines, err = stream.ReadLines() {
			text += lines
		}
		all = append(all, text)
	}
	return all
}

func TestTextComesBackAsItWas(t *testing.T) {
	korea := []string{
		"크기: 2 2\r\nAA\r\nAA", // in CP949, 크 is valid UTF-8 too
		"\n가 나\nAA\n치킨\n", "AA/AA", "4 5\n" + strings.Repeat("프렌즈블록 ", bufferSize/10),
	}
	for e, texts := range map[encoding.Encoding][]string{
		unicode.UTF8: append(korea, "", "A", "\ufffd\n", strings.Repeat("보드", bufferSize/5),
			"\x00A\x00A\x00\nAAAAA\nAAAAA\n", "\x00A\x00A\x00\n\x00A\x00A\x00\nAAAAA\n", "AAB/A\x00A/BBB"),
		korean.EUCKR:        korea,
		charmap.Windows1252: {"[“AA”, “AA”]", "café\nKakao’s\n"},
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM):    korea,
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM):       korea,
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM): korea,
		unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM):    korea,
	} {
		for _, text := range texts {
			data, _ := e.NewEncoder().String(text)
			for way, got := range decodedEveryWay(data) {
				if got != text {
					t.Errorf("%v, way %d: got %.40q, want %.40q", e, way, got, text)
				}
			}
		}
	}
}

func TestByteOrderMarkIsDropped(t *testing.T) {
	if got := decodedEveryWay("\ufeff보드"); !slices.Equal(got, []string{"보드", "보드", "보드"}) {
		t.Errorf("got %q", got)
	}
	if got := Decode([]byte("\ufeff보드\xff")); got != "보드\ufffd" {
		t.Errorf("got %q", got)
	}
}

// The first line happens to be CP949 too, and a stream cannot take it back.
func TestStreamMovesOnToAnEncodingThatFits(t *testing.T) {
	for way, got := range decodedEveryWay("Kakao\x92s\n\x93AA\x94,\nit\x92s\n") {
		if !strings.HasSuffix(got, "\n“AA”,\nit’s\n") {
			t.Errorf("way %d: got %q", way, got)
		}
	}
}

func TestLineIsGivenBeforeMoreComes(t *testing.T) {
	for _, data := range []string{"정답\n", "\xc1\xa4\xb4\xe4\r", "\xff\xfe\x15\xc8\xf5\xb2\n\x00"} {
		waited := false
		more := readerFunc(func([]byte) (int, error) { waited = true; return 0, io.EOF })
		got, _ := NewReader(io.MultiReader(strings.NewReader(data), more)).ReadLines()
		if waited || strings.TrimSpace(got) != "정답" {
			t.Errorf("%q: got %q, and waited: %t", data, got, waited)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
