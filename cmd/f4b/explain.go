package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"friends4block/internal/cascade"
	"friends4block/internal/input"
	"friends4block/internal/render"
)

var fileFormats = map[string]func(io.Writer, render.Cascade) error{
	".html": render.HTML,
	".gif":  render.GIF,
	".svg":  render.SVG,
}

func newExplain(con *console) *cobra.Command {
	var (
		asJSON, playing bool
		output          string
	)
	cmd := &cobra.Command{
		Use:   "explain " + boardArguments,
		Short: "Show the cascade round by round",
		Long: fmt.Sprintf(`Explain shows each round of a board's cascade: in the terminal, as a page or as
a picture. It reads boards as solve does, and draws up to %d × %[1]d.`, render.MaxSide),
		Example: `  f4b explain TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ
  f4b explain --play board.txt
  f4b explain -o cascade.html board.txt
  f4b explain -o cascade.gif --locale ko board.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if playing {
				return explainLive(con, args)
			}
			if cmd.Flags().Changed("output") {
				return explainToFile(con, args, output)
			}
			if !isTerminal(os.Stdout) { // there the rounds are the progress
				con.countBoards()
			}
			return con.eachBoard(args, func(b input.Board) error { return explainToStdout(con, b, asJSON) })
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the steps, one object for each board")
	cmd.Flags().BoolVar(&playing, "play", false, "animate in the terminal")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write a .html, .gif or .svg `FILE`")
	cmd.MarkFlagsMutuallyExclusive("json", "play", "output")
	localeFlag(cmd, con)
	return cmd
}

func explainToStdout(con *console, b input.Board, asJSON bool) error {
	write := render.JSON
	if !asJSON {
		if err := checkDrawable(b); err != nil {
			return err
		}
		if write = stdoutTerminal().Text; con.boards.Load() > 0 {
			fmt.Fprintln(con.out)
		}
	}
	defer con.boards.Add(1)
	c, err := con.cascade(b.Rows)
	if err != nil {
		return err
	}
	return write(con.out, c)
}

func explainToFile(con *console, args []string, path string) error {
	ext := strings.ToLower(filepath.Ext(path))
	write := fileFormats[ext]
	if write == nil {
		return fmt.Errorf("-o %q: the name must end in .html, .gif or .svg", path)
	}
	if err := checkNotAnInput(path, args...); err != nil {
		return err
	}
	con.countBoards()
	c, err := con.onlyCascade(args)
	if err != nil {
		return err
	}
	if rows, cols := len(c.Start), len(c.Start[0]); ext != ".html" && rows*cols*c.Rounds > render.MaxPictureCells {
		return fmt.Errorf("%d rounds of %d × %d are too many for one picture (the limit is %d cells in all): use -o with .html, --json or f4b solve",
			c.Rounds, rows, cols, render.MaxPictureCells)
	}
	return replaceFile(path, func(w io.Writer) error { return write(w, c) })
}

func explainLive(con *console, args []string) error {
	if !takesEscapes(os.Stdout) {
		return errors.New("--play needs a terminal: leave it out to print the rounds")
	}
	c, err := con.onlyCascade(args)
	if err != nil {
		return err
	}
	return play(c)
}

// onlyCascade reads input that must be one board, small enough to draw.
func (c *console) onlyCascade(args []string) (render.Cascade, error) {
	var rows []string
	err := c.eachBoard(args, func(b input.Board) error {
		if rows != nil {
			return fmt.Errorf("-o and --play take one board, but another starts on line %d", b.Line)
		}
		rows = b.Rows
		return checkDrawable(b)
	})
	if err != nil {
		return render.Cascade{}, err
	}
	return c.cascade(rows)
}

func checkDrawable(b input.Board) error {
	if rows, cols := len(b.Rows), len(b.Rows[0]); max(rows, cols) > render.MaxSide {
		return fmt.Errorf("a board of %d × %d is too large to draw (the limit is %d × %[3]d): use f4b solve, or f4b explain --json",
			rows, cols, render.MaxSide)
	}
	return nil
}

func (c *console) cascade(rows []string) (render.Cascade, error) {
	found, err := cascade.Of(rows)
	if found.Settled {
		c.note("blocks above empty cells settle first, so the board is shown settled")
	}
	return render.Cascade{Cascade: found, Locale: c.locale}, err
}
