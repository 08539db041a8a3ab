package render

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"friends4block/internal/frame"
)

// A Key is one more for a subject's JSON.
type Key struct {
	Name  string
	Value any
}

// JSON writes a subject as one line. It goes a cell at a time, since a cascade's may be far too large to hold.
func JSON(w io.Writer, s Subject, more ...Key) error {
	if s.Program != nil {
		more = append(more, s.keysOfProgram()...)
	}
	out := bufio.NewWriter(w)
	board := func(rows []string) {
		separator := `"board":["`
		for _, row := range rows { // no cell needs an escape
			out.WriteString(separator)
			out.WriteString(row)
			separator = `","`
		}
		out.WriteString(`"]`)
	}
	out.WriteString("{")
	board(s.Start)
	fmt.Fprintf(out, `,"removed":%d,"rounds":%d,"steps":[`, s.Removed, s.Rounds)
	separator := ""
	for step := range s.Masks {
		fmt.Fprintf(out, `%s{"removed":%d,"cells":[`, separator, step.Removed)
		opening := "["
		for row, col := range step.Cells {
			text := append(strconv.AppendInt(append(out.AvailableBuffer(), opening...), int64(row), 10), ',')
			out.Write(append(strconv.AppendInt(text, int64(col), 10), ']'))
			opening = ",["
		}
		out.WriteString("],")
		board(step.After)
		if _, err := out.WriteString("}"); err != nil {
			return err
		}
		separator = ","
	}
	out.WriteString("]")
	for _, key := range more {
		text, err := json.Marshal(key.Value)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, ",%q:%s", key.Name, text)
	}
	out.WriteString("}\n")
	return out.Flush()
}

// These keys are promises too.
type frameJSON struct {
	Round     int            `json:"round"`
	Board     []string       `json:"board"`
	Line      int            `json:"line,omitempty"`
	Cell      int            `json:"cell,omitempty"`     // of a notebook
	In        string         `json:"in,omitempty"`       // a file beside the solution
	Variable  string         `json:"variable,omitempty"` // unless it is the solution's own board
	Function  string         `json:"function,omitempty"` // that has the variable, if it is a helper
	EndsRound bool           `json:"endsRound,omitempty"`
	Values    map[string]int `json:"values"`
	Caption   string         `json:"caption,omitempty"`
	Marks     [][2]int       `json:"marks,omitempty"`
	OldMarks  [][2]int       `json:"oldMarks,omitempty"`
}

// keysOfProgram has all the frames but the start, which is the cascade's board already.
func (s Subject) keysOfProgram() []Key {
	var frames []frameJSON
	for _, f := range s.Program.Frames[1:] {
		out := frameJSON{Round: f.Round, Board: f.Board.Rows(), Values: map[string]int{}}
		place := s.Program.Code.Place(f.Line)
		out.Line, out.Cell, out.In, out.EndsRound = place.Line, place.Cell, place.File, f.EndsRound
		if s.Program.lesson != nil {
			out.Caption = f.Caption.In(s.Locale)
		}
		if f.IsOtherGrid {
			out.Variable, out.Function = f.Variable.Name, f.Variable.Function
		}
		for _, v := range f.Values {
			out.Values[v.Name] = v.Number
		}
		out.Marks = pairs(f.Board.Where(func(c frame.Content) bool { return c.Flag != frame.NoFlag }))
		out.OldMarks = pairs(f.Board.Where(func(c frame.Content) bool { return c.Flag == frame.LeftOver }))
		frames = append(frames, out)
	}
	keys := []Key{{"frames", frames}}
	if s.Program.IsCut {
		keys = append(keys, Key{"framesCut", true})
	}
	return keys
}

func pairs(cells []frame.Cell) (all [][2]int) {
	for _, at := range cells {
		all = append(all, [2]int{at.Row, at.Column})
	}
	return all
}
