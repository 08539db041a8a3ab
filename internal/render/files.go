package render

import (
	"bytes"
	"io"
	"path/filepath"
	"runtime"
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

func (s Subject) checkPictures() error {
	rows, cols := s.Size()
	switch {
	case s.Program != nil && s.stepsShown() > MaxPictureFrames:
		return words.TooManyFrames.With(s.stepsShown(), MaxPictureFrames)
	case s.Program == nil && rows*cols*s.Rounds > MaxPictureCells:
		return words.TooManyRounds.With(s.Rounds, rows, cols, MaxPictureCells)
	}
	return nil
}

// Files draws a subject in the format that a name's extension says. A post
// comes with its pictures.
func Files(name string, s Subject) ([]File, error) {
	extension := strings.ToLower(filepath.Ext(name))
	switch extension {
	case ".md":
		s = s.abridged()
	case ".gif":
		s = s.abridged()
		s.inFewWords = !s.AllSteps
	}
	if err := s.checkPictures(); err != nil && extension != ".html" {
		return nil, err
	}
	if extension == ".md" {
		return s.post(name), nil
	}
	var out bytes.Buffer
	writers := map[string]func(io.Writer, Subject) error{".gif": GIF, ".png": PNG, ".svg": SVG}
	if runtime.GOOS != "js" { // the site saves no page, so its download can do without a second copy of the scripts
		writers[".html"] = HTML
	}
	err := writers[extension](&out, s)
	return []File{{name, out.Bytes()}}, err
}
