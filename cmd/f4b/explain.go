package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"friends4block/internal/cascade"
	"friends4block/internal/frame"
	"friends4block/internal/input"
	"friends4block/internal/lang/languages"
	"friends4block/internal/lesson"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

type explainCommand struct {
	con *console
	solutionFlags
	output, solution, algorithm string
	asJSON, playing, stepping   bool
	allSteps                    bool
	codeIn                      lesson.Language // of an algorithm
	inputs                      []string        // that -o must not replace
}

func newExplain(con *console) *cobra.Command {
	e := explainCommand{con: con}
	cmd := &cobra.Command{
		Use:   "explain " + boardArguments,
		Short: con.say(words.ExplainShort),
		Long:  con.say(words.ExplainLong, render.MaxSide, frame.MaxSide),
		Example: `  f4b explain TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ
  f4b explain --play board.txt
  f4b explain --algorithm inplace --play board.txt
  f4b explain --solution solution.py board.txt
  f4b explain --solution solution.py --steps -o steps.html board.txt
  f4b explain -o cascade.html board.txt
  f4b explain --algorithm queue --lang java --locale ko -o post.md board.txt`,
		RunE: e.run,
	}
	flags := cmd.Flags()
	flags.BoolVar(&e.asJSON, "json", false, con.say(words.StepsJSONFlag))
	flags.BoolVar(&e.playing, "play", false, con.say(words.PlayFlag))
	flags.StringVarP(&e.output, "output", "o", "", con.say(words.PictureFlag))
	flags.StringVar(&e.solution, "solution", "", con.say(words.SolutionFlag))
	flags.BoolVar(&e.stepping, "steps", false, con.say(words.StepsFlag))
	flags.BoolVar(&e.allSteps, "all-steps", false, con.say(words.AllStepsFlag))
	choiceFlag(cmd, flags, &e.algorithm, "algorithm", con.say(words.LessonFlag), lesson.IDs()...)
	e.solutionFlags.add(cmd, con)
	flags.Lookup("lang").Usage = con.say(words.CodeLangFlag, lessonLanguageIDs(), languageIDs())
	emptyFlag(cmd, con)
	return cmd
}

func (e *explainCommand) run(cmd *cobra.Command, args []string) error {
	e.inputs = append(slices.Clip(args), e.solution)
	if err := e.checkFlags(cmd); err != nil {
		return err
	}
	if e.solution != "" {
		return e.ofSolution(args)
	}
	if !e.playing && (e.output != "" || !isTerminal(os.Stdout)) { // on a terminal, the rounds are the progress
		e.con.countBoards()
	}
	if !e.takesOneBoard() {
		return e.con.eachBoard(args, func(b input.Board) error { return e.ofBoard(b.Rows) })
	}
	var rows []string
	err := e.con.eachBoard(args, func(b input.Board) error {
		if rows != nil {
			return words.WantOneBoard.With(b.Line)
		}
		rows = b.Rows
		return e.checkSize(rows)
	})
	if err != nil {
		return err
	}
	return e.ofBoard(rows)
}

func (e *explainCommand) takesOneBoard() bool { return e.playing || e.output != "" }

// checkFlags refuses before any work what could not be shown after it.
func (e *explainCommand) checkFlags(cmd *cobra.Command) error {
	err := cmp.Or(apart(cmd, "json", "play", "output"), apart(cmd, "play", "output"), apart(cmd, "algorithm", "solution"), e.chooseLanguage())
	byRounds := e.solution != "" && !e.stepping
	extension := strings.ToLower(filepath.Ext(e.output))
	switch {
	case err != nil:
		return err
	case e.stepping && e.solution == "" && e.algorithm == "":
		return words.StepsOfWhat.With()
	case e.playing && byRounds:
		return words.PlayNeedsSteps.With()
	case e.playing && !takesEscapes(os.Stdout):
		return words.NeedsTerminal.With()
	case !cmd.Flags().Changed("output"):
		return nil
	case !slices.Contains(render.Extensions, extension):
		return words.WantExtension.With(e.output, strings.Join(render.Extensions, ", "))
	case byRounds && extension != ".html":
		return words.WantPage.With(e.output).Then(words.PicturesNeedSteps)
	}
	return drawnFile(e.output).refusal(e.inputs...)
}

// chooseLanguage reads --lang for an algorithm. It takes the same spellings as for a solution, such as "js".
func (e *explainCommand) chooseLanguage() error {
	e.codeIn = lesson.Languages[0]
	if e.algorithm == "" || e.language == "" {
		return nil
	}
	hasCode := false
	if named := languages.Table.Named(e.language); named != nil {
		e.codeIn, hasCode = lesson.LanguageNamed(named.ID)
	}
	if !hasCode {
		return words.BadFlagValue.With("--lang", e.language, words.WantChoice.With(lessonLanguageIDs()))
	}
	return nil
}

func lessonLanguageIDs() string {
	var ids []string
	for _, l := range lesson.Languages {
		ids = append(ids, l.ID)
	}
	return strings.Join(ids, ", ")
}

func (e *explainCommand) checkSize(rows []string) error {
	switch {
	case e.algorithm != "":
		return lesson.CheckSize(rows)
	case e.asJSON:
		return nil
	}
	return render.CheckDrawable(rows)
}

// ofBoard shows the rule at work on a board, or an algorithm.
func (e *explainCommand) ofBoard(rows []string) error {
	if err := e.checkSize(rows); err != nil {
		return err
	}
	e.separate(int(e.con.boards.Load()))
	defer e.con.boards.Add(1)
	c, err := e.con.cascade(rows)
	if err != nil {
		return err
	}
	return e.show(c.PlayedBy(e.algorithm, e.codeIn))
}

// separate leaves a line between boards.
func (e *explainCommand) separate(boardsBefore int) {
	if boardsBefore > 0 && !e.asJSON {
		fmt.Fprintln(e.con.out)
	}
}

// show sends a subject where the flags say. Its JSON gets any more keys.
func (e *explainCommand) show(s render.Subject, more ...render.Key) error {
	switch {
	case e.asJSON:
		return render.JSON(e.con.out, s, more...)
	case e.playing:
		return play(s, e.con.locale)
	case e.output != "":
		return e.toFiles(s)
	}
	return stdoutTerminal().Text(e.con.out, s)
}

// toFiles writes nothing unless it may write everything.
func (e *explainCommand) toFiles(s render.Subject) error {
	dir, name := filepath.Split(e.output)
	s.AllSteps = e.allSteps
	files, err := render.Files(name, s)
	for i, file := range files {
		files[i].Name = dir + file.Name
		err = cmp.Or(err, drawnFile(files[i].Name).refusal(e.inputs...))
		if file.Name != name {
			err = cmp.Or(err, pictureRefusal(e.output, files[i].Name, file.Content))
		}
	}
	if err != nil {
		return err
	}
	return writeAll(files...)
}

func (c *console) cascade(rows []string) (render.Subject, error) {
	found, err := cascade.Of(rows)
	if found.Settled {
		c.note(words.Settled)
	}
	return render.Subject{Cascade: found, Locale: c.locale}, err
}
