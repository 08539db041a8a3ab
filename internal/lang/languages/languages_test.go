package languages

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/lang"
	"friends4block/internal/source"
)

// eachFixture calls a function with every solution that runs.
func eachFixture(t *testing.T, try func(name, text string)) {
	for _, name := range fixture.SolutionNames(t, "*/*.*") {
		if Table.ByExtension(name) != nil && !strings.HasPrefix(name, "broken") {
			try(name, fixture.Solution(t, name))
		}
	}
}

func TestDetect(t *testing.T) {
	eachFixture(t, func(name, text string) {
		if got := Table.Detect(text); got != Table.ByExtension(name) {
			t.Errorf("%s: got %+v", name, got)
		}
	})
	for _, c := range [][2]string{
		{"swift", "func solution(_ m:Int, _ n:Int, _ board:[String]) -> Int {"},
		{"csharp", "public class Solution {\n  public int solution(int m, int n, string[] board) {"},
		{"csharp", "using System;\nclass A { int Play(int[] sides) => 0; }"},
		{"ruby", "def solution(m, n, board)\n  answer = 0\n  return answer\nend"},
		{"scala", "object Solution {\n  def solution(m: Int, n: Int, board: Vector[String]): Int = {"},
		{"rust", "fn solution(m: usize, n: usize, board: &[&str]) -> i32 {\n  let answer = 0;"},
		{"python", "def solution(m, n, board)\n    end = 0"}, // its colon is forgotten
		{"python", "def solution(m: int, n: int, board):\n    return max(\n        end\n    )"},
		{"java", "class Solution { int solution(int m, int n, String[] board) {} void main(string[] args) {} }"},
		{"nothing", "AA\nAA"},
	} {
		if got := Table.Detect(c[1]); got != Table.Named(c[0]) {
			t.Errorf("%q: got %+v, want %s", c[1], got, c[0])
		}
	}
}

func TestPostsAndNotebooks(t *testing.T) {
	const fence = "```"
	for _, c := range []struct {
		name, text, want string
		line             int
		place            source.Place
	}{
		{"a.md", "# t\n~~~js\nfunction solution(m, n, b) { return 1 }\n~~~\nMended:\n~~~js\nconst K = 2\n~~~\n~~~java\nfunction solution(m, n, b) { return K }\n~~~\n~~~js\nnonsense(\n~~~",
			"const K = 2\nfunction solution(m, n, b) { return K }\n", 2, source.Place{Line: 10}},
		{"a.md", "1. Code:\n   " + fence + "\n   def solution(m, n, b):\n       return 0\n   " + fence, "def solution(m, n, b):\n    return 0\n", 2, source.Place{Line: 4}},
		{"stdin", fence + "py\ndef solution(m, n, b): pass\n" + fence + "\n", "def solution(m, n, b): pass\n", 1, source.Place{Line: 2}},
		{"stdin", "'''\n~~~\nAA\n~~~\n'''\ndef solution(m, n, b): pass\n", "'''\n~~~\nAA\n~~~\n'''\ndef solution(m, n, b): pass\n", 6, source.Place{Line: 6}},
		{"a.ipynb", `{"cells": [{"cell_type": "markdown", "source": "x"}, {"cell_type": "code", "source": "!pip x\nK = 1"}, {"cell_type": "code", "source": ["def solution(m, n, b):\n", "  return K"]}]}`,
			"\nK = 1\ndef solution(m, n, b):\n  return K\n", 4, source.Place{Cell: 3, Line: 2}},
	} {
		if f, err := Table.Read(c.name, c.text, nil); err != nil || f.Text != c.want || f.Place(c.line) != c.place {
			t.Errorf("%q: got %+v, %v", c.text, f, err)
		}
	}
}

func TestOnlyThisPuzzleIsChosen(t *testing.T) {
	// Nothing in these shows the puzzle, but their folder's name does.
	eachFixture(t, func(name, text string) {
		hasTheSignature := strings.Contains(text, "solution(") && strings.Contains(text, "board") && !strings.Contains(name, "four_parameters")
		if hasTheSignature && !strings.Contains(name, "stray_global") && Table.Recognise(filepath.Join("[17679] 프렌즈4블록", name), text) != nil {
			t.Errorf("%s is skipped", name)
		}
	})
	for _, name := range []string{"right/typical.py", "kept/other-name.py", "kept/post.md", "kept/notebook.ipynb", "kept/iife.js", "kept/MarksKept.java", "kept/crash.cpp", "slips/J03_StringBuilder.java"} {
		if Table.Recognise(name, fixture.Solution(t, name)) != nil {
			t.Errorf("%s is skipped without a name to go by", name)
		}
	}
	for path, text := range map[string]string{
		"17679/puddles.py": "def solution(m, n, puddles):\n    while m: a[i + 1][j + 1] == a[i][j]",
		"17679/README.md":  "# 프렌즈4블록\n\n`solution(m, n, board)`",
		"17679/colors.cpp": "int solution(int m, int n, vector<vector<int>> board) { return 0; }",
		"square.py":        "def solution(m, n, board):\n    for i in range(m):\n        best[i + 1][j + 1] = board[i][j] == board[i][j]",
		"maze.py":          "def solution(m, n, board):\n    while queue:\n        for dy, dx in (0, 1), (1, 0), (-1, 0), (0, -1): board[y][x] == board[dy][dx]",
		"exit.py":          "def bfs(n, m, board):\n    while queue: board[y][x] == seen[y][x]\n    return seen[n-1][m-1]",
		"mines.js":         "function solution(m, n, board) { while (m) if (board[i + 1][j + 1] === board[i - 1][j + 1]) m-- }",
		"117679.py":        "def solution(m, n, board): pass",
	} {
		err := Table.Recognise(path, text)
		_, isNamed := errors.AsType[lang.Doubt](err)
		if hasNoCode := path == "17679/README.md"; err == nil || isNamed == hasNoCode {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestEveryLanguageThatRunsIsWhole(t *testing.T) {
	for _, id := range Table.IDs() {
		l := Table.Named(id)
		if Table.Recognise("17679"+l.Extensions[0], l.Signature) != nil {
			t.Errorf("%s: its patterns do not find its own signature", id)
		}
		if Table.Detect(l.Signature) != l {
			t.Errorf("%s: its signature is taken for another language", id)
		}
		if l.Toolchain.Name == nil || l.Toolchain.Get == nil || l.Toolchain.Programs == nil {
			t.Errorf("%s: it cannot say what to install", id)
		}
		fixture.SolutionNames(t, "*/*"+l.Extensions[0])
	}
}

func TestTheFilesThatASolutionNeeds(t *testing.T) {
	home := t.TempDir()
	files := map[string]string{
		"a.py": "import sys, b as c\nfrom lib import d", "b.py": "", "lib/d.py": "from .e import fall", "lib/e.py": "", "other.py": "",
		"a.js": "require('./lib/b')", "lib/b.js": "import { c } from '../c.mjs'", "c.mjs": "", "b.js": "",
		"a.cpp": `#include "lib/b.h"`, "lib/b.h": `#include "c.h"`, "lib/c.h": "", "c.cpp": "",
		"A.java": "class A { Cell c; }", "Things.java": "class Cell { Point p; }", "Point.java": "class Point {}", "Other.java": "class Other {}",
	}
	for name, text := range files {
		os.MkdirAll(filepath.Dir(filepath.Join(home, name)), 0o700)
		os.WriteFile(filepath.Join(home, name), []byte(text), 0o600)
	}
	for name, want := range map[string]string{"a.py": "b.py d.py e.py", "a.js": "b.js c.mjs", "a.cpp": "b.h c.h", "A.java": "Point.java Things.java"} {
		s, _ := Table.Read(name, files[name], nil)
		var there []string
		for _, path := range s.Needs(home) {
			if _, err := os.Stat(path); err == nil {
				there = append(there, filepath.Base(path))
			}
		}
		if slices.Sort(there); strings.Join(there, " ") != want {
			t.Errorf("%s: got %s, want %s", name, there, want)
		}
	}
}
