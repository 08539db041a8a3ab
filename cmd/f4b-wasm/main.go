//go:build js && wasm

// Command f4b-wasm offers f4b's jobs to the site's worker, as the global f4b. It
// only converts values: web/src/engine.ts has the types of what it takes and gives.
package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"runtime/debug"
	"strings"
	"syscall/js"
	"time"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/cascade"
	"friends4block/internal/gen"
	"friends4block/internal/input"
	"friends4block/internal/lesson"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// A request has the fields that its job needs.
type request struct {
	Locale, To                  words.Locale
	Text, Language, Name, Empty string
	Algorithm                   string
	Rows                        []string
	M, N                        int
	Seed                        uint64
	Thorough                    bool // even a slow solution gets every board

	host js.Value
}

var jobs = map[string]func(request) (any, error){
	"detect": detect, "check": checkCode, "reword": reword,
	"step": stepThrough, "read": read, "play": play, "draw": draw, "make": makeBoard, "tricky": tricky,
}

func main() {
	debug.SetGCPercent(800) // there is one thread, and little that lasts
	js.Global().Set("f4b", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			r := request{host: args[2]}
			var answer struct {
				Value any    `json:"value"`
				Error string `json:"error,omitempty"`
			}
			err := json.Unmarshal([]byte(args[1].String()), &r)
			if err == nil {
				answer.Value, err = jobs[args[0].String()](r)
			}
			if err != nil {
				answer.Error = r.Locale.Tell(err)
			}
			text, _ := json.Marshal(answer) // every value is ours
			args[3].Invoke(string(text))
		}()
		return nil
	}))
	select {}
}

// read gives the first board of a text.
func read(r request) (any, error) {
	var out struct {
		Rows  []string `json:"rows"`
		Notes []string `json:"notes"`
		Fault string   `json:"fault"`
		Line  int      `json:"line"`
		Caret string   `json:"caret"`
	}
	note := func(text words.Text) { out.Notes = append(out.Notes, text.In(r.Locale)) }
	boards := 0
	err := input.Read(input.Source{Name: r.Name, Reader: strings.NewReader(r.Text), Empty: r.Empty, Note: note}, func(b input.Board) error {
		boards++
		if boards == 1 {
			out.Rows = b.Rows
		}
		return render.CheckDrawable(out.Rows)
	})
	if err != nil {
		out.Rows, out.Fault = nil, r.Locale.Tell(err)
	} else if boards > 1 {
		note(words.FirstOfSeveral.With(boards))
	}
	if fault, ok := errors.AsType[*input.Error](err); ok {
		out.Line, out.Caret = fault.Line, render.Caret(fault.Before, fault.After)
	}
	return out, nil
}

func cascadeOf(r request) (render.Subject, error) {
	c, err := cascade.Of(r.Rows)
	if err == nil {
		err = render.CheckDrawable(r.Rows)
	}
	return render.Subject{Cascade: c, Locale: r.Locale}, err
}

// subjectOf gives the rule, and says why, for a board that is too large for the algorithm.
func subjectOf(r request, c render.Subject) (_ render.Subject, refusal error) {
	if r.Algorithm != "" {
		refusal = lesson.CheckSize(r.Rows)
	}
	if refusal != nil {
		return c, refusal
	}
	language, _ := lesson.LanguageNamed(r.Language)
	return c.PlayedBy(r.Algorithm, language), nil
}

func play(r request) (any, error) {
	c, err := cascadeOf(r)
	if err != nil {
		return nil, err
	}
	subject, refusal := subjectOf(r, c)
	player := render.NewPlayer(subject)
	if refusal != nil {
		player.Note = r.Locale.Say(words.RuleInstead, refusal)
	}
	return map[string]any{"film": player, "answer": c.End().String()}, nil
}

// draw gives one file, and what to say of it.
func draw(r request) (any, error) {
	c, err := cascadeOf(r)
	if err != nil {
		return nil, err
	}
	subject, _ := subjectOf(r, c) // it is the one on the screen
	files, err := render.Files(r.Name, subject)
	if err != nil {
		return nil, err
	}
	file, note := files[0], ""
	if len(files) > 1 { // a post and its pictures
		file, err = zipped(r.Name+".zip", files)
	}
	if c.Settled {
		note = r.Locale.Say(words.SavedSettled)
	}
	return map[string]any{"name": file.Name, "content": file.Content, "note": note}, err
}

func zipped(name string, files []render.File) (render.File, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		if w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Modified: time.Now()}); err == nil {
			w.Write(file.Content) // to memory
		}
	}
	err := archive.Close()
	return render.File{Name: name, Content: out.Bytes()}, err
}

func makeBoard(r request) (any, error) {
	if r.Name == "deepest" {
		return gen.Deep(r.M, r.N), nil
	}
	return gen.New(r.Seed).Random(r.M, r.N, "RMA"), nil
}

func tricky(request) (any, error) {
	var cases [][]string
	for _, rows := range gen.Tricky() {
		result, _ := friends4block.Solve(rows) // they are legal
		cases = append(cases, board.Fields(rows, result.Removed))
	}
	return cases, nil
}
