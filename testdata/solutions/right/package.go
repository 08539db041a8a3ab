// 프렌즈4블록
package kakao

import "fmt"

var os, answer int

func solution(m int, n int, board []string) int {
	grid := make([][]byte, m)
	for i := range grid {
		grid[i] = []byte(board[i])
	}
	for {
		var hit [30][30]bool
		for i := 1; i < m; i++ {
			for j := 1; j < n; j++ {
				if c := grid[i][j]; c != 0 && c == grid[i-1][j] && c == grid[i][j-1] && c == grid[i-1][j-1] {
					hit[i][j], hit[i-1][j], hit[i][j-1], hit[i-1][j-1] = true, true, true, true
				}
			}
		}
		before := answer
		for i := range grid {
			for j := range grid[i] {
				if hit[i][j] {
					answer++
					for k := i; k > 0; k-- {
						grid[k][j] = grid[k-1][j]
					}
					grid[0][j] = 0
				}
			}
		}
		if fmt.Println(answer); answer == before {
			return answer
		}
	}
}

func main() {
	panic(solution(0, 0, nil))
}
