package lang

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// This file has the protocol that every driver speaks, in a process or in a browser.
//
// A request is one line:
//
//	M N MILLISECONDS STEPS ONLY COPY PASSES CELLS
//
// STEPS above 0 asks for a recording, and ONLY is the lines to report in it, with
// commas between, or "-". CELLS is the board row after row. A driver may
// stop by itself after MILLISECONDS.
//
// If ONLY is "count", STEPS bounds nothing, and the events come when the solution has
// returned. Each is "@LINE TIMES", for one place in the code, of which a line may have several.
//
// COPY above 0 asks for one of the copies of [Program.Copy], whose loops may make PASSES.
//
// Replies are lines of fields with tabs between. A driver greets with one of
//
//	ready     [MICROSECONDS {LINE}]    what the top level takes, and its statements that read a file
//	uncallable                  the name that it was told to call is no function
//	no-object CLASS             it is a method, and the class cannot be made without arguments
//	syntax    LINE TEXT
//	unloaded  LINE TEXT [WHY]   a top-level statement has stopped it; WHY is a [Why]
//
// It answers each request, after the events of any [trace.Recording], with one of
//
//	ok        MICROSECONDS VALUE
//	crash     MICROSECONDS KIND LINE TEXT
//	unable    LINE TEXT WHY     it may not, or cannot, do what TEXT names: WHY is forbidden or too-new
//	cut                         it reached MILLISECONDS, STEPS or PASSES
//
// In the place of either, a driver that has itself gone wrong says
//
//	failed    TEXT
//
// KIND is the same for crashes that are alike: an exception's class, or a signal.
// A TEXT is what the language said, or a key of [driverPhrases].
//
// A driver shows each board fresh globals. In a process it reads requests from
// stdin, and appends replies to the file named in F4B_REPLIES, so that nothing a
// solution prints can be taken for one. A NUL on stdout then says that there is
// something to read. It silences the solution unless F4B_ECHO is set.

// driverPhrases are what drivers have to say themselves. They speak no Korean, so they send a key.
var driverPhrases = map[string]words.Phrase{
	"!segmentation-fault":  words.SegmentationFault,
	"!division-by-zero":    words.DivisionByZero,
	"!aborted":             words.Aborted,
	"!illegal-instruction": words.IllegalInstruction,
	"!exited":              words.Exited,
}

func textOf(field string) words.Text {
	if phrase, isOurs := driverPhrases[field]; isOurs {
		return phrase
	}
	return words.Verbatim.With(field)
}

// RequestLine words a request.
func RequestLine(r runner.Request) string {
	var lines []string
	for _, line := range r.Record.Only {
		lines = append(lines, strconv.Itoa(line))
	}
	steps, only := r.Record.Steps, cmp.Or(strings.Join(lines, ","), "-")
	if r.Count {
		steps, only = 1, "count"
	}
	m, n, cells := len(r.Rows), len(r.Rows[0]), strings.Join(r.Rows, "")
	return fmt.Sprintf("%d %d %d %d %s %d %d %s\n", m, n, r.Limit.Milliseconds(), steps, only, r.Copy, r.Passes, cells)
}

// MaxRecording is the most bytes of one recording that are read.
const MaxRecording = 32 << 20

// CutReply splits what a driver has written into the events of a recording and
// the reply after them. If that has not come, the Reply is one that timed out.
func CutReply(written string) Reply {
	body, whole := strings.CutSuffix(written, "\n")
	start := strings.LastIndexByte(body, '\n') + 1
	last := strings.TrimSuffix(body[start:], "\r")
	isEvent := strings.HasPrefix(last, "@") || strings.HasPrefix(last, "=")
	if !whole || isEvent {
		return Reply{Status: runner.TimedOut, Events: written}
	}
	return Reply{Status: runner.Answered, Line: last, Events: body[:start]}
}

// fields returns the word that starts a reply, and what follows. A field that is missing is empty.
func fields(reply string) (word string, field [4]string) {
	word, rest, _ := strings.Cut(reply, "\t")
	copy(field[:], strings.SplitN(rest, "\t", len(field)))
	return word, field
}

// Failure returns what has gone wrong in the driver itself, if anything has.
func (r Reply) Failure() (text string, failed bool) { return strings.CutPrefix(r.Line, "failed\t") }

// Inability returns why a driver could not go on with a board, which is no fault of the solution, or nil.
func (s *Solution) Inability(r Reply) error {
	word, field := fields(r.Line)
	line, _ := strconv.Atoi(field[0])
	switch {
	case word != "unable":
		return nil
	case Why(field[2]) == IsTooNew:
		return s.TooNew(line, field[1])
	}
	return s.Forbidden(line, field[1])
}

// browserStack is what V8 and WebKit, Firefox, and Pyodide say when a recursion has used up the browser's stack.
var browserStack = lazy.Regexp(`Maximum call stack size|too much recursion|Stack overflow \(used`)

// Outcome reads the reply to a request.
func (r Reply) Outcome() runner.Outcome {
	o := runner.Outcome{Status: r.Status, Took: r.Took, Recording: r.Events, UsesMuchMemory: r.Memory > muchMemory}
	if r.Status != runner.Answered {
		o.Value, o.Message, o.OutOfMemory = r.Line, textOf(r.Line), r.Line == MemoryExceeded
		return o
	}
	word, field := fields(r.Line)
	if word == "unable" { // [Solution.Inability] reads the rest
		o.Status, o.Value, o.Message = runner.Crashed, word, textOf(field[1])
		return o
	}
	// Windows counts processor time in ticks of 16 ms, so there 0 says nothing, and the clock's time is better.
	if micros, err := strconv.ParseInt(field[0], 10, 64); err == nil && micros > 0 {
		o.Took = min(o.Took, time.Duration(micros)*time.Microsecond) // several threads may add up to more
	}
	o.Value = field[1]
	o.Line, _ = strconv.Atoi(field[2])
	switch word {
	case "crash":
		o.Status, o.Message = runner.Crashed, textOf(cmp.Or(field[3], field[1]))
		if InBrowser && browserStack().MatchString(field[3]) {
			o.Value, o.Message, o.SmallStack = "stack overflow", words.StackOverflow, true
		}
	case "cut":
		o.Status = runner.TimedOut
	}
	return o
}
