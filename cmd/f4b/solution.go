package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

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
		in.Name = "stdin"
		in.Text, err = con.readPaste()
	} else {
		in.Text, err = readSolution(path)
	}
	return in, err
}

func readSolution(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fileError(path, err)
	}
	defer file.Close()
	return readAllOf(path, file)
}

func (c *console) readPaste() (string, error) {
	if isTerminal(os.Stdin) {
		c.note(words.PasteCode.With(endOfInput))
	}
	return readAllOf("stdin", os.Stdin)
}

func readAllOf(name string, r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, mostSolutionBytes+1))
	switch {
	case err != nil:
		return "", fileError(name, err)
	case len(data) > mostSolutionBytes:
		return "", words.FileTooLarge.With(name, mostSolutionBytes>>20, source.MaxSize>>20)
	}
	if bytes.HasPrefix(data, []byte(source.ByteOrderMark)) {
		return source.ByteOrderMark + source.Decode(data), nil
	}
	return source.Decode(data), nil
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
