package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"friends4block"
	"friends4block/internal/fixture"
	"friends4block/internal/words"
)

// summary gives each answer, <note> and error of a text, in order.
func summary(t *testing.T, r io.Reader) string {
	t.Helper()
	var out []string
	src := Source{Name: "in", Reader: r, Note: func(m words.Text) { out = append(out, "<"+strings.TrimPrefix(m.In(words.English), "in, ")+">") }}
	err := Read(src, func(b Board) error {
		result, err := friends4block.Solve(b.Rows)
		if err != nil {
			t.Fatalf("read %q, which is no board: %v", b.Rows, err)
		}
		out = append(out, fmt.Sprint(result.Removed))
		return nil
	})
	if fault := (*Error)(nil); errors.As(err, &fault) {
		out = append(out, "error "+err.Error())
	} else if err != nil {
		t.Fatal(err)
	}
	return strings.Join(out, " ")
}

// matches compares with a pattern in which ~ stands for the rest of a message.
func matches(got, want string) bool {
	parts := strings.Split(want, "~")
	got, ok := strings.CutPrefix(got, parts[0])
	for _, part := range parts[1:] {
		var found bool
		if _, got, found = strings.Cut(got, part); part == "" {
			got = ""
		}
		ok = ok && found
	}
	return ok && got == ""
}

func TestSavedFiles(t *testing.T) {
	messages := map[string]string{
		"bad-empty.txt":           "in: there is no board~",
		"bad-short-row.txt":       "in, line 3, column 1: this row has 5 blocks, the others 6",
		"bad-short-first-row.txt": "in, line 1, column 1: this row has 5 blocks, the others 6",
		"bad-zero.txt":            "in, line 1, column 3: '0' is not a block~",
		"bad-size.txt":            "in, line 1, column 1: n is 4, but the rows have 5 blocks",
		"bad-swapped.txt":         "in, line 1, column 1: m and n look swapped~",
		"bad-cut-off.txt":         "in, line 1, column 7: this list is never closed",
		"bad-title-or-row.txt":    "in, line 1, column 1: this line could be a title or a row~",
		"before-after.txt":        "in, line 1, column 12: the gaps of this line are unequal, as if boards were side by side~",
		"two-side-by-side.txt":    "in, line 1, column 16: the gaps of this line are unequal, as if boards were side by side~",
		"three-side-by-side.txt":  "in, line 1, column 1: these could be boards side by side~",
		"heading-ABC.csv":         "in, line 1, column 1: this line could be a spreadsheet's headings or a row~",
		"table.html.txt":          "in, line 3, column 1: these could be one column~",
		"numbered-rows.txt":       "in, line 2, column 1: the rows are numbered~",
		"space-in-quotes.txt":     "in, line 1, column 26: a space is not a block: delete it, or write . for an empty cell",
	}
	for _, f := range fixture.Table(t, "inputs", "expected.tsv") {
		data, err := os.ReadFile(fixture.Path("inputs", f[0]))
		if err != nil {
			t.Fatal(err)
		}
		want := f[1]
		if want == "error" {
			want += " " + messages[f[0]]
		}
		for _, r := range []io.Reader{bytes.NewReader(data), iotest.OneByteReader(bytes.NewReader(data))} {
			if got := regexp.MustCompile(` ?<[^>]*> ?`).ReplaceAllString(summary(t, r), " "); !matches(strings.TrimSpace(got), want) {
				t.Errorf("%s: got %s, want %s", f[0], got, want)
			}
		}
	}
}

// In the cases, <G> and <L> stand for the first sample as a grid and as a list's
// items, and <H> and <M> for the second.
var samples = strings.NewReplacer(
	"<G>", "CCBDE\nAAADE\nAAABF\nCCBBF\n",
	"<H>", "TTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n",
	"<L>", `"CCBDE", "AAADE", "AAABF", "CCBBF"`,
	"<M>", `"TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"`,
)

// The cases follow docs/input.md, section by section.
var cases = map[string][][2]string{
	"text": {
		{"CCBDE\rAAADE\rAAABF\rCCBBF", "14"},
		{"CCBDE\r\r\nAAADE\r\r\nAAABF\r\r\nCCBBF\r\r\n", "14"},
		{"CCBDE\u2028AAADE\u2028AAABF\u2028CCBBF", "14"},
		{"ＣＣＢＤＥ\n\u3000AAADE\nAAA\u200bBF\nCCBBF\x1a", "14"},
		{"\xfe\xff\x00A\x00A\x00\n\x00A\x00A", "4"},
		{"\xb0\xe1\xb0\xfa\n\x00\x00A\nAAA\nAAA\n\x1a", `<line 2: "\x00" is~> 6`},
		{"A\x00A\x00\n\x00A\x00A\x00", "error ~save it as UTF-8"},
		{"\x00A\x00A\x00\n\x00A\x00A\x00\n", "error ~save it as UTF-8"},
		{"[\x93AA\x94, \x93AA\x94]", "error ~save it as UTF-8"},
		{"PK\x03\x04\x00\x00\x00", "error ~binary data~"},
		{"> AA\n> AA\n", "4"},
		{"<table><tr><td>A</td><td>A</td></tr><tr><td>A</td><td>A</td></tr></table>", "4"},
		{"<pre>AA\nAA</pre>\n<pre>BBB\nBBB</pre>", "4 6"},
		{"<p>AAB</p>\n<p>AAB</p>\n<p>CCB</p>", "4"},
		{"AAB<br>\nAAB<br>\n", "4"},
		{"```text\n<G>```\n~~~\n<G>~~~\n", "14 14"},
		{"```text\naaab\naaab\n```\n", "6"},
		{"\"sep=;\"\naab\naab\n", "4"},
		{"| B | A |\n|---|---|\n| B | A |\n| C | A |\n", "0"},
		{"+---+---+\n| A | A |\n+---+---+\n| A | A |\n+---+---+\n", "4"},
		{"how are\nyou today?", "error in: there is no board~"},
	},
	"rows": {
		{"\"AA\",\n\"AA\"\n", "4"},
		{"\"A\",\"A\"\n\"A\",\"A\"\n", "4"},
		{"\tA\tA\n\tA\tA\n", "4"},
		{"A, A\n\t\tA, A\n", "4"},
		{"A  A  B\nA  A  B\n", "4"},
		{"Ccbde\nAaade\nAaabf\nCcbbf\n", "14"},
		{"CCBDE\naaaDE\naaaBF\nCCBBF\n", "14"},
		{"...\n...\n", "0"},
		{"Input: <G>", "14"},
		{"board = \"\"\"<G>\"\"\"", "14"},
		{"row 1: AAB\nrow 2: AAB\n", "4"},
		{"AAB\nAAB\nafter: AAA\nAAA\n", "4 6"},
		{"#CBDE\nAAADE\nAAABF\n", `<line 1: "#" is read as an empty cell> 6`},
		{"---\nAA-\nAAB\n", `<line 1: "-" is~> 4`},
		{"-*A\nAAB\n", `error in, line 1, column 2: "-" and "*" are both~`},
		{"-AA\n*AA\n", `error in, line 2, column 1: "-" and "*" are both~`},
		{"AAB\n0 0 A\n", `error in, line 2, column 1: '0' is not a block~--empty "0"`},
		{"-1 -1 A\nB B A\n", `error ~--empty "-1"`},
		{"A,,A\nA,A,B\n", "error in, line 1, column 3: a cell is left blank~"},
		{"🟥🟥🟦\n🟥🟥🟦\n", "error in, line 1, column 1: '🟥' is not a block: use A to Z, or . for an empty cell"},
		{"1 1 2 3\n1 1 2 3\n", "error in: there is no board: give rows of the letters A to Z~"},
	},
	"titles": {
		{"2018 KAKAO BLIND RECRUITMENT\n\nI/O\n\n<G>", "14"},
		{"row 0: AA\nrow 1: AA\nrow 0: BB\nrow 1: BB", "4 4"},
		{"<b>AA</b><br><strong>AA</strong>", "4"},
		{"|A|A|\n|:-:|:-:|\n|A|A|", "4"},
		{"Example\n<G>", "14"},
		{"Board\n<H>", "15"},
		{"Board\n\n<G>", "14"},
		{"Problem\n\nExample\n\n<G>\nAnswer\n14\n", "~14"},
		{"Test1\n<G>", "14"},
		{"Case #1:\n<G>Case #2:\n<H>", "14 15"},
		{"Kakao's puzzle (2018)\n=====\n<G>", "14"},
		{"[1차] 프렌즈4블록\nhttps://example.com/a/b\nInput/Output\n<G>", "14"},
		{"예제\nAA\nAA\n", "4"},
		{"m n\n<G>", "14"},
		{"**Example**\n<G>", "14"},
		{"## BOARD\n<G>## AFTER\n<G>", "14 14"},
		{"board\n<G>", "<line 1: read as a title~> 14"},
		{"EXAMPLE\n\n<G>", "<line 1: this is not read as a board~> 14"},
		{"board = \"\"\"\n<G>\"\"\"\n", "14"},
		{"AA\nAA\n-----\nBB\nBB\n", "4 4"},
		{"# BOARD\nCCBDE # top\nAAADE /* a */\nAAABF\nCCBBF\n/* old\nXX\nXX\n*/\n<!-- x -->", "14"},
		{"# one\n<G># two\n<H>", "14 15"},
		{"/* old\n<G>", "error in, line 1, column 1: this comment is never closed"},
		// There is no dictionary.
		{"AABBC\nAABBC\nBLOCK\n", "8"},
		{"FALL\nFALL\nFAIL\n", "4"},
	},
	"blank lines": {
		{"<G>\n<G>", "14 <line 5: read as the end of a board~> 14"},
		{"<G>\n\n<G>", "14 14"},
		{"<G>\nSecond:\n<G>", "14 14"},
		{"Title\n\nAA\n\nAA\n", "4"},
		{"AA\n\nAA\n\nAB\n\nBBB\nBBB\n", "4 6"},
		{"AAA\n\nAA\n\nAAA\n", "error in, line 3~2 blocks, the others 3"},
		{"AAB\n", "<line 1: read as a board of one row> 0"},
		{"<G>\nAAB\n", "14 <line 6: this is not read~>"},
	},
	"doubt": {
		{"[DEBUG] CCBDE\n[DEBUG] AAADE\n[DEBUG] AAABF\n[DEBUG] CCBBF", "error~"},
		{"[INPUT]\n['A', 'A', 'B', 'B', 'C']\n['A', 'A', 'B', 'B', 'C']", "error in, line 2~title or a row~"},
		{"TTTANT RRFACC RRRFCC TRRRAA\nTTMMMF TMMTTJ", "error in, line 2~join the lines~"},
		{"TTTANT RRFACC\nRRRFCC TRRRAA TTMMMF TMMTTJ", "error in, line 2~join the lines~"},
		{"CCBDE/AAADE/\nAAABF/CCBBF", "0 error in, line 2~join the lines~"},
		{",A,A\nA,A", "error in, line 2~blank~"},
		{`board = ["AA", "BB"] * 4`, "error in, line 1, column 22~write out every row"},
		{`["AA", "BB"] + ["BB", "AA"]`, "error in, line 1, column 14~write out every row"},
		{"AA\nAA\n\n\n\n\n\n\nm = 2\nn = 2\nboard = ['BB', 'BB', 'BB']", "4 error in, line 9~"},
		{"ccbd\naaade\naaabf\n", "error in, line 1~4 blocks, the others 5"},
		{"EXAMPLE\n<G>", "error in, line 1~7 blocks, the others 5; if it is a title~"},
		{"CCBDE\nAA4DE\nAAABF\n", "error in, line 2, column 3: '4' is not~"},
		{"CCBDE\nAAADE\nCCBB7", "error in, line 3, column 5~"},
		{"cc0de\naaade\naaabf\n", "error in, line 1, column 3~"},
		{"CC0DE\n\nAAADE\n\nAAABF\n", "error in, line 1, column 3~"},
		{"C C 0 D E\nA A A D E\nA A A B F\n", "error in, line 1, column 5~"},
		{"None None A\nB B A\nB B A\n", `error in, line 1, column 1~--empty "None"`},
		{"000\nAAB\nAAB\n", "error in, line 1, column 1: '0' is not a block~"},
		{"ㅊㅊㅠㅇㄷ\nAAADE\nAAABF\n", "error in, line 1, column 1~"},
		{"AAADE\nAAABF\n?????\nAAABF\n", "error in, line 3~"},
		{"board CCBDE\nAAADE\nAAABF\n", "error in, line 1~title or a row~"},
		{"TEST CASE\n<G>", "error in, line 1~title or a row~"},
		{"Hello\n<G>", "error in, line 1~title or a row~"},
		{"Hello\nccbde\naaade\n", "error in, line 1~title or a row~"},
		{"<G>Hello\n", "error in, line 5~title or a row~"},
		{"<G>\nA0\n0A\n\n<H>", "14 error in, line 6, column 2~"},
		{"A B C\nB B C\n", "error in, line 1~headings~"},
		{"A,B\nB,B\n", "error in, line 1~headings~"},
		{"A B\nB B\n", "0"},
		{"CCBDE\nAAADE\n# two\nAAABF\nCCBBF\n", "error in, line 3, column 1: this comment could be~"},
		{"AAB\nAAB\n---\nAAB\nAAB\n", "error in, line 3~could part two boards~"},
		{"CCBDE\n\nAAADE\nAAABF\nCCBBF\n", "error in, line 1~a row of the board next to it~"},
		{"CCBDE\naaade\nAAABF\nCCBBF\n", "~error in, line 1~a row of the board next to it~"},
		{"AAB\nAAB\naab\naab\n", "~error in, line 3~written in another way~"},
		{"AAB \n AAB\n", "error in, line 2~left blank~"},
		{"A,A,\n,A,A\n", "error in, line 2~left blank~"},
		{"A\nC\nC\n", "error in, line 1~one column~"},
		{"0 K K L\n1 K K L\n", "error in, line 1, column 1: the rows are numbered~"},
		{",0,1,2\n0,K,K,L\n1,K,K,L\n", "error in, line 2, column 1: the rows are numbered~"},
		{"1. KKL\n2. KKL\n", "error in, line 1, column 1: the rows are numbered~"},
		{"AAB  CCBDE\nAAB  AAADE\n", "error ~side by side~"},
		{"['A', 'A']  ['B', 'B']\n['A', 'A']  ['B', 'B']\n", "error in, line 1, column 13~side by side~"},
		{"   0  1          0  1\n0 [A][A]      0  .  .\n1 [A][A]  ->  1  .  .\n", "error ~"},
	},
	"one line": {
		{"CCBDE / AAADE / AAABF / CCBBF", "14"},
		{"4 5 CCBDE/AAADE/AAABF/CCBBF # first", "14"},
		{"`AA/AA`\n../..\naa/aa/", "4 0 4"},
		{"A A / A A", "4"},
		{"Input: CCBDE AAADE AAABF CCBBF", "14"},
		{"CCBDE, AAADE, AAABF, CCBBF 14\n\n<M>", "14 15"},
		{"| 4 | 5 | CCBDE,AAADE,AAABF,CCBBF | 14 |", "14"},
		{"ccbde,aaade,aaabf,ccbbf", "14"},
		{"2 2 AA AA\n2 3 AAA AAA", "4 6"},
		{"AA AA", "4"},
		{"AA AA\n\n<G>", "14"},
		{"CC0DE/AAADE", "error in, line 1, column 3~"},
		{"CCBDE/AAAD/AAABF", "error in, line 1, column 7~"},
		{"CCBDE AAADE AAAB CCBBF", "error ~4 blocks~"},
		{"THE BIG ONE\n<G>", "error in, line 1~title or a row~"},
	},
	"sizes": {
		{"4x5\n<G>", "14"},
		{"m n\n4, 5\n\n<G>14\n6\n6\n<H>15\n", "14 15"},
		{"2\n4 5\n<G>6 6\n<H>", "14 15"},
		{"4 5 14\n<G>", "14"},
		{"m=4 n=5\n<G>", "14"},
		{"\"4\";\"5\";;;\n<G>", "14"},
		{"4 5\nExample\n<G>", "14"},
		{"1 4\naaaa\n2 1\nN\nO\n", "0 0"},
		{"2 3\nA,B,C\nB,B,C\n", "0"},
		{"4 5\nCCBDE\n# two\nAAADE\n\nAAABF\nCCBBF\n", "14"},
		{"5 x 4\n<G>", "error ~swapped~"},
		{"4 4\nExample\n<G>", "error ~n is 4~"},
		{"3 5\n<G>", "6 error in, line 1, column 1: m is 3, but the board has 4 rows"},
		{"5 5\n<G>\n6 6\n<H>", "error ~m is 5~"},
		{"5 4\nCCBDE/AAADE/AAABF/CCBBF", "error ~swapped~"},
		{"<G>6 6\n", "14 error in, line 5, column 1: these numbers are read as a size~"},
		{"{\"board\":[<L>],\"m\":4,\"n\":5}\n{\"board\":[<M>],\"m\":6,\"n\":6}", "14 15"},
		{"m, n = 4, 5\nboard = [<L>]\n", "14"},
		{"m = 4\nn = 5\nDIRS = ['NE', 'SW']\nrows = [<L>]\n", "<line 3: this is not read~> 14"},
		{`{"board": [<L>], "m": 5, "n": 4}`, "14 error ~swapped~"},
		{"int m = 4;\nint n = 4;\nint want = 14;\nString[] board = {<L>};", "error ~n is 4~"},
		{`solution(m=5, n=4, board=[<L>])`, "error ~swapped~"},
		{`s.solution(5, 4, new String[] {<L>})`, "error ~swapped~"},
		{`solution(5, 4, List.of(<L>))`, "error ~swapped~"},
		{"입력값 〉\t5, 4, [<L>]", "error ~swapped~"},
		{"5\n4\n[<L>]", "error ~swapped~"},
		{"4 5 [<L>] 6\n6 5 [<M>] 15", "14 error in, line 2~n is 5~"},
		{`2, 1, ["A", "B"]`, "0"},
		{`1, 3, ["AAB"]`, "0"},
	},
	"lists": {
		{"(<L>)", "14"},
		{"[<L>,]", "14"},
		{"[ccbde, aaade, aaabf, ccbbf]", "14"},
		{"[\n  CCBDE,\n  AAADE,\n  AAABF,\n  CCBBF\n]", "14"},
		{"[[a, a], [a, a]]", "4"},
		{"[[A A] [A A]]", "4"},
		{`[["AA"], ["AA"]]`, "4"},
		{`["A A", "A A"]`, "4"},
		{"[A, A]\n[A, A]\n\n[B, B, B]\n[B, B, B]\n", "4 6"},
		{"['A', 'A'], ['A', 'A']", "4"},
		{"[AAB]\n[AAB]\n", "4"},
		{"row 0: ['A', 'A']\nrow 1: ['A', 'A']\n", "4"},
		{`solution(2, 2, (('A', 'A'), ('A', 'A')))`, "4"},
		{`grid = [list("AA"), 'AA'.split('')]`, "4"},
		{`let b = vec!["AA".to_string(), String::from("AA")];`, "4"},
		{"b := []string{`AA`, `AA`}", "4"},
		{`b = %w[CCBDE AAADE AAABF CCBBF]`, "14"},
		{`solution(4, 5, new ArrayList<>(Arrays.asList(<L>)))`, "14"},
		{`char[][] b = {new char[]{'A', 'A'}, "AA".toCharArray()};`, "4"},
		{`[[np.str_('A'), np.str_('A')], [np.str_('A'), np.str_('A')]]`, "4"},
		{`check(1, 14, solution(m, n, [<L>]))`, "14"},
		{`[[4, 5, [<L>], 14], [6, 6, [<M>], 15]]`, "14 15"},
		{`[[<L>], [<M>]]`, "14 15"},
		{`{"id": 1, "expected": 14, "board": [<L>], "name": "first"}`, "14"},
		{`{"args": "4, 5, [\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"]"}`, "14"},
		{"m,n,board,answer\n2,2,\"[\"\"AA\"\", \"\"AA\"\"]\",4\n", "4"},
		{"| m | n | board | answer |\n|--|--|--|--|\n| 4 | 5 | `[<L>]` | 14 |\n", "14"},
		{"board = [\n  \"CCBDE\", # it's [0]\n  /* \"XX\" */ \"AAADE\",\n  // \"XXXXX\",\n  \"AAABF\", #c\n  \"CCBBF\"\n]", "14"},
		{"AAB\nAAB\n\n{(0, 1), (1, 0), (0, 0)}\n[[0, 0], [0, 1]]\n\n<G>", "4 14"},
		{`["CC0DE", "AAADE"]`, "error in, line 1, column 5: '0'~"},
		{`[['A', 'A', 'A'], ['A', 'AA', 'A']]`, "error in, line 1, column 26: this is not one block~"},
		{`[['A', 'A', 'A'], ['A', 'A']]`, "error ~2 blocks, the others 3"},
		{`["AA", "", "AA"]`, "error ~this row is empty"},
		{`["AA", BB, "AA"]`, "error in, line 1, column 8~not a row"},
		{`["AA", "00", "AA"]`, "error in, line 1, column 9~"},
		{`[['K', 'K', 'K '], ['K', 'K', 'K']]`, "error in, line 1, column 15: a space is not a block~"},
		{`["AA", "AA"], "AA"]`, "4 error in, line 1, column 19: this bracket closes no list~"},
		{"[<L>]\n[\"AA\",\n\"AA\"", "14 error in, line 2, column 1: this list is never closed"},
		{`[]`, "error in: there is no board~"},
		{`print("hello")`, "error in: there is no board~"},
	},
	"which lists": {
		{"B = ['XYZ', 'QRS']\nA = [<L>]\n", "0 14"},
		{`x = ["CCBDE", "AAAD"]`, "error in, line 1, column 16~4 blocks~"},
		{"NAMES = ['RYAN', 'MUZI']\nchar board[4][6] = {<L>};\n", "<line 1: this is not read~> 14"},
		{"board2 = np.array([<L>])\nrows = ['XYZ', 'QRS']\n", "14 <line 2: this is not read~>"},
		{"# solution(6, 6, [<M>])\nsolution(4, 5, [<L>])", "<line 1: this is in a comment~> 14"},
		{"# board = [\n#   \"AA\",\n#   \"AA\"]\n", "4"},
		{"[2018 KAKAO BLIND RECRUITMENT] 프렌즈4블록\n\n<G>", "~14"},
		{`import sys
def solution(m, n, board):
    board = [list(row) for row in board]
    n = 0
    for dx, dy in [(0, 1), (1, 0)]:
        [a, b] = [b, a]
        if board[i][j] in ('X', 'Y'):
            board[i] = board[i].replace("A", "B")
            continue
    moves = ["up", "down"]
    return answer
print(solution(4, 5, [<L>]))
`, "14"},
		{`#include <vector>
int main() {
    vector<string> board = {<L>};
    cout << solution(4, 5, board) << endl;
    return 0;
}`, "14"},
	},
}

func TestGrammar(t *testing.T) {
	for section, cases := range cases {
		for _, c := range cases {
			if got := summary(t, strings.NewReader(samples.Replace(c[0]))); !matches(got, c[1]) {
				t.Errorf("%s: %q\n got %s\nwant %s", section, c[0], got, c[1])
			}
		}
	}
}

// Whatever the text, summary gets valid boards or an *Error. How the text arrives makes no difference.
func FuzzRead(f *testing.F) {
	for _, cases := range cases {
		for _, c := range cases {
			f.Add(samples.Replace(c[0]))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		atOnce, byBytes := summary(t, strings.NewReader(text)), summary(t, iotest.OneByteReader(strings.NewReader(text)))
		if atOnce != byBytes {
			t.Errorf("at once: %s\nbyte by byte: %s", atOnce, byBytes)
		}
	})
}
