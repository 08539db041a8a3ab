package input

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"friends4block"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/words"
)

func boardsOf(text, empty string) (boards [][]string, notes int, err error) {
	err = Read(Source{Reader: strings.NewReader(text), Empty: empty, Note: func(words.Text) { notes++ }}, func(b Board) error {
		boards = append(boards, b.Rows)
		return nil
	})
	return boards, notes, err
}

// midGame returns a board as a learner prints it: with holes, and perhaps whole empty rows.
func midGame(s gen.Source, rows, cols int) []string {
	board := s.Random(rows, cols, s.Kinds(s.Between(2, 3)))
	steps, _ := friends4block.Steps(board)
	for step := range steps {
		if strings.Trim(strings.Join(step.After, ""), ".") == "" {
			break
		}
		if board = step.After; s.Between(0, 1) == 0 {
			break
		}
	}
	return board
}

// Each program prints every board in every way that it knows, and a form feed after each.
func TestWhatRealProgramsPrint(t *testing.T) {
	s := gen.New(1)
	var boards [][]string
	for _, size := range [][2]int{{2, 2}, {2, 30}, {30, 2}, {4, 5}, {6, 7}, {5, 8}, {9, 17}, {12, 27}, {30, 30}} {
		boards = append(boards, s.Random(size[0], size[1], "RMF"), midGame(s, size[0], size[1]))
	}
	asJSON, _ := json.Marshal(boards)
	var asWords []string
	for _, board := range boards {
		asWords = append(asWords, strings.Join(board, "/"))
	}
	for file, command := range map[string][]string{
		"print.py": {"python3"}, "print.js": {"node"}, "Print.java": {"java"}, "print.cpp": {"g++"},
	} {
		t.Run(file, func(t *testing.T) {
			fixture.Slow(t, ".py", ".js")
			t.Parallel()
			cmd := exec.Command(fixture.Need(t, command...), filepath.Join("testdata", file), string(asJSON), strings.Join(asWords, " "))
			if file == "print.cpp" {
				program := filepath.Join(t.TempDir(), "print.exe")
				if exec.Command(cmd.Path, "-o", program, cmd.Args[1]).Run() != nil {
					fixture.Skip(t, "g++ does not work")
				}
				cmd = exec.Command(program, cmd.Args[2:]...)
			}
			cmd.Stderr = os.Stderr
			out, err := cmd.Output()
			if err != nil {
				fixture.Skip(t, fmt.Sprint(file, " does not run: ", err))
			}
			prints := strings.Split(string(out), "\f")
			ways := (len(prints) - 1) / len(boards)
			for i, text := range prints[:len(prints)-1] {
				if got, _, err := boardsOf(text, ""); err != nil || !reflect.DeepEqual(got, boards[i/ways:][:1]) {
					t.Errorf("%.400s\nread as %.400s, %v\nwant %.100s", text, fmt.Sprint(got), err, fmt.Sprint(boards[i/ways]))
				}
			}
			if ways < 3 {
				t.Errorf("only %d ways to print", ways)
			}
		})
	}
}

// debugPrint writes a board in a random form, with a random marker and wrapper.
func debugPrint(s gen.Source, board []string) (lines []string, firstRow int) {
	of := func(choices ...string) string { return choices[s.Between(0, len(choices)-1)] }
	form, sign, value := of("packed", "spread", "rows", "nested"), of(".", "-", "*", "_", "#"), of("None", "null", "0", "-1", "''", "' '", "'0'", "'*'")
	for _, row := range board {
		cells := strings.Split(strings.ReplaceAll(row, ".", sign), "")
		switch form {
		case "packed":
			row = strings.Join(cells, "")
		case "spread":
			row = strings.Join(cells, " ")
		default:
			row = "[" + strings.ReplaceAll(join(strings.Split(row, ""), "'", "'", ", "), "'.'", value) + "]"
		}
		lines = append(lines, row)
	}
	if form == "nested" {
		lines = strings.Split("["+strings.Join(lines, ",\n ")+"]", "\n")
	}
	lines[0] = of("", "", "before: ", "출력 〉\t") + lines[0]
	title := of("after round 2", "---------- round 1 ----------", "라운드 끝", ">>> show(board)", "DIRS = ['NE', 'SW']", "Board:", "```")
	return slices.Concat([]string{title}, lines), 1
}

func TestDebugPrintsAmidOtherText(t *testing.T) {
	s := gen.New(2)
	for range 2000 {
		var want [][]string
		var text string
		for range s.Between(1, 3) {
			board := midGame(s, s.Between(2, 9), s.Between(3, 9))
			lines, _ := debugPrint(s, board)
			want, text = append(want, board), text+strings.Join(lines, "\n")+"\n"
		}
		if got, _, err := boardsOf(text, ""); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\nread as %s, %v\nwant %s", text, got, err, want)
		}
	}
}

func TestDamagedRowIsNeverSilent(t *testing.T) {
	s := gen.New(3)
	for range 5000 {
		board := s.Random(s.Between(3, 8), s.Between(4, 9), "ABC")
		lines, firstRow := debugPrint(s, board)
		line := &lines[s.Between(firstRow, len(lines)-1)]
		at := strings.LastIndexAny((*line)[:len(*line)-s.Between(0, 3)], "ABC")
		damage := []string{"", "AB", "0", "?", "#", " ", "ㅁ", "'", "[", "]", ",", "/", ":"}
		*line = (*line)[:at] + damage[s.Between(0, len(damage)-1)] + (*line)[at+1:]
		text := strings.Join(lines, "\n")
		if got, notes, err := boardsOf(text, ""); err == nil && notes == 0 {
			t.Fatalf("%s\nread as %s", text, got)
		}
	}
}

func TestWholeBoards(t *testing.T) {
	for name, want := range map[string]string{
		"debug-hash.txt": "[[..BBA CCBBA CCDEA]]", "debug-labelled.txt": "[[AAB AAC BCD]]", "debug-judge-output.txt": "[[AAB AAC BCD]]",
		"debug-node.txt": "[[BBABABAA ABABBBAA BBABBBAB]]", "debug-table.txt": "[[AAB AAC]]", "debug-none.txt": "[[..B AAB AAC BCD]]",
		"debug-pprint.txt": "[[BCCCCCABCBCABABBAAAC CACABAACAACCACBCACCC CABAAAABACBACBABCACA]]",
		"debug-numpy.txt":  "[[BCCCCCABCBCABABBAAAC CACABAACAACCACBCACCC CABAAAABACBACBABCACA]]",
		"debug-zero.txt":   "[[...DE ...DE CCBBF CCBBF]]", "debug-zero-quoted.txt": "[[...DE ...DE CCBBF CCBBF]]",
		"debug-dashes.txt": "[[...A.. ...A.. T.TFNT TTFRAA TTMMMF TMMTTJ]]", "debug-titles.txt": "[[<1>] [<1>]]",
		"commented.py.txt": "[[<1>]]", "commented.cpp.txt": "[[<1>]]", "constants.py.txt": "[[<1>]]", "escaped.html.txt": "[[<1>]]",
		"repl.txt": "[[<1>]]", "front-matter.md": "[[<2>]]", "explain.json": "[[<2>]]",
	} {
		data, _ := os.ReadFile(fixture.Path("inputs", name))
		want = strings.NewReplacer("<1>", "CCBDE AAADE AAABF CCBBF", "<2>", "TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ").Replace(want)
		if got, _, err := boardsOf(string(data), ""); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestNamedMarker(t *testing.T) {
	for _, c := range [][3]string{
		{"0", "000\n00A\nBBA", "[[... ..A BBA]]"},
		{"0", "0 0 0\n0 0 A\nB B A", "[[... ..A BBA]]"},
		{"X", "XXA\nBBA", "[[..A BBA]]"},
		{"X", "[['X', 'A'], [None, 'B']]", "[[.A .B]]"},
		{" ", "   \n  A\nBB ", "[[... ..A BB.]]"},
		{"-1", "-1 -1 A\nB B A", "[[..A BBA]]"},
		{"@", `3, 2, ["@@", "@A", "BA"]`, "[[.. .A BA]]"},
	} {
		if got, _, err := boardsOf(c[1], c[0]); err != nil || fmt.Sprint(got) != c[2] {
			t.Errorf("%q with --empty %q: got %s, %v", c[1], c[0], got, err)
		}
	}
}
