package main

import (
	"fmt"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"friends4block"
	"friends4block/internal/classic"
	"friends4block/internal/input"
	"friends4block/internal/words"
)

type algorithm func(rows []string) (friends4block.Result, error)

var algorithms = map[string]algorithm{
	"bitboard": friends4block.Solve,
	"columns":  plain(classic.Columns),
	"inplace":  plain(classic.InPlace),
	"queue":    plain(classic.Queue),
}

func plain(solve func([]string) (removed, rounds int)) algorithm {
	return func(rows []string) (friends4block.Result, error) {
		removed, rounds := solve(rows)
		return friends4block.Result{Removed: removed, Rounds: rounds}, nil
	}
}

func newSolve(con *console) *cobra.Command {
	var asJSON bool
	name := "bitboard"
	cmd := &cobra.Command{
		Use:   "solve " + boardArguments,
		Short: con.say(words.SolveShort),
		Long:  con.say(words.SolveLong),
		Example: `  f4b solve TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ
  f4b solve "4, 5, [CCBDE, AAADE, AAABF, CCBBF]"
  f4b solve --json boards.txt`,
		RunE: func(_ *cobra.Command, args []string) error {
			debug.SetGCPercent(200) // a batch keeps almost nothing, so the collector would run all the time
			con.countBoards()
			solve := algorithms[name]
			return con.eachBoard(args, func(b input.Board) error {
				result, err := solve(b.Rows)
				if err != nil {
					return err
				}
				con.boards.Add(1)
				if asJSON {
					_, err = fmt.Fprintf(con.out, `{"removed":%d,"rounds":%d}`+"\n", result.Removed, result.Rounds)
				} else {
					// Not fmt, which is slow enough to matter for a large batch.
					line := strconv.AppendInt(con.out.AvailableBuffer(), int64(result.Removed), 10)
					_, err = con.out.Write(append(line, '\n'))
				}
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, con.say(words.SolveJSONFlag))
	emptyFlag(cmd, con)
	choiceFlag(cmd, cmd.Flags(), &name, "algorithm", con.say(words.AlgorithmFlag), "bitboard", "columns", "inplace", "queue")
	return cmd
}
