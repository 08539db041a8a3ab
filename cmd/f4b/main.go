// Command f4b solves, explains and checks Kakao's Friends 4 Block puzzle.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"friends4block/internal/bitboard"
)

const version = "0.1.0"

// errFault ends a check that found a fault, and has reported it.
var errFault = errors.New("the solution has a fault")

func main() {
	con := newConsole()
	err := newRoot(con).Execute()
	con.stopProgress()
	if flushErr := con.out.Flush(); err == nil {
		err = flushErr
	}
	switch {
	case errors.Is(err, errFault):
		os.Exit(1)
	case err != nil && !isClosedPipe(err):
		fmt.Fprint(os.Stderr, describe(err))
		os.Exit(2)
	}
}

func newRoot(con *console) *cobra.Command {
	root := &cobra.Command{
		Use:   "f4b",
		Short: "Solve, explain and check Kakao's Friends 4 Block puzzle",
		Long: `f4b works on Kakao's Friends 4 Block puzzle (프렌즈4블록, Programmers 17679).
Every 2×2 square of one letter vanishes, blocks fall, and this repeats.
The answer is the number of blocks removed.`,
		Example: `  f4b solve TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ
  f4b explain CCBDE AAADE AAABF CCBBF
  f4b check solution.py`,
		Version:       build(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(newSolve(con), newExplain(con), newCheck(con), newGen(con))
	return root
}

// build describes this binary. The commit is known if it was built in a git checkout.
func build() string {
	details := fmt.Sprintf("%s/%s, engine: %s", runtime.GOOS, runtime.GOARCH, bitboard.Path())
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				details += fmt.Sprintf(", commit %.12s", s.Value)
			} else if s.Key == "vcs.modified" && s.Value == "true" {
				details += " with changes"
			}
		}
	}
	return fmt.Sprintf("%s (%s)", version, details)
}
