package main

import (
	"cmp"
	"context"
	"math"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"friends4block/internal/check"
	"friends4block/internal/input"
	"friends4block/internal/judge"
	"friends4block/internal/lang/languages"
	"friends4block/internal/process"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

type checkCommand struct {
	con *console
	solutionFlags
	options                       check.Options
	timeout                       seconds
	command, cases, save, output  string
	format                        string
	asJSON, watching, diff, noFix bool
	examples                      *judge.Examples
}

// forGitHub is the --format for a pull request.
const forGitHub = "github"

func newCheck(con *console) *cobra.Command {
	c := checkCommand{con: con, options: check.Defaults()}
	cmd := &cobra.Command{
		Use:   "check {FILE... | FOLDER | - | --exec COMMAND}",
		Short: con.say(words.CheckShort),
		Long:  con.say(words.CheckLong, languages.Table.Extensions()),
		Example: `  f4b check solution.py
  f4b check --diff solution.py
  f4b check --watch Solution.java
  f4b check -o report.html solution.cpp
  f4b check study -o report.md
  f4b check --exec "ruby solution.rb"`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.command, "exec", "", con.say(words.ExecFlag))
	flags.IntVar(&c.options.Boards, "boards", c.options.Boards, con.say(words.BoardsFlag))
	flags.Lookup("boards").DefValue = "0" // its help says more
	flags.Uint64Var(&c.options.Seed, "seed", c.options.Seed, con.say(words.SeedFlag))
	flags.Var(&c.timeout, "timeout", con.say(words.TimeoutFlag))
	flags.StringVar(&c.cases, "cases", "", con.say(words.CasesFlag))
	flags.StringVar(&c.save, "save", "", con.say(words.SaveFlag))
	flags.StringVarP(&c.output, "output", "o", "", con.say(words.ReportFlag))
	flags.BoolVar(&c.diff, "diff", false, con.say(words.DiffFlag))
	flags.BoolVar(&c.noFix, "no-fix", false, con.say(words.NoFixFlag))
	flags.BoolVar(&c.asJSON, "json", false, con.say(words.CheckJSONFlag))
	choiceFlag(cmd, flags, &c.format, "format", con.say(words.GitHubFlag), "text", forGitHub)
	flags.BoolVar(&c.watching, "watch", false, con.say(words.WatchFlag))
	c.solutionFlags.add(cmd, con)
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	isAPullRequest := c.format == forGitHub // which may have changed any number of files, or none
	if !isAPullRequest {
		if len(args) == 0 && c.command == "" && isTerminal(os.Stdin) {
			args = []string{"-"}
		}
		if (len(args) == 0) == (c.command == "") {
			return seeHelp(cmd, words.WantSolution)
		}
	}
	args = expanded(args)
	several := isAPullRequest || len(args) > 1 || slices.ContainsFunc(args, isDirectory)
	namesAFile := len(args) > 0 && args[0] != "-"
	for _, flag := range []string{"watch", "save", "diff"} {
		if cmd.Flags().Changed(flag) && (several || flag == "watch" && !namesAFile) {
			return words.WantOneFile.With(flag)
		}
	}
	if err := c.prepare(cmd, args); err != nil {
		return err
	}

	var in judge.Input
	if c.command == "" && !several && !c.watching { // before signals are caught: Ctrl-C must still end a paste
		var err error
		if in, err = c.read(c.con, args[0]); err != nil {
			return c.show(report.Failed(in.Path, nil, err))
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	defer stop()
	c.examples = judge.NewExamples(ctx, func() (judge.Host, error) { return process.NewHost(os.TempDir()) })
	defer c.examples.Close()
	switch {
	case isAPullRequest:
		return c.checkPullRequest(ctx, args)
	case several:
		return c.checkFolder(ctx, args)
	case c.watching:
		return c.watch(ctx, args[0])
	case c.command != "":
		c.options.Parallel = runtime.NumCPU()
		return c.show(judge.CheckOpaque(ctx, process.NewCommand(c.command), c.withProgress(c.options)))
	}
	shown := &showing{checkCommand: c}
	return shown.finish(checkInput(ctx, in, shown.options(c.options)))
}

// prepare checks the flags and the files to write, and reads --cases.
func (c *checkCommand) prepare(cmd *cobra.Command, args []string) error {
	c.options.Thorough = cmd.Flags().Changed("boards")
	if c.timeout > 0 {
		c.options.Allow(time.Duration(c.timeout))
	}
	fewest, inputs := 1, append(slices.Clip(args), c.cases)
	if c.cases != "" {
		fewest = 0
	}
	err := cmp.Or(inRange("boards", c.options.Boards, fewest, math.MaxInt32), apart(cmd, "exec", "lang", "func", "diff"), apart(cmd, "no-fix", "diff"))
	if err == nil && c.format == forGitHub {
		err = apart(cmd, "format", "json", "exec")
	}
	if err == nil && cmd.Flags().Changed("output") {
		err = reportRefusal(c.output, inputs...)
	}
	if err == nil && c.save != "" {
		err = boardFile(c.save).refusal(inputs...)
		if err == nil && isFile(c.save) {
			c.con.note(words.WillReplace.With(c.save))
		}
	}
	if err != nil || c.cases == "" {
		return err
	}
	return c.con.readFile(c.cases, func(b input.Board) error {
		c.options.Cases = append(c.options.Cases, b.Rows)
		return forSolution(b)
	})
}

func (c *checkCommand) judging(options check.Options) judge.Options {
	options.WithSteps = isPage(c.output)
	return judge.Options{Options: options, SeekAFix: !c.noFix, SurvivesTheSearch: true, StepsOfAPass: options.WithSteps, Examples: c.examples}
}
