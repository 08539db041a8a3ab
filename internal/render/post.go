package render

import (
	"cmp"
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
	Subject
	Markdown
	name     string
	pictures []File
}

func (s Subject) post(name string) []File {
	d := &draft{Subject: s, name: name}
	switch {
	case s.Program == nil:
		d.ofRule()
	case s.Program.lesson == nil:
		d.ofSolution()
	default:
		d.ofLesson()
	}
	return append(d.pictures, File{name, d.Sealed()})
}

func (d *draft) say(p words.Phrase, args ...any) { d.Add(d.Locale.Say(p, args...)) }

func (d *draft) heading(p words.Phrase, args ...any) { d.Add("## " + d.Locale.Say(p, args...)) }

func (d *draft) addPicture(alt string, png []byte) {
	name := fmt.Sprintf("%s-%d.png", strings.TrimSuffix(d.name, filepath.Ext(d.name)), len(d.pictures)+1)
	d.pictures = append(d.pictures, File{name, png})
	d.Add(fmt.Sprintf("![%s](%s)", alt, linkTo(name)))
}

// ofRule has a picture for each round.
func (d *draft) ofRule() {
	d.begin(d.Locale.Say(words.PostTitle))
	strips := d.strips()
	pen := densePen(d.sheetOf(strips[:1], Caption{}))
	if d.Rounds == 0 {
		d.addPicture(startOf(d.Locale, strips[0].frames[0].Board).Text, pen.png(d.sheetOf(strips, Caption{})))
		d.say(words.NeverASquare)
		return
	}
	for i, strip := range strips {
		d.heading(words.Round, i+1)
		d.addStrip(pen, strip)
	}
	d.say(words.NothingIsLeft, d.Removed)
}

func (d *draft) ofLesson() {
	p := d.Program
	d.begin(d.Locale.Say(words.PostTitleOfLesson, p.language.Name, p.Title))
	d.addOutcome()
	d.heading(words.IdeaHeading)
	d.say(words.MarkFirst)
	for _, paragraph := range p.lesson.Essay.Idea {
		d.say(paragraph)
	}
	d.addCode()
	d.addSteps()
	d.heading(words.ComplexityHeading)
	d.say(p.lesson.Essay.Cost)
	d.say(words.HowManyRounds)
}

// ofSolution leaves the idea and the complexity to its author, since we cannot see them.
func (d *draft) ofSolution() {
	d.begin(d.Locale.Say(words.Title) + ": " + Escaped(d.Program.Title))
	d.addOutcome()
	d.addCode()
	d.addSteps()
}

// begin writes the title, the rule and the board.
func (d *draft) begin(title string) {
	d.Add("# " + title)
	d.heading(words.PuzzleHeading)
	d.say(words.TheRule)
	rows, cols := d.Size()
	d.say(words.TakeThisBoard, rows, cols)
	d.Add(Fenced(strings.Join(d.Start, "\n"), ""))
	if d.Settled {
		d.say(words.SettledFirst)
	}
}

// addOutcome says what becomes of the board. Key frames show only parts of a round, so they get a picture of a whole one first.
func (d *draft) addOutcome() {
	if d.Rounds == 0 {
		d.say(words.NeverASquare)
		return
	}
	if d.leavesAnyOut() {
		d.addFirstRound()
	}
	d.say(words.PlayedToTheEnd, words.Blocks.Of(d.Removed), words.Rounds.Of(d.Rounds))
}

func (d *draft) addFirstRound() {
	for r := range d.rounds() {
		first := stripOf(r)
		d.addStrip(densePen(d.sheetOf([]strip{first}, Caption{})), first)
		break
	}
}

func (d *draft) addStrip(pen pngPen, s strip) {
	d.Add(s.prose.In(d.Locale))
	d.addPicture(d.Locale.Say(words.StripAlt, s.caption), pen.png(d.sheetOf([]strip{s}, Caption{})))
}

var lastWord = lazy.Regexp(`\w*$`)

func (d *draft) addCode() {
	code := d.Program.Code
	d.heading(words.CodeHeading)
	d.Add(Fenced(strings.Join(code.Lines(), "\n"), cmp.Or(d.Program.language.ID, lastWord().FindString(filepath.Ext(code.Name)))))
}

// addSteps has a picture for every few frames, and under it what each of them does.
func (d *draft) addSteps() {
	d.heading(words.StepsHeading)
	opening := d.Locale.Say(words.StepsFollow)
	if d.leavesAnyOut() {
		opening += " " + d.Locale.Say(words.OnlyKeySteps)
	}
	d.Add(opening)
	for _, note := range d.Program.Notes {
		d.Add("> " + Escaped(note))
	}
	stills := slices.Collect(d.Stills())[1:]
	layout := d.newCards(stills, withoutCaptions)
	pen := densePen(layout.sheetOf(stills[:min(len(stills), cardsInAPost)]))
	for len(stills) > 0 {
		round := stills[0].Round
		end := slices.IndexFunc(stills, func(still Still) bool { return still.Round != round })
		if end < 0 {
			end = len(stills)
		}
		d.Add("### " + d.Locale.Say(words.Round, round))
		for some := range slices.Chunk(stills[:end], cardsInAPost) {
			var titles, items []string
			for _, still := range some {
				titles, items = append(titles, Escaped(still.Words.Title)), append(items, itemOf(still))
			}
			d.addPicture(d.Locale.Say(words.StepsAlt, strings.Join(titles, "; ")), pen.png(layout.sheetOf(some)))
			d.Add(strings.Join(items, "\n"))
		}
		stills = stills[end:]
	}
}

func itemOf(still Still) string {
	item := "- **" + Escaped(still.Words.Title) + "**"
	if still.code != "" {
		item += " " + Quoted(still.code)
	}
	return item + "\\\n  " + Escaped(still.Words.Text)
}

// Shows reports that a post has a picture in it, by a link as we write it or as people do.
func Shows(post []byte, picture string) bool {
	names := regexp.QuoteMeta(linkTo(picture)) + "|" + regexp.QuoteMeta(strings.ToValidUTF8(picture, ""))
	return regexp.MustCompile(`[(<"'/=\s](` + names + `)`).Match(post) // but mypost-1.png is not post-1.png
}

func linkTo(picture string) string {
	return strings.NewReplacer("(", "%28", ")", "%29", ":", "%3A").Replace(url.PathEscape(picture))
}
