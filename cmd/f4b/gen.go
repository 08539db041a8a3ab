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
	"friends4block/internal/words"
)

func newGen(con *console) *cobra.Command {
	var (
		rows, cols, kinds, count int
		seed                     uint64
		deep, tricky, answers    bool
		format                   = "text"
	)
	cmd := &cobra.Command{
		Use:   "gen",
		Short: con.say(words.GenShort),
		Long:  con.say(words.GenLong),
		Example: `  f4b gen --rows 5 --cols 8 --kinds 2
  f4b gen --tricky --answers --format programmers
  f4b gen --deep --rows 30 --cols 30 | f4b solve --json`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := cmp.Or(inRange("rows", rows, 1, board.MaxSide), inRange("cols", cols, 1, board.MaxSide),
				inRange("kinds", kinds, 1, len(gen.Alphabet)), inRange("count", count, 0, math.MaxInt32),
				apart(cmd, "tricky", "rows", "cols", "kinds", "count", "seed", "deep"))
			if !isTerminal(os.Stdout) {
				con.countBoards()
			}
			source := gen.New(seed)
			next := func(int) []string { return source.Random(rows, cols, gen.Alphabet[:kinds]) }
			if deep {
				deepest := sync.OnceValue(func() []string { return gen.Deep(rows, cols) })
				next = func(int) []string { return deepest() }
			} else if tricky {
				all := gen.Tricky()
				count, next = len(all), func(i int) []string { return all[i] }
			}
			for i := 0; i < count && err == nil; i++ {
				err = writeBoard(con.out, next(i), format, answers)
				con.boards.Add(1)
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&rows, "rows", board.MaxPuzzleSide, con.say(words.RowsFlag, board.MaxSide))
	flags.IntVar(&cols, "cols", board.MaxPuzzleSide, con.say(words.ColsFlag, board.MaxSide))
	flags.IntVar(&kinds, "kinds", 3, con.say(words.KindsFlag))
	flags.IntVar(&count, "count", 1, con.say(words.CountFlag))
	flags.Uint64Var(&seed, "seed", 1, con.say(words.SeedFlag))
	flags.BoolVar(&deep, "deep", false, con.say(words.DeepFlag))
	flags.BoolVar(&tricky, "tricky", false, con.say(words.TrickyFlag))
	flags.BoolVar(&answers, "answers", false, con.say(words.AnswersFlag))
	choiceFlag(cmd, flags, &format, "format", con.say(words.FormatFlag), "text", "programmers", "json")
	return cmd
}

func writeBoard(w io.Writer, rows []string, format string, withAnswer bool) (err error) {
	var result friends4block.Result
	var answer *int
	if withAnswer || format == "json" {
		if result, err = friends4block.Solve(rows); err != nil {
			return err
		}
	}
	switch {
	case format == "json":
		if withAnswer {
			answer = &result.Removed
		}
		err = json.NewEncoder(w).Encode(struct {
			M       int      `json:"m"`
			N       int      `json:"n"`
			Board   []string `json:"board"`
			Removed int      `json:"removed"`
			Rounds  int      `json:"rounds"`
			Answer  *int     `json:"answer,omitempty"`
		}{len(rows), len(rows[0]), rows, result.Removed, result.Rounds, answer})
	case format == "programmers" && withAnswer:
		_, err = fmt.Fprintln(w, board.TestCase(rows, result.Removed))
	case format == "programmers":
		_, err = fmt.Fprintln(w, board.Arguments(rows))
	case withAnswer:
		_, err = fmt.Fprintf(w, "%s%d\n", board.Sized(rows), result.Removed)
	default:
		_, err = io.WriteString(w, board.Sized(rows))
	}
	return err
}
