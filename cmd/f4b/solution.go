package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"friends4block/internal/charset"
	"friends4block/internal/judge"
	"friends4block/internal/lang/languages"
	"friends4block/internal/process"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// solutionFlags say how to take a solution's file.
type solutionFlags struct{ language, function string }

func (s *solutionFlags) add(cmd *cobra.Command, con *console) {
	cmd.Flags().StringVar(&s.language, "lang", "", con.say(words.LangFlag, languageIDs()))
	cmd.Flags().StringVar(&s.function, "func", "", con.say(words.FuncFlag))
}

func languageIDs() string { return strings.Join(languages.Table.IDs(), ", ") }

// mostSolutionBytes is more than the code may have, since a notebook holds its pictures too.
const mostSolutionBytes = 16 * source.MaxSize

// read takes "-" for a paste.
func (s *solutionFlags) read(con *console, path string) (in judge.Input, err error) {
	in = judge.Input{Path: path, Name: filepath.Base(path), Language: languages.Table.Named(s.language), Function: s.function}
	if in.Language == nil && s.language != "" {
		return in, words.BadFlagValue.With("--lang", s.language, words.WantChoice.With(languageIDs()))
	}
	if path == "-" {
		path, in.Name = "stdin", "stdin"
		in.Text, err = con.readPaste()
	} else {
		in.Text, err = charset.ReadFile(path, mostSolutionBytes)
	}
	if err != nil {
		return in, fileError(path, err)
	}
	return in, nil
}

func (c *console) readPaste() (string, error) {
	if isTerminal(os.Stdin) {
		c.note(words.PasteCode.With(endOfInput))
	}
	pasted, err := io.ReadAll(io.LimitReader(os.Stdin, mostSolutionBytes))
	return charset.Decode(pasted), err
}

// checkInput checks a solution with processes, and leaves no file behind.
func checkInput(ctx context.Context, in judge.Input, options judge.Options) report.Result {
	host, err := process.NewHost(filepath.Dir(in.Path))
	if err != nil {
		return report.Failed(in.Path, nil, err)
	}
	defer host.Close() // at worst, the system clears its directory later
	return judge.Check(ctx, host, in, options)
}
