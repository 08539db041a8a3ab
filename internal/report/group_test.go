package report

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/render"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

const baekjoonHub = "/프로그래머스/2/17679. ［1차］ 프렌즈4블록/［1차］ 프렌즈4블록"

func TestARowIsNamedByWhatDiffers(t *testing.T) {
	for _, c := range []struct{ paths, folder, names string }{
		{"s/kim" + baekjoonHub + ".py|s/lee" + baekjoonHub + ".java", "s/", "kim|lee"},
		{"p/17679/kim/Solution.java|p/17679/lee/17679.py", "p/17679/", "kim|lee"},
		{"p/kim.py|p/lee.py", "p/", "kim.py|lee.py"},
		{"week1/kim/a.py|week1/lee/a.py|week2/park/a.py", "", "week1/kim|week1/lee|week2/park"},
		{"kim/lv2/a.py|kim/lv2/a.js|lee/2/b.py|park/c.py|choi/c.py", "", "kim/a.py|kim/a.js|lee|park|choi"},
		{"a/b/x.py|b/a/x.py", "", "a|b"},
		{"kim/a.py|kim/old/a.py", "kim/", "*.py|old"},
		{"./s/kim/a.py", "", "s/kim/a.py"},
		{"[PGS]17679_프렌즈4블록_김철수.py|[PGS]17679_프렌즈4블록_이영희.java", "", "김철수.py|이영희.java"},
		{"kim_a_17679.py|lee_17679.py", "", "kim_a.py|lee.py"},
		{"kim" + baekjoonHub + ".py|kim" + baekjoonHub + ".js|lee" + baekjoonHub + ".py|park" + baekjoonHub + ".py|choi" + baekjoonHub + ".py", "", "kim/*.py|kim/*.js|lee|park|choi"},
		{"/a.py|/a.py", "/", "a.py|a.py"},
	} {
		var g Group
		for path := range strings.SplitSeq(c.paths, "|") {
			g.Results = append(g.Results, Result{Path: path})
		}
		if folder, names := g.names(); folder != c.folder || strings.Join(names, "|") != c.names {
			t.Errorf("%s: got %q in %q", c.paths, names, folder)
		}
	}
	g := Group{Results: []Result{{Path: "s/kim/a/a.py"}, {Path: "s/lee/a/a.py"}, Skipped("s/kim/b/b.py", words.Nothing)}}
	if _, names := g.names(); !slices.Equal(names, []string{"kim", "lee", "kim/b/b.py"}) {
		t.Errorf("with a file that was not run: %q", names)
	}
}

func TestGroupReports(t *testing.T) {
	for _, l := range locales {
		var table strings.Builder
		Group{Results: results(), Others: 2}.Table(&table, l, 80)
		fixture.Golden(t, "table."+string(l)+".txt", table.String())
	}
	some := Group{Results: slices.DeleteFunc(results(), func(r Result) bool {
		return !regexp.MustCompile(`/(pass|outgrows|보드|fixed|fixed-twice|line-missing|stub|crash|mended-pass|syntax|missing)$`).MatchString(r.Path)
	})}
	some.Results = append(some.Results, Skipped("study/other.py", words.NoSignOfThePuzzle))
	fixture.Golden(t, "group.md", string(some.Markdown(words.English)))
	var annotations strings.Builder
	some.Annotate(&annotations, words.English)
	fixture.Golden(t, "annotations.txt", annotations.String())
}

func TestTheTableFits80Columns(t *testing.T) {
	g := Group{Results: results()}
	for i := range g.Results {
		g.Results[i].Path = fmt.Sprint(strings.Repeat("스터디/", 20), strings.Repeat("김", 2*i), i, baekjoonHub, ".py")
	}
	g.Results = append(g.Results, Failed(g.Results[0].Path+"x", nil, words.Verbatim.With(strings.Repeat("길", 200))))
	for _, l := range locales {
		var table strings.Builder
		g.Table(&table, l, 80)
		for line := range strings.SplitSeq(table.String(), "\n") {
			if render.Columns(line) > 80 {
				t.Errorf("too wide: %s", line)
			}
		}
	}
}

// crashing has a user's text for its path and its message.
func crashing(path, message string) Result {
	t := trial(twoRounds, runner.Outcome{Status: runner.Crashed, Line: 5, Message: words.Verbatim.With(message)})
	return Result{Path: path, File: plainFile(), Report: check.Report{Verdict: check.Crash, Counterexample: t}}
}

func TestAMembersTextStaysText(t *testing.T) {
	const odd = "a,b::c%0A|<img src=x>`@kim\x1b[2J\n::add-mask::```\n##[error]"
	g := Group{Results: []Result{crashing(odd+".py", odd), crashing("b.py", "plain")}}
	var annotations, page bytes.Buffer
	g.Annotate(&annotations, words.English)
	fixture.Golden(t, "odd-annotations.txt", annotations.String())
	fixture.Golden(t, "odd-group.md", string(g.Markdown(words.English)))
	if g.Page(&page, words.English); bytes.Contains(page.Bytes(), []byte("<img")) || !render.Wrote(page.Bytes()) {
		t.Error("the page has an image")
	}
}

func TestGitHubsLimitsAreKept(t *testing.T) {
	for faults, want := range map[int]string{10: "::error file=9.py,", 11: "::error title=Friends 4 Block::There are 2 more"} {
		var g Group
		for i := range faults {
			g.Results = append(g.Results, crashing(fmt.Sprint(i, ".py"), strings.Repeat("😀", 40_000)))
		}
		var out strings.Builder
		g.Annotate(&out, words.English)
		lines := strings.Split(out.String(), "\n")
		message := strings.SplitN(lines[0], "::", 3)[2]
		if strings.Count(out.String(), "::error ") != 10 || !strings.HasPrefix(lines[9], want) || len(utf16.Encode([]rune(message))) > 4096 {
			t.Errorf("%d faults: %.200s", faults, lines[9])
		}
		if summary := g.Markdown(words.English); len(summary) > 1<<20 || !bytes.Contains(summary, []byte("leaves out the details of")) {
			t.Errorf("%d faults: %d bytes", faults, len(summary))
		}
	}
}
