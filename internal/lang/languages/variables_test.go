package languages

import "testing"

func TestAFunctionKeepsNothingOnlyIfThatIsPlain(t *testing.T) {
	const def, function = "def solution(m, n, board):\n    ", "function solution(m, n, board) {\n"
	for want, texts := range map[bool][]string{
		true: {
			def + "return 0\nm, board = 2, []\nsolution(m, m, board)",
			"import heapq\ndx = [0, 1]\nE = '.'\n" + def + "g[m + dx[1]] = E\n    for d in dx: heapq.heappop(g)",
			"answer = 0\n" + def + "answer = 1\n    answer += 1",
			"const D = [[0, 1], [1, 0]]\nconst board = []\nconst solution = (m, n, board) => { for (const d of D) m += D[0][1] + board[0] }",
		},
		false: {
			"answer = 0\n" + def + "global answer\n    answer += 1",
			"seen = []\n" + def + "seen.append(m)",
			"seen = [0]\n" + def + "seen[0] += 1",
			"seen = [0]\n" + def + "seen[0], m = 1, 2",
			"seen = [0]\ndef add(to): to[0] += 1\n" + def + "add(seen)",
			"grid = [[0] * 30 for _ in range(30)]\n" + def + "row = grid[0]",
			"def solution(m, n, board, seen=[]):\n    seen.append(m)",
			"@cache\ndef fall(k): pass\n" + def + "fall(m)",
			def + "solution.calls = 1",
			def + "return T\ndef main():\n    global T\n    T = 0",
			"dx = [0]\n" + def + "return dx[0]\ndef main():\n    dx.pop()",
			function + "return T }\nfunction main() { T = 0 }",
			"class Game:\n    count = 0\n    def play(self): Game.count += 1\n" + def + "Game().play()",
			"class Count:\n    n = 0\n" + def + "Count.n += 1",
			"let answer = 0\n" + function + "answer += m }",
			"let answer = 0\n" + function + "if (m) ++answer }",
			"let seen\n" + function + "if (!seen) seen = [] }",
			"let a = 0\n" + function + "[a, m] = [m, a] }",
			"const solution = (() => { let k = 0; return (m, n, board) => k++ })()",
		},
	} {
		for _, text := range texts {
			s, err := Table.Read("stdin", text, nil)
			if err != nil || s.KeepsNothing() != want {
				t.Errorf("want %t, got %v:\n%s", want, err, text)
			}
		}
	}
}
