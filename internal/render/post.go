package render

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// A draft is a post that is being written: Markdown, and the pictures that it shows.
type draft struct {
	name     string
	text     []byte
	pictures []File
}

func newDraft(name, title string, s Subject) *draft {
	d := &draft{name: name, text: fmt.Appendf(nil, "# %s\n", title)}
	rows, cols := s.Size()
	d.add(s.Locale.Say(words.StartText, rows, cols))
	d.add(fenced(strings.Join(s.Start, "\n"), ""))
	if s.Settled {
		d.add(s.Locale.Say(words.SettledFirst))
	}
	return d
}

// add adds a paragraph.
func (d *draft) add(markdown string) { d.text = fmt.Appendf(d.text, "\n%s\n", markdown) }

func (d *draft) addPicture(alt string, png []byte) {
	name := fmt.Sprintf("%s-%d.png", strings.TrimSuffix(d.name, filepath.Ext(d.name)), len(d.pictures)+1)
	d.pictures = append(d.pictures, File{name, png})
	d.add(fmt.Sprintf("![%s](%s)", alt, linkTo(name)))
}

func (d *draft) files() []File { return append(d.pictures, File{d.name, sealed(d.text)}) }

func (s Subject) post(name string) []File {
	if s.Program != nil {
		return s.postOfProgram(name)
	}
	return s.postOfRule(name)
}

// postOfRule has a picture for each round.
func (s Subject) postOfRule(name string) []File {
	l, strips := s.Locale, s.strips()
	d := newDraft(name, l.Say(words.Title), s)
	pen := densePen(s.sheetOf(strips[:1], Caption{}))
	for i, strip := range strips {
		alt := l.Say(words.StripAlt, strip.caption)
		if s.Rounds == 0 {
			alt = startOf(l, strip.frames[0].Board).Text
		}
		d.add("## " + strip.caption.Title)
		d.addPicture(alt, pen.png(s.sheetOf(strips[i:i+1], Caption{})))
		d.add(strip.caption.Text)
	}
	if s.Rounds > 0 {
		d.add("## " + s.End().Title)
		d.add(s.End().Text)
	}
	return d.files()
}

// postOfProgram has a picture for every few frames, and under it what each of them does.
func (s Subject) postOfProgram(name string) []File {
	l, stills := s.Locale, slices.Collect(s.Stills())[1:]
	d := newDraft(name, l.Say(words.Title)+": "+escaped(s.Program.Title), s)
	if s.Program.Code != nil {
		d.add(fenced(strings.Join(s.Program.Code.Lines(), "\n"), lastWord().FindString(filepath.Ext(s.Program.Code.Name))))
	}
	for _, note := range s.Program.Notes {
		d.add("> " + escaped(note))
	}
	layout := s.newCards(stills, withoutCaptions)
	pen := densePen(layout.sheetOf(stills[:min(len(stills), cardsInAPost)]))
	for len(stills) > 0 {
		round := stills[0].Round
		end := slices.IndexFunc(stills, func(still Still) bool { return still.Round != round })
		if end < 0 {
			end = len(stills)
		}
		d.add("## " + l.Say(words.Round, round))
		for some := range slices.Chunk(stills[:end], cardsInAPost) {
			var titles, items []string
			for _, still := range some {
				titles, items = append(titles, escaped(still.Words.Title)), append(items, itemOf(still))
			}
			d.addPicture(l.Say(words.StepsAlt, strings.Join(titles, "; ")), pen.png(layout.sheetOf(some)))
			d.add(strings.Join(items, "\n"))
		}
		stills = stills[end:]
	}
	return d.files()
}

func itemOf(still Still) string {
	item := "- **" + escaped(still.Words.Title) + "**"
	if still.code != "" {
		ticks := moreTicksThan(still.code, 1)
		item += fmt.Sprintf(" %s %s %[1]s", ticks, still.code)
	}
	return item + "\\\n  " + escaped(still.Words.Text)
}

var (
	markdownSigns = lazy.Regexp("[\\\\`*_~<>\\[\\]&|$#!]")
	lastWord      = lazy.Regexp(`\w*$`)
	backticks     = lazy.Regexp("`+")
)

// escaped keeps a name or a message of the user's from being read as Markdown or HTML.
func escaped(text string) string {
	return markdownSigns().ReplaceAllString(Printable(strings.Join(strings.Fields(text), " ")), `\$0`)
}

// moreTicksThan returns enough backticks to enclose some code.
func moreTicksThan(code string, atLeast int) string {
	for _, run := range backticks().FindAllString(code, -1) {
		atLeast = max(atLeast, len(run)+1)
	}
	return strings.Repeat("`", atLeast)
}

func fenced(code, language string) string {
	ticks := moreTicksThan(code, 3)
	return ticks + language + "\n" + Printable(code) + "\n" + ticks
}

// Shows reports that a post has a picture in it, by a link as we write it or as people do.
func Shows(post []byte, picture string) bool {
	names := regexp.QuoteMeta(linkTo(picture)) + "|" + regexp.QuoteMeta(strings.ToValidUTF8(picture, ""))
	return regexp.MustCompile(`[(<"'/=\s](` + names + `)`).Match(post) // but mypost-1.png is not post-1.png
}

func linkTo(picture string) string {
	return strings.NewReplacer("(", "%28", ")", "%29", ":", "%3A").Replace(url.PathEscape(picture))
}
