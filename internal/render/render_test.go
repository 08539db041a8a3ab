package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"

	"friends4block/internal/cascade"
	"friends4block/internal/fixture"
	"friends4block/internal/frame"
	"friends4block/internal/gen"
	"friends4block/internal/words"
)

var sample = strings.Fields("TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ")

func cascadeOf(t *testing.T, rows []string, locale words.Locale) Subject {
	t.Helper()
	c, err := cascade.Of(rows)
	if err != nil {
		t.Fatal(err)
	}
	return Subject{Cascade: c, Locale: locale}
}

func rendered(t *testing.T, write func(io.Writer, Subject) error, c Subject) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, c); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func plainJSON(w io.Writer, s Subject) error { return JSON(w, s) }

func TestGolden(t *testing.T) {
	en, ko := cascadeOf(t, sample, words.English), cascadeOf(t, sample, words.Korean)
	for name, got := range map[string][]byte{
		"sample.txt":    rendered(t, Terminal{Width: 80}.Text, en),
		"sample.ko.txt": rendered(t, Terminal{Width: 30}.Text, ko),
		"color.txt":     rendered(t, Terminal{Width: 80, Color: true}.Text, en),
		"wide.txt":      rendered(t, Terminal{Width: 80}.Text, cascadeOf(t, gen.New(1).Random(3, 30, "AB"), words.English)),
		"no-square.txt": rendered(t, Terminal{Width: 80}.Text, cascadeOf(t, []string{"A.", "AB"}, words.English)),
		"sample.svg":    rendered(t, SVG, en),
		"sample.json":   rendered(t, plainJSON, ko),
	} {
		fixture.Golden(t, name, string(got))
	}
}

func TestDeepestBoardMakesSmallFiles(t *testing.T) {
	c := cascadeOf(t, gen.Deep(30, 30), words.Korean)
	for name, write := range map[string]func(io.Writer, Subject) error{"svg": SVG, "gif": GIF, "html": HTML, "png": PNG} {
		file := rendered(t, write, c)
		if len(file) > 10e6 || !Wrote(file) {
			t.Errorf("%s: %d bytes", name, len(file))
		}
		var sheet struct {
			Panels []struct{} `xml:"g"`
		}
		if name == "svg" && (xml.Unmarshal(file, &sheet) != nil || len(sheet.Panels) != 3*224) {
			t.Errorf("the sheet has %d panels", len(sheet.Panels))
		}
	}
}

// shadeOf is the colour within a cell.
func shadeOf(c frame.Content) shade {
	switch {
	case c.Marked:
		return lit
	case c.Kind == 0:
		return slot
	}
	return kindShades[c.Kind]
}

// The GIF must show every frame's board, in order, with slides between them.
func TestGIFShowsEachFrame(t *testing.T) {
	for _, rows := range [][]string{sample, gen.Deep(12, 12), {"AB", "BA"}} {
		c := cascadeOf(t, rows, words.English)
		film, err := gif.DecodeAll(bytes.NewReader(rendered(t, GIF, c)))
		if err != nil {
			t.Fatal(err)
		}
		drawn := newFilm(c)
		screen, frames := image.NewRGBA(film.Image[0].Rect), slices.Collect(c.Stills())
		corner, cell := drawn.pen.pixel(drawn.layout.firstCell()), drawn.pen.cell
		shows := func(s Still) bool {
			for at, content := range s.Board.All() {
				aboveLetter := corner.Add(image.Pt(at.Column*cell+cell/2, at.Row*cell+cell/5))
				if screen.RGBAAt(aboveLetter.X, aboveLetter.Y) != shadeOf(content).rgba() {
					return false
				}
			}
			return true
		}
		for _, patch := range film.Image {
			draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
			if len(frames) > 0 && shows(frames[0]) {
				frames = frames[1:]
			}
		}
		if len(frames) > 0 {
			t.Errorf("never shown: %v", frames[0])
		}
		if slices.Min(film.Delay) < 2 || len(film.Image) > 1 && film.LoopCount != 0 {
			t.Errorf("delays %v, loop count %d", film.Delay, film.LoopCount)
		}
	}
}

func TestFontHasEveryCaption(t *testing.T) {
	var catalogue []byte
	for _, name := range []string{"captions", "crashes", "frames", "lessons"} {
		text, err := os.ReadFile("../words/" + name + ".go")
		if err != nil {
			t.Fatal(err)
		}
		catalogue = append(catalogue, text...)
	}
	for _, name := range []string{"font/captions.otf", "font/hangul.otf"} {
		file, _ := os.ReadFile(name)
		typeface, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(name, err)
		}
		for _, r := range string(catalogue) + gen.Alphabet {
			if glyph, _ := typeface.GlyphIndex(nil, r); glyph == 0 && r >= ' ' {
				t.Errorf("%s lacks %q: run tools/font.sh", name, r)
			}
		}
	}
}

func TestAnyHangulOfASolutionIsDrawn(t *testing.T) {
	face := typeface(20)
	for _, letters := range [][2]rune{{'가', '힣'}, {'ㄱ', 'ㅣ'}} {
		for r := letters[0]; r <= letters[1]; r++ {
			if bounds, _, has := face.GlyphBounds(r); !has || bounds.Empty() {
				t.Fatalf("%q is not drawn", r)
			}
		}
	}
}

func TestTheGamesKindsDifferOnATerminal(t *testing.T) {
	seen := map[int]byte{}
	for _, kind := range []byte("RMAFNTJC") {
		if other, ok := seen[kindShades[kind].xterm()]; ok {
			t.Errorf("%c looks like %c", kind, other)
		}
		seen[kindShades[kind].xterm()] = kind
	}
}

func TestPNGShowsMarkedRemovedAndFallen(t *testing.T) {
	c := cascadeOf(t, sample, words.English)
	picture, err := png.Decode(bytes.NewReader(rendered(t, PNG, c)))
	if err != nil {
		t.Fatal(err)
	}
	const margin, heading, frameWidth = 28, 91, 240 // for a board of this size
	// In round 1, row 1 of column 0 is an R that goes, and the T above falls to row 2.
	for still, want := range [][2]shade{{lit, lit}, {slot, slot}, {slot, kindShades['T']}} {
		for i, row := range []int{1, 2} {
			x, y := margin+sheetAxis+sheetPad+still*frameWidth+sheetCell/2, margin+heading+row*sheetCell+sheetCell/5
			if got := picture.At(density*x, density*y); got != color.Color(want[i].rgba()) {
				t.Errorf("still %d, row %d: got %v, want %v", still, row, got, want[i])
			}
		}
	}
}

func TestOnlyOurOwnFilesAreKnown(t *testing.T) {
	files, err := Files("내 글 (1).md", cascadeOf(t, sample, words.Korean))
	if err != nil || len(files) != 3 {
		t.Fatal(files, err)
	}
	if post := files[2].Content; !bytes.Contains(post, []byte("떨어진 보드.](%EB%82%B4%20%EA%B8%80%20%281%29-2.png)")) || !Shows(post, files[1].Name) {
		t.Errorf("%s", post)
	}
	for _, name := range []string{"a.html", "a.svg", "a.gif"} {
		more, _ := Files(name, cascadeOf(t, sample, words.English))
		files = append(files, more...)
	}
	stored, _ := filepath.Glob("testdata/stored/*") // as users have them, with version 1 of the checksum
	for _, path := range stored {
		content, _ := os.ReadFile(path)
		files = append(files, File{path, content})
	}
	if len(stored) != 3 {
		t.Errorf("got %s", stored)
	}
	for _, file := range files {
		if !Wrote(file.Content) {
			t.Errorf("%s is not known", file.Name)
		}
		if Wrote(append(slices.Clip(file.Content), "More.\n"...)) || Wrote(file.Content[:len(file.Content)-2]) {
			t.Errorf("%s is known with another end", file.Name)
		}
		for _, edit := range [][2]string{
			{"<main", "<p>Mine</p><main"}, {"</title>", " of mine</title>"}, {"#f7f5f0", "#fffff0"}, {"Round 1", "Turn 1"}, {"1라운드", "첫 라운드"},
			{"</svg>\n", `<circle r="9"/></svg>` + "\n"}, {`" height=`, `0" height=`}, {"IDAT", "IDAt"},
		} {
			edited := bytes.ReplaceAll(file.Content, []byte(edit[0]), []byte(edit[1]))
			if !bytes.Equal(edited, file.Content) && Wrote(edited) {
				t.Errorf("%s is known with %q", file.Name, edit[1])
			}
		}
	}
	var plain bytes.Buffer
	png.Encode(&plain, image.NewGray(image.Rect(0, 0, 1, 1)))
	var page bytes.Buffer
	HTML(&page, cascadeOf(t, sample, words.English))
	unsealed, _, _ := strings.Cut(page.String(), "\n<!-- f4b 1 ")
	for _, theirs := range []string{unsealed, "<svg/>", "GIF89a", plain.String(), "x"} {
		if Wrote([]byte(theirs)) {
			t.Errorf("%.30q is taken for ours", theirs)
		}
	}
}

// macOS keeps the names of files with each Hangul syllable in pieces.
func TestColumnsCountWhatIsSeen(t *testing.T) {
	for text, want := range map[string]int{"a×b": 3, "민수": 4, "\u1106\u1175\u11ab": 2, "e\u0301": 1, "Ａ": 2} {
		if got := Columns(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}
