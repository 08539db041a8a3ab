//go:build ignore

// The Go driver, for one board. Its imports have names that a solution's own
// declarations will not clash with.
package main

import (
	f4bbufio "bufio"
	f4bfmt "fmt"
	f4bos "os"
)

func main() {
	replies, err := f4bos.OpenFile(f4bos.Getenv("F4B_REPLIES"), f4bos.O_WRONLY|f4bos.O_APPEND, 0)
	if err != nil {
		panic(err)
	}
	f4bfmt.Fprintln(replies, "ready")
	f4bfmt.Print("\x00")

	var m, n int
	requests := f4bbufio.NewReader(f4bos.Stdin)
	f4bfmt.Fscanf(requests, "%d,%d,", &m, &n)
	cells, err := requests.ReadString('\n')
	if err != nil {
		return
	}
	board := make([]string, m)
	for r := range board {
		board[r] = cells[r*n:][:n]
	}
	f4bos.Stdin, _ = f4bos.Open(f4bos.DevNull)
	if f4bos.Getenv("F4B_ECHO") == "" {
		f4bos.Stdout, _ = f4bos.OpenFile(f4bos.DevNull, f4bos.O_WRONLY, 0)
	}
	f4bfmt.Fprintln(replies, "ok", solution(m, n, board))
}
