package render

import (
	"encoding/json"
	"fmt"
	"io"
)

// JSON writes a cascade as one line, a step at a time.
func JSON(w io.Writer, c Cascade) error {
	start, err := json.Marshal(c.Start)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, `{"board":%s,"removed":%d,"rounds":%d,"steps":[`, start, c.Removed, c.Rounds)
	separator := ""
	for step := range c.Steps {
		cells := make([][2]int, len(step.Removed))
		for i, cell := range step.Removed {
			cells[i] = [2]int{cell.Row, cell.Column}
		}
		object, err := json.Marshal(struct {
			Removed int      `json:"removed"`
			Cells   [][2]int `json:"cells"`
			Board   []string `json:"board"`
		}{len(cells), cells, step.After})
		if err == nil {
			_, err = fmt.Fprintf(w, "%s%s", separator, object)
		}
		if err != nil {
			return err
		}
		separator = ","
	}
	_, err = fmt.Fprintln(w, "]}")
	return err
}
