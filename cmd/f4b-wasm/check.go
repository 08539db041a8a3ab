//go:build js && wasm

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/lang"
	"friends4block/internal/lang/languages"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// inputOf takes the editor's text as the command takes a paste.
func inputOf(r request) judge.Input {
	return judge.Input{Text: r.Text, Language: languages.Table.Named(r.Language)}
}

func detect(r request) (any, error) {
	if language := judge.LanguageOf(inputOf(r)); language != nil {
		return language.ID, nil
	}
	return "", nil
}

// A verdict is a result as the site needs it.
type verdict struct {
	View    report.View     `json:"view"`
	JSON    json.RawMessage `json:"json"` // as the command would print it
	Called  string          `json:"called"`
	Guessed bool            `json:"guessed"` // that function was our choice
	// Candidates are the functions that the user chooses from, if the code does not tell.
	Candidates []string `json:"candidates"`
	// Skipped says that a slow solution has not had every board.
	Skipped bool `json:"skipped"`
	// NeedsTheCommand says that some or all of the check was beyond a browser.
	NeedsTheCommand bool `json:"needsTheCommand"`
}

// lastVerdict words the latest check's result, in any language.
var lastVerdict func(words.Locale) verdict

// reword gives that again, for a page that changes its language.
func reword(r request) (any, error) {
	if lastVerdict == nil {
		return nil, errors.New("nothing has been checked")
	}
	return lastVerdict(r.To), nil
}

func checkCode(r request) (any, error) {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	lastVerdict = nil
	h, in := &host{js: r.host, stop: stop}, inputOf(r)
	options := judge.Options{Options: check.Defaults(), SeekAFix: true, SurvivesTheSearch: true}
	options.Now, options.Thorough, options.WithSteps = h.now, r.Thorough, true
	options.Examples = judge.NewExamples(ctx, h.another)
	defer options.Examples.Close()
	var candidates []string
	options.Progress = func(faulty bool) { r.host.Call("progress", faulty) }
	word := func(result report.Result) verdict {
		if wasStopped := ctx.Err() != nil; !wasStopped { // or else the page shows the verdict before, or another check's
			lastVerdict = func(l words.Locale) verdict { return verdictOf(result, candidates, l) }
		}
		return verdictOf(result, candidates, r.Locale)
	}
	options.EarlyVerdict = func(result report.Result) {
		early, _ := json.Marshal(word(result)) // strings and numbers cannot fail
		r.host.Call("verdict", string(early))
	}

	// The user's choice may be left over from other code, so it counts only where there is one to make.
	result := judge.Check(ctx, h, in, options)
	if unchosen, ok := errors.AsType[*lang.UnchosenError](result.Err); ok {
		candidates = unchosen.Candidates
	}
	if slices.Contains(candidates, r.Name) {
		in.Function = r.Name
		result = judge.Check(ctx, h, in, options)
	}
	if ctx.Err() != nil && !result.Verdict.IsFault() && result.Mended == nil {
		return nil, context.Cause(ctx)
	}
	return word(result), nil
}

// stepThrough plays a solution on a board of the user's choosing.
func stepThrough(r request) (any, error) {
	if _, err := friends4block.Solution(len(r.Rows), len(r.Rows[0]), r.Rows); err != nil {
		return nil, words.OutsidePuzzle.With(words.SiteLabels["pasted"], board.MinPuzzleSide, board.MaxPuzzleSide)
	}
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	in := inputOf(r)
	in.Function = r.Name
	file, steps, err := judge.StepThrough(ctx, &host{js: r.host, stop: stop}, in, r.Rows)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return render.NewPlayer(report.Steps(r.Locale, file, steps)), nil
}

func verdictOf(result report.Result, candidates []string, l words.Locale) verdict {
	var asJSON bytes.Buffer
	result.JSON(&asJSON, l) // to memory
	return verdict{
		View: result.View(l).ForPage(), JSON: asJSON.Bytes(),
		Called: result.Function, Guessed: result.FunctionGuessed, Candidates: candidates,
		Skipped: result.Skipped > 0, NeedsTheCommand: isBeyondABrowser(result),
	}
}

func isBeyondABrowser(result report.Result) bool {
	if result.Err != nil {
		return words.BrowserLimit.IsOf(result.Err)
	}
	return slices.ContainsFunc(result.Warnings, func(w runner.Warning) bool { return w.ID == check.TooDeepWarning })
}
