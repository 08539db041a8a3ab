package lang

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block/internal/dialect"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

func TestRequestLine(t *testing.T) {
	r := runner.Request{Rows: []string{"AB", "CD", "EF"}, Limit: 1500 * time.Millisecond}
	if got := RequestLine(r); got != "3 2 1500 0 - 0 0 ABCDEF\n" {
		t.Errorf("got %q", got)
	}
	r.Record = runner.Limits{Steps: 9, Only: []int{4, 12}}
	if got := RequestLine(r); got != "3 2 1500 9 4,12 0 0 ABCDEF\n" {
		t.Errorf("got %q", got)
	}
}

func TestOutcomeOfWhatADriverWrote(t *testing.T) {
	statuses := map[runner.Status]string{runner.Answered: "answered", runner.Crashed: "crashed", runner.TimedOut: "timed out"}
	for written, want := range map[string]string{
		"ok\t25\t14\r\n":            `answered "14" in 25µs, line 0, events ""`,
		"=a\t1\n@3 1\nok\t\t4\n":    `answered "4" in 1s, line 0, events "=a\t1\n@3 1\n"`,
		"ok\t99999999\t4\n":         `answered "4" in 1s, line 0, events ""`,
		"ok\t25\t1":                 `timed out "" in 1s, line 0, events "ok\t25\t1"`,
		"@3 1\n":                    `timed out "" in 1s, line 0, events "@3 1\n"`,
		"@3 1\ncut\n":               `timed out "" in 1s, line 0, events "@3 1\n"`,
		"crash\t\texit\n":           `crashed "exit" in 1s, line 0, events "": exit`,
		"crash\t5\tE\t7\tE: a\tb\n": `crashed "E" in 5µs, line 7, events "": E: a` + "\tb",
		"crash\t\tSIGFPE\t7\t!division-by-zero\n": `crashed "SIGFPE" in 1s, line 7, events "": division by zero`,
		"unable\t7\topen\tforbidden\n":            `crashed "unable" in 1s, line 0, events "": open`,
	} {
		reply := CutReply(written)
		reply.Took = time.Second
		o := reply.Outcome()
		got := fmt.Sprintf("%s %q in %v, line %d, events %q", statuses[o.Status], o.Value, o.Took, o.Line, o.Recording)
		if o.Status == runner.Crashed {
			got += ": " + o.Message.In(words.English)
		}
		if got != want {
			t.Errorf("%q\n got %s\nwant %s", written, got, want)
		}
	}
}

func TestGreetings(t *testing.T) {
	s := &Solution{File: &source.File{Name: "1. a.md"}, Language: &Language{Signature: "SIGNATURE", Dialect: &dialect.Dialect{}, Toolchain: Toolchain{InstallModule: "get"}}}
	s.Add(source.Place{Line: 11}, "one\ntwo\n")
	loaded, err := s.ReadGreeting("ready\t1500\t2")
	if want := []runner.Warning{ToSubmit(2, words.DropInput)}; err != nil || !slices.Equal(loaded.Warnings, want) || loaded.Takes != 1500*time.Microsecond {
		t.Errorf("got %+v, %v", loaded, err)
	}
	for greeting, want := range map[string]struct{ brief, rest string }{
		"uncallable":                 {"1. a.md has no function solution(m, n, board)", "SIGNATURE"},
		"syntax\t2\tbad":             {"1. a.md:12: bad", "does not compile"},
		"unloaded\t1\tnumpy\tmodule": {"1. a.md, line 11: the module numpy is not installed", `"get numpy"`},
		"unloaded\t2\t\tendless":     {"1. a.md could not be loaded: line 12: it does not finish within 10 s", "line 12"},
		"unloaded\t0\tgone":          {"1. a.md could not be loaded: gone", "gone"},
	} {
		_, err := s.ReadGreeting(greeting)
		if got := words.English.Brief(err); got != want.brief || !strings.Contains(err.Error(), want.rest) {
			t.Errorf("%q: got %q, in brief %q", greeting, err, got)
		}
	}
}

// A key that is mistyped would reach the user as it is.
func TestDriversSendOnlyKnownPhrases(t *testing.T) {
	drivers, _ := filepath.Glob("*/driver/*.*")
	workers, _ := filepath.Glob("*/browser/*.ts")
	sent := map[string]bool{}
	for _, name := range append(drivers, workers...) {
		text, _ := os.ReadFile(name)
		for _, found := range regexp.MustCompile(`(?:"|\\t)(![a-z-]+)`).FindAllStringSubmatch(string(text), -1) {
			sent[found[1]] = true
		}
	}
	if got, want := slices.Sorted(maps.Keys(sent)), slices.Sorted(maps.Keys(driverPhrases)); !slices.Equal(got, want) {
		t.Errorf("sent  %s\nknown %s", got, want)
	}
}
