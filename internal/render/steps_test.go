package render

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block/internal/fixture"
	"friends4block/internal/frame"
	"friends4block/internal/gen"
	"friends4block/internal/lesson"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

var python = lesson.Languages[0]

// It has an overlap, a mark in the top row, and a second round.
var taught = strings.Fields("CCAA BBAA BBAA CCBD")

func TestLessonsAsText(t *testing.T) {
	for _, id := range lesson.IDs() {
		fixture.Golden(t, id+".txt", string(rendered(t, Terminal{Width: 80}.Text, cascadeOf(t, taught, words.English).PlayedBy(id, python))))
	}
	fixture.Golden(t, "queue.json", string(rendered(t, plainJSON, cascadeOf(t, []string{"BC", "AA", "AA"}, words.Korean).PlayedBy("queue", python))))
}

// Playing the changes of the page's frames must give every board.
func TestThePlayerHasEveryFrame(t *testing.T) {
	for _, id := range append(lesson.IDs(), "") {
		subject := cascadeOf(t, gen.New(3).Random(9, 7, "AB"), words.English).PlayedBy(id, python)
		p := NewPlayer(subject)
		boards := [2][]int{make([]int, p.Rows*p.Cols), make([]int, p.Rows*p.Cols)}
		for i, still := range slices.Collect(subject.Stills()) {
			for n, panel := range p.Frames[i].Panels {
				for change := range slices.Chunk(panel.Changes, 2) {
					boards[n][change[0]] = change[1]
				}
				for at, want := range []frame.Board{still.Board, still.Beside.Board}[n].All() {
					got := p.Contents[boards[n][p.number(at)]]
					if got.Held != want.Held || got.Lit != want.Marked || got.Kind != (frame.Content{Kind: want.Kind}).Label() {
						t.Fatalf("%q, frame %d, %v: got %+v, want %+v", id, i, at, got, want)
					}
				}
			}
		}
	}
}

func TestAGIFOfStepsShowsEachFrame(t *testing.T) {
	steps := cascadeOf(t, taught, words.Korean).PlayedBy("inplace", python)
	film, err := gif.DecodeAll(bytes.NewReader(rendered(t, GIF, steps)))
	if err != nil || len(film.Image) != len(steps.Program.Frames) {
		t.Fatal(err, len(film.Image))
	}
	layout, screen := steps.newCards(slices.Collect(steps.Stills()), withCaptions), image.NewRGBA(film.Image[0].Rect)
	for i, patch := range film.Image {
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		for at, content := range steps.Program.Frames[i].Board.All() {
			x, y := layout.text+sheetAxis+sheetPad+at.Column*sheetCell+sheetCell/2, layout.titleHeight()+layout.text+layout.boardsTop+at.Row*sheetCell+sheetCell*4/5
			if got := screen.RGBAAt(x*3/2, y*3/2); got != shadeOf(content).rgba() {
				t.Fatalf("frame %d, %v: got %v for %+v", i, at, got, content)
			}
		}
	}
}

func TestPicturesOutlineEachSquare(t *testing.T) {
	c := cascadeOf(t, sample, words.English)
	const squares = 4
	if got := bytes.Count(rendered(t, SVG, c), []byte(squareLine.String())); got != squares {
		t.Errorf("the SVG has %d outlines", got)
	}
	sheet, _ := png.Decode(bytes.NewReader(rendered(t, PNG, c)))
	film, _ := gif.DecodeAll(bytes.NewReader(rendered(t, GIF, c)))
	for name, picture := range map[string]*image.Paletted{"PNG": sheet.(*image.Paletted), "GIF": film.Image[1]} {
		if pixels := bytes.Count(picture.Pix, []byte{byte(picture.Palette.Index(squareLine.rgba()))}); pixels < 1000 {
			t.Errorf("the %s has %d pixels of outline", name, pixels)
		}
	}
	if colors := len(blends()); colors > 256 {
		t.Errorf("%d colours", colors)
	}
}

func TestTooManyFramesAreRefusedOnlyForPictures(t *testing.T) {
	steps := cascadeOf(t, sample, words.English).PlayedBy("queue", python)
	for len(steps.Program.Frames) <= MaxPictureFrames {
		steps.Program.Frames = append(steps.Program.Frames, steps.Program.Frames[1])
	}
	if _, err := Files("a.svg", steps); err != nil {
		t.Error(err)
	}
	steps.Program.Frames = append(steps.Program.Frames, steps.Program.Frames[1])
	if _, err := Files("a.gif", steps); err != nil { // it has only the key frames
		t.Error(err)
	}
	steps.AllSteps = true
	for _, extension := range Extensions {
		if _, err := Files("a"+extension, steps); (err == nil) != (extension == ".html") {
			t.Errorf("%s: %v", extension, err)
		}
	}
}

// oddSolution has markup or an escape wherever a user's text can be.
func oddSolution(t *testing.T) Subject {
	const odd = "<img src=x>*\x1b[2J"
	code := &source.File{Name: odd + ".js"}
	code.Add(source.Place{Line: 1}, "a = ```"+odd+"``` // 한글\n")
	start := frame.Frame{Panel: frame.Panel{Title: words.YourBoard.With("_a_"), Board: frame.BoardOf([]string{"AA", "AA"})}}
	next := start
	next.Round, next.Line, next.Caption = 1, 1, words.Verbatim.With(odd)
	next.Board = start.Board.With(frame.Cell{}, frame.Content{Held: "<"}).With(frame.Cell{Row: 1}, frame.Content{Held: "□", Flag: frame.LeftOver})
	run := &frame.Run{Frames: []frame.Frame{start, next, next}, FlagsName: "$"}
	s := cascadeOf(t, []string{"AA", "AA"}, words.English)
	s.Program = &Program{Run: run, Title: code.Name, Code: code, Ending: Caption{"End", odd}}
	return s
}

func TestASolutionsTextStaysText(t *testing.T) {
	steps := oddSolution(t)
	if text := rendered(t, Terminal{Width: 80}.Text, steps); bytes.ContainsRune(text, '\x1b') {
		t.Errorf("%q", text)
	}
	for decoder := xml.NewDecoder(bytes.NewReader(rendered(t, SVG, steps))); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		}
		if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "img" {
			t.Fatal(token, err)
		}
	}
	if page := rendered(t, HTML, steps); bytes.Contains(page, []byte("<img")) || !Wrote(page) {
		t.Error("the page has an image")
	}
	files, err := Files("post.md", steps)
	if err != nil || len(files) != 2 || !Wrote(files[0].Content) || !Wrote(rendered(t, GIF, steps)) {
		t.Fatal(len(files), err)
	}
	fixture.Golden(t, "odd-post.md", string(files[1].Content))

	var object struct{ Frames []frameJSON }
	if err := json.Unmarshal(rendered(t, plainJSON, steps), &object); err != nil || !slices.Equal(object.Frames[0].Board, []string{".A", ".A"}) {
		t.Error(object, err)
	}
}

var samples = [][]string{strings.Fields("CCBDE AAADE AAABF CCBBF"), sample}

func TestKeyFramesAreFewAndShowEveryKindOfStep(t *testing.T) {
	for _, rows := range samples {
		for _, id := range lesson.IDs() {
			for _, l := range []words.Locale{words.English, words.Korean} {
				s := cascadeOf(t, rows, l).PlayedBy(id, python)
				post, _ := Files("a.md", s)
				animation, _ := Files("a.gif", s)
				film, err := gif.DecodeAll(bytes.NewReader(animation[0].Content))
				if err != nil {
					t.Fatal(err)
				}
				var lasts time.Duration
				for _, delay := range film.Delay {
					lasts += time.Duration(delay) * tick
				}
				if pictures := len(post) - 1; pictures > 6 || lasts > 40*time.Second {
					t.Errorf("%s on %s in %s: %d pictures, and %v", id, rows, l, pictures, lasts)
				}

				times := map[words.Phrase]int{}
				for _, f := range slices.Collect(s.abridged().Stills()) {
					times[f.Gist]++
				}
				for _, f := range s.Program.Frames {
					if want := map[bool]int{true: s.Rounds, false: 1}[f.EndsRound]; times[f.Gist] != want {
						t.Errorf("%s on %s: %q is shown %d times", id, rows, f.Gist.In(l), times[f.Gist])
					}
				}
			}
		}
	}
}

func TestAllStepsKeepsEveryFrame(t *testing.T) {
	s := cascadeOf(t, samples[0], words.English).PlayedBy("inplace", python)
	s.AllSteps = true
	files, _ := Files("a.md", s)
	if steps := bytes.Count(files[len(files)-1].Content, []byte("\n- **")); steps != len(s.Program.Frames)-1 || len(files)-1 != 12 {
		t.Errorf("%d steps in %d pictures", steps, len(files)-1)
	}
}

func TestPosts(t *testing.T) {
	for name, s := range map[string]Subject{
		"post-rule.md":       cascadeOf(t, sample, words.English),
		"post-no-square.md":  cascadeOf(t, []string{"AB", "CD"}, words.English),
		"post-inplace.ko.md": cascadeOf(t, samples[0], words.Korean).PlayedBy("inplace", python),
	} {
		files, err := Files("post.md", s)
		if err != nil {
			t.Fatal(err)
		}
		fixture.Golden(t, name, string(files[len(files)-1].Content))
	}
}

func TestEscapedTextIsNoMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"a|b <i>*c*":           `a\|b \<i\>\*c\*`,
		"- one\n\n# two":       `\- one \# two`,
		"1. one":               `1\. one`,
		"@kim :+1: www.a.io":   "@<!-- -->kim :<!-- -->+1: www<!-- -->.a.io",
		"Error: http://a.io/":  "Error: http:<!-- -->//a.io/",
		"[x](y) &amp; $1 \\ `": "\\[x\\](y) \\&amp; \\$1 \\\\ \\`",
	} {
		if got := Escaped(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestANewCaptionStaysLongEnoughToRead(t *testing.T) {
	const timeForAWord = time.Minute / 250
	for _, l := range []words.Locale{words.English, words.Korean} {
		stills := slices.Collect(cascadeOf(t, taught, l).PlayedBy("inplace", python).Stills())
		seen, quick := map[words.Phrase]bool{}, 0
		for _, still := range stills[1:] {
			if message, ok := still.Caption.(*words.Message); ok && !seen[message.Phrase] {
				seen[message.Phrase] = true
				if count := len(strings.Fields(still.Words.Text)); still.Beat < time.Duration(count)*timeForAWord {
					t.Errorf("%q stays for %v", still.Words.Text, still.Beat)
				}
			} else if still.Beat == lessonBeat {
				quick++
			}
		}
		if quick == 0 {
			t.Errorf("in %s, no caption is quicker when it comes again", l)
		}
	}
}
