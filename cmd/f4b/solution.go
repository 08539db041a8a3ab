package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"friends4block/internal/charset"
	"friends4block/internal/process"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// solutionFlags say how to take a solution's file.
type solutionFlags struct{ language, function string }

func (s *solutionFlags) add(cmd *cobra.Command, con *console) {
	cmd.Flags().StringVar(&s.language, "lang", "", con.say(words.LangFlag, strings.Join(source.IDs(), ", ")))
	cmd.Flags().StringVar(&s.function, "func", "", con.say(words.FuncFlag))
}

// read takes "-" for a paste.
func (s *solutionFlags) read(con *console, path string) (*source.File, error) {
	language := source.Named(s.language)
	if language == nil && s.language != "" {
		return nil, words.BadFlagValue.With("--lang", s.language, words.WantChoice.With(strings.Join(source.IDs(), ", ")))
	}
	const mostBytes = 16 * source.MaxSize // a notebook holds its pictures too
	var text string
	var err error
	if path == "-" {
		if isTerminal(os.Stdin) {
			con.note(words.PasteCode.With(endOfInput))
		}
		var pasted []byte
		pasted, err = io.ReadAll(io.LimitReader(os.Stdin, mostBytes))
		path, text = "stdin", charset.Decode(pasted)
	} else {
		text, err = charset.ReadFile(path, mostBytes)
	}
	if err != nil {
		return nil, fileError(path, err)
	}
	file, err := source.New(filepath.Base(path), text, language)
	if err == nil {
		file.Function = s.function
	}
	return file, err
}

// withProgram leaves no process and no file behind, even when interrupted.
func withProgram(ctx context.Context, file *source.File, path string, use func(*process.Program) error) error {
	program, err := process.Build(ctx, file, filepath.Dir(path))
	if err == nil {
		defer program.Close() // at worst, the system clears its directory later
		err = use(program)
	}
	if ctx.Err() != nil {
		return words.Interrupted.With()
	}
	return err
}

// noteFunction says which function is called, if that was f4b's choice.
func (c *console) noteFunction(file *source.File, function string) {
	if function != "" && function != "solution" && file.Function == "" {
		c.note(words.Calling.With(function))
	}
}
