// Package driver holds the programs that call a solution in its own language,
// and the protocol that they speak, in a process or in a browser.
//
// A request is one line:
//
//	M N MILLISECONDS STEPS ONLY CELLS
//
// STEPS above 0 asks for a recording, and ONLY is the lines to report in it, with
// commas between, or "-". CELLS is the board row after row, or a comma and a JSON
// value for every cell. A driver may stop by itself after MILLISECONDS.
//
// Replies are lines of fields with tabs between. Start-up ends with one of
//
//	ready     FUNCTION
//	unchosen  FUNCTION...       those that fit, if not exactly one does
//	module    LINE NAME         it is not installed
//	syntax    LINE TEXT
//	unloaded  LINE TEXT
//
// and each request, after the events of a [trace.Recording], with one of
//
//	ok        MICROSECONDS VALUE
//	crash     MICROSECONDS KIND LINE TEXT
//	cut                         at a limit of the request
//
// A driver shows each board fresh globals. In a process it reads requests from
// stdin, and appends replies to the file named in F4B_REPLIES, so that nothing a
// solution prints can be taken for one. A NUL on stdout then says that there is
// something to read. It silences the solution unless F4B_ECHO is set.
package driver

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/lang/javascript"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

//go:embed files
var files embed.FS

// File returns the text of one of the drivers' files.
func File(name string) string {
	text, err := files.ReadFile("files/" + name)
	if err != nil {
		panic(err) // the names are constants
	}
	return string(text)
}

// Setup is what the drivers of Python and JavaScript start from, as JSON.
func Setup(f *source.File, home string, script javascript.Script) string {
	var starts []int
	for _, part := range f.Parts {
		starts = append(starts, part.Start)
	}
	text, _ := json.Marshal(map[string]any{ // strings and numbers cannot fail
		"name": f.Name, "home": home, "starts": starts, "function": cmp.Or(script.Function, f.Function),
		"source": cmp.Or(script.Plain, f.Text), "recorded": script.Recorded,
	})
	return string(text)
}

// RequestLine words a request.
func RequestLine(r check.Request) string {
	cells, only := strings.Join(r.Rows, ""), strings.ReplaceAll(strings.Trim(fmt.Sprint(r.Record.Only), "[]"), " ", ",")
	if r.Fill != "" {
		cells = "," + r.Fill
	}
	return fmt.Sprintf("%d %d %d %d %s %s\n", len(r.Rows), len(r.Rows[0]), r.Limit.Milliseconds(), r.Record.Steps, cmp.Or(only, "-"), cells)
}

// MaxRecording is the most bytes of one recording that are read.
const MaxRecording = 32 << 20

// CutReply splits what a driver has written into the events of a recording and
// the reply after them, if that has come.
func CutReply(written string) (events, reply string, ok bool) {
	body, whole := strings.CutSuffix(written, "\n")
	start := strings.LastIndexByte(body, '\n') + 1
	if !whole || strings.HasPrefix(body[start:], "@") || strings.HasPrefix(body[start:], "=") {
		return written, "", false
	}
	return body[:start], strings.TrimSuffix(body[start:], "\r"), true
}

func fields(reply string) (string, [4]string) {
	word, rest, _ := strings.Cut(reply, "\t")
	var all [4]string
	copy(all[:], strings.SplitN(rest, "\t", len(all)))
	return word, all
}

// Outcome reads the reply to a request, which took some time by the clock.
func Outcome(reply string, took time.Duration) check.Outcome {
	word, field := fields(reply)
	if micros, err := strconv.ParseInt(field[0], 10, 64); err == nil {
		took = min(took, time.Duration(micros)*time.Microsecond) // several threads may add up to more
	}
	o := check.Outcome{Status: check.TimedOut, Value: field[1], Took: took}
	switch word {
	case "ok":
		o.Status = check.Answered
	case "crash":
		o.Status, o.Message = check.Crashed, cmp.Or(field[3], field[1])
		o.Line, _ = strconv.Atoi(field[2])
	}
	return o
}

// Ready reads the reply to start-up, and returns the function that will be
// called. CanInstall says that the user could add a module that is missing.
func Ready(f *source.File, reply string, canInstall bool) (string, error) {
	word, field := fields(reply)
	line, _ := strconv.Atoi(field[0])
	switch word {
	case "ready":
		return field[0], nil
	case "unchosen":
		_, err := f.Choose(nil, strings.Fields(reply)[1:])
		return "", err
	case "syntax":
		return "", f.NotCompiled(f.Name, fmt.Sprintf("%s:%d: %s", f.Name, line, field[1]))
	case "module":
		phrase := words.NoModule
		if canInstall && f.Language.ID == "python" {
			phrase = words.NoPythonModule
		}
		return "", &source.Problem{Message: phrase.With(f.Name, f.Place(line), field[1]), Line: line}
	}
	if line == 0 {
		return "", words.NotLoaded.With(f.Name, field[1])
	}
	return "", &source.Problem{Message: words.NotLoaded.With(f.Name, words.Placed.With(f.Place(line), field[1])), Line: line}
}
