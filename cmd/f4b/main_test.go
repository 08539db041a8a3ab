package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"friends4block/internal/board"
	"friends4block/internal/fixture"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"f4b": main}) }

func TestScripts(t *testing.T) {
	solutions := fixture.SolutionsDir(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LC_ALL", "C")
			env.Setenv("INPUTS", fixture.Path("inputs"))
			env.Setenv("SOLUTIONS", solutions)
			env.Setenv("GOCACHE", goCache(t))
			return nil
		},
		// [!node] skips a script without Node, which CI must have.
		Condition: func(program string) (bool, error) {
			_, err := exec.LookPath(program)
			return err == nil || os.Getenv("CI") == "true", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status CODE ARG... runs f4b and wants that exit code.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := 0
				if exit := (*exec.ExitError)(nil); errors.As(ts.Exec("f4b", args[1:]...), &exit) {
					got = exit.ExitCode()
				}
				if strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit code %d, want %s", got, args[0])
				}
			},
		},
	})
}

// goCache spares the scripts' Go solutions a build of the standard library.
func goCache(t *testing.T) string {
	out, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Error(err)
	}
	return strings.TrimSpace(string(out))
}

func TestEveryAlgorithmGivesTheKnownAnswers(t *testing.T) {
	var boards, want strings.Builder
	for _, a := range fixture.Answers(t) {
		boards.WriteString(board.Sized(a.Rows))
		fmt.Fprintf(&want, `{"removed":%d,"rounds":%d}`+"\n", a.Removed, a.Rounds)
	}
	for name := range algorithms {
		cmd := exec.Command("f4b", "solve", "--json", "--algorithm", name)
		cmd.Stdin, cmd.Stderr = strings.NewReader(boards.String()), os.Stderr
		if got, err := cmd.Output(); err != nil || string(got) != want.String() {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}
