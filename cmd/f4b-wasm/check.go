//go:build js && wasm

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/lang"
	"friends4block/internal/lang/languages"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// inputOf takes the editor's text as the command takes a paste.
func inputOf(r request) judge.Input {
	return judge.Input{Text: r.Text, Language: languages.Table.Named(r.Language), Function: r.Name}
}

func detect(r request) (any, error) {
	if language := judge.LanguageOf(inputOf(r)); language != nil {
		return language.ID, nil
	}
	return "", nil
}

// A verdict is a result as the site needs it.
type verdict struct {
	View report.View     `json:"view"`
	JSON json.RawMessage `json:"json"` // as the command would print it
	// Guessed is the function that was called, if that was our choice.
	Guessed string `json:"guessed"`
	// Unchosen says that the user has to name the function.
	Unchosen bool `json:"unchosen"`
}

func checkCode(r request) (any, error) {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	options := judge.Options{Options: check.Defaults(), SeekAFix: true, StepThroughAFault: true}
	options.Progress = func(faulty bool) { r.host.Call("progress", faulty) }
	options.BeforeTheSearch = func(result report.Result) {
		early, _ := json.Marshal(verdictOf(result, r.Locale)) // strings and numbers cannot fail
		r.host.Call("verdict", string(early))
	}
	result := judge.Check(ctx, &host{js: r.host, stop: stop}, inputOf(r), options)
	if ctx.Err() != nil && !result.Verdict.IsFault() {
		return nil, context.Cause(ctx)
	}
	return verdictOf(result, r.Locale), nil
}

// stepThrough plays a solution on a board of the user's choosing.
func stepThrough(r request) (any, error) {
	if _, err := friends4block.Solution(len(r.Rows), len(r.Rows[0]), r.Rows); err != nil {
		return nil, words.OutsidePuzzle.With(words.SiteLabels["pasted"], board.MinPuzzleSide, board.MaxPuzzleSide)
	}
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	file, steps, err := judge.StepThrough(ctx, &host{js: r.host, stop: stop}, inputOf(r), r.Rows)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return render.NewPlayer(report.Steps(r.Locale, file, steps)), nil
}

func verdictOf(result report.Result, l words.Locale) verdict {
	var asJSON bytes.Buffer
	result.JSON(&asJSON, l) // to memory
	v := verdict{View: result.View(l).ForPage(), JSON: asJSON.Bytes()}
	_, v.Unchosen = errors.AsType[*lang.UnchosenError](result.Err)
	if result.FunctionGuessed {
		v.Guessed = result.Function
	}
	return v
}
