package render

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
)

// JSON writes a cascade as one line, a cell at a time.
func JSON(w io.Writer, c Cascade) error { return JSONWith(w, c, "", nil) }

// JSONWith adds a key, if it is not empty.
func JSONWith(w io.Writer, c Cascade, key string, value any) error {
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
	board(c.Start)
	fmt.Fprintf(out, `,"removed":%d,"rounds":%d,"steps":[`, c.Removed, c.Rounds)
	separator := ""
	for step := range c.Masks {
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
	if key != "" {
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, ",%q:%s", key, text)
	}
	out.WriteString("}\n")
	return out.Flush()
}
