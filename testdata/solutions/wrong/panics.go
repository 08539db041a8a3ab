package main

func solution(m int, n int, board []string) int {
	return len(board[m])
}
