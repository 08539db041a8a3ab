//go:build ignore

// The Go driver, for one board. Its names are ones that a solution's own
// declarations will not clash with.
package main

import (
	f4bbufio "bufio"
	f4bfmt "fmt"
	f4bos "os"
	f4bstrings "strings"
	f4btime "time"
)

func main() {
	replies, err := f4bos.OpenFile(f4bos.Getenv("F4B_REPLIES"), f4bos.O_WRONLY|f4bos.O_APPEND, 0)
	if err != nil {
		panic(err)
	}
	f4bfmt.Fprintln(replies, "ready")
	f4bfmt.Print("\x00")

	request, err := f4bbufio.NewReader(f4bos.Stdin).ReadString('\n')
	if err != nil {
		return
	}
	var m, n int
	f4bfmt.Sscan(request, &m, &n)
	cells := f4bstrings.SplitN(request, " ", 8)[7]
	board := make([]string, m)
	for r := range board {
		board[r] = cells[r*n:][:n]
	}
	f4bos.Stdin, _ = f4bos.Open(f4bos.DevNull)
	if f4bos.Getenv("F4B_ECHO") == "" {
		f4bos.Stdout, _ = f4bos.OpenFile(f4bos.DevNull, f4bos.O_WRONLY, 0)
	}
	start := f4btime.Now()
	var answer interface{} = f4bSolution(m, n, board) // a panic is read off stderr
	took := f4btime.Since(start).Microseconds()
	if text, isText := answer.(string); isText { // "4" is no number
		answer = f4bfmt.Sprintf("%q", text)
	}
	f4bfmt.Fprintf(replies, "ok\t%d\t%v\n", took, answer)
}
