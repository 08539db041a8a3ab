package source

import (
	"encoding/json"
	"strings"

	"friends4block/internal/lazy"
)

// The extensions of the documents that hold code among other things.
const (
	PostExtension     = ".md"
	NotebookExtension = ".ipynb"
)

// A Block is fenced code in a post, or a cell of code in a notebook.
type Block struct {
	Place        // of its first line of code
	Label string // the language that the document says it is in; may be empty
	Text  string
}

var (
	// As in ```python, or ~~~ {.cpp}.
	openingFence = lazy.Regexp("^(```+|~~~+)\\s*\\{?\\.?([\\w+]*)[^`]*$")
	// A line such as %time or !pip is for Jupyter, not for the language.
	jupyterLine = lazy.Regexp(`(?m)^(%|!|pip ).*`)
)

// Fenced returns the blocks of a post.
func Fenced(post string) (blocks []Block) {
	fence, indent, number := "", 0, 0
	for line := range strings.Lines(post) {
		number++
		bare := strings.TrimSpace(Plain(line))
		switch {
		case fence == "":
			if opening := openingFence().FindStringSubmatch(bare); opening != nil {
				fence, indent = opening[1], strings.Index(line, opening[1])
				blocks = append(blocks, Block{Place: Place{Line: number + 1}, Label: opening[2]})
			}
		case strings.HasPrefix(bare, fence) && strings.Trim(bare, fence[:1]) == "":
			fence = ""
		default: // a block in a list is indented as far as its fence
			spaces := len(line) - len(strings.TrimLeft(line, " \t"))
			blocks[len(blocks)-1].Text += line[min(indent, spaces):]
		}
	}
	return blocks
}

// Cells returns the code of a notebook, and the name of its kernel's language.
func Cells(notebook string) (blocks []Block, language string, _ error) {
	var book struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source json.RawMessage
		}
		Metadata struct{ Kernelspec struct{ Language string } }
	}
	if err := json.Unmarshal([]byte(notebook), &book); err != nil {
		return nil, "", err
	}
	for i, cell := range book.Cells {
		if text, ok := cellText(cell.Source); ok && cell.Type == "code" {
			code := jupyterLine().ReplaceAllString(WithUnixLines(text), "")
			blocks = append(blocks, Block{Place: Place{Cell: i + 1, Line: 1}, Text: code})
		}
	}
	return blocks, book.Metadata.Kernelspec.Language, nil
}

// cellText takes one string, or a list of lines.
func cellText(source json.RawMessage) (text string, ok bool) {
	if json.Unmarshal(source, &text) == nil {
		return text, true
	}
	var lines []string
	err := json.Unmarshal(source, &lines)
	return strings.Join(lines, ""), err == nil
}
