package render

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"friends4block/internal/words"
)

// Extensions are those that [Files] takes.
var Extensions = []string{".html", ".gif", ".png", ".svg", ".md"}

// A File is one to be saved.
type File struct {
	Name    string
	Content []byte
}

// CheckDrawable refuses a board that is too large to draw.
func CheckDrawable(board []string) error {
	if rows, cols := len(board), len(board[0]); max(rows, cols) > MaxSide {
		return words.TooLargeToDraw.With(rows, cols, MaxSide)
	}
	return nil
}

// Files draws a cascade in the format that a name's extension says. A post
// comes with its pictures.
func Files(name string, c Cascade) ([]File, error) {
	extension := strings.ToLower(filepath.Ext(name))
	if rows, cols := c.Size(); extension != ".html" && rows*cols*c.Rounds > MaxPictureCells {
		return nil, words.TooManyRounds.With(c.Rounds, rows, cols, MaxPictureCells)
	}
	if extension == ".md" {
		return post(name, c)
	}
	var out bytes.Buffer
	write := map[string]func(io.Writer, Cascade) error{".html": HTML, ".gif": GIF, ".png": PNG, ".svg": SVG}[extension]
	err := write(&out, c)
	return []File{{name, out.Bytes()}}, err
}
