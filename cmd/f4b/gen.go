package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"sync"

	"github.com/spf13/cobra"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/gen"
)

var boardFormats = map[string]func(io.Writer, []string) error{
	"text": writeSized,
	"json": writeSolved,
	"programmers": func(w io.Writer, rows []string) error {
		_, err := fmt.Fprintln(w, board.Arguments(rows))
		return err
	},
}

func newGen(con *console) *cobra.Command {
	var (
		rows, cols, kinds, count int
		seed                     uint64
		deep                     bool
		format                   = "text"
	)
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Print boards for your own tests",
		Long:  "Gen prints random boards, or the deepest cascade. A seed gives the same boards\non every system.",
		Example: `  f4b gen --rows 5 --cols 8 --kinds 2
  f4b gen --count 100 --format json
  f4b gen --deep --rows 30 --cols 30 | f4b solve --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			err := cmp.Or(inRange("rows", rows, 1, board.MaxSide), inRange("cols", cols, 1, board.MaxSide),
				inRange("kinds", kinds, 1, len(gen.Alphabet)), inRange("count", count, 0, math.MaxInt32))
			if !isTerminal(os.Stdout) {
				con.countBoards()
			}
			source := gen.New(seed)
			next := func() []string { return source.Random(rows, cols, gen.Alphabet[:kinds]) }
			if deep {
				next = sync.OnceValue(func() []string { return gen.Deep(rows, cols) })
			}
			for i := 0; i < count && err == nil; i++ {
				err = boardFormats[format](con.out, next())
				con.boards.Add(1)
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&rows, "rows", 30, "rows, from 1 to 4096")
	flags.IntVar(&cols, "cols", 30, "columns, from 1 to 4096")
	flags.IntVar(&kinds, "kinds", 3, "letters to draw from, starting at A")
	flags.IntVar(&count, "count", 1, "boards to print")
	flags.Uint64Var(&seed, "seed", 1, "choose other boards")
	flags.BoolVar(&deep, "deep", false, "print the deepest cascade, which takes no seed or kinds")
	choiceFlag(cmd, &format, "format", "how to print a board", "text", "programmers", "json")
	return cmd
}

func writeSized(w io.Writer, rows []string) error {
	_, err := io.WriteString(w, board.Sized(rows))
	return err
}

func writeSolved(w io.Writer, rows []string) error {
	result, err := friends4block.Solve(rows)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(struct {
		M       int      `json:"m"`
		N       int      `json:"n"`
		Board   []string `json:"board"`
		Removed int      `json:"removed"`
		Rounds  int      `json:"rounds"`
	}{len(rows), len(rows[0]), rows, result.Removed, result.Rounds})
}
