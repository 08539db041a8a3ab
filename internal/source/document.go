package source

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"friends4block/internal/words"
)

const markdown, notebook = ".md", ".ipynb"

func isDocument(name string) bool { return extension(name) == markdown || extension(name) == notebook }

// A block is fenced code in a post.
type block struct {
	line     int // of its first line of code
	language *Language
	text     string
}

func fenced(post string) (blocks []block) {
	fence, indent, line := "", 0, 0
	for text := range strings.Lines(post) {
		line++
		bare := strings.TrimSpace(text)
		opening := pattern("^(```+|~~~+)\\s*\\{?\\.?([\\w+]*)[^`]*$").FindStringSubmatch(bare)
		switch {
		case fence == "" && opening != nil:
			fence, indent = opening[1], strings.Index(text, bare)
			blocks = append(blocks, block{line: line + 1, language: Named(opening[2])})
		case fence != "" && strings.HasPrefix(bare, fence) && strings.Trim(bare, fence[:1]) == "":
			fence = ""
		case fence != "":
			blocks[len(blocks)-1].text += text[min(indent, len(text)-len(strings.TrimLeft(text, " \t"))):]
		}
	}
	for i, b := range blocks { // bloggers' labels are often wrong
		if b.language == nil || len(b.language.functions(b.text)) == 0 {
			blocks[i].language = cmp.Or(Detect(b.text), b.language)
		}
	}
	return blocks
}

// readPost takes the last block that defines a solution, with the blocks that it needs.
func (f *File) readPost(post string) error {
	blocks := slices.DeleteFunc(fenced(post), func(b block) bool { return b.language == nil || f.Language != nil && b.language != f.Language })
	main, best := -1, 0
	for i, b := range blocks {
		rank := 1
		for _, found := range b.language.functions(b.text) {
			if found.name == "solution" {
				rank = 4
			} else if len(found.parameters) == 3 {
				rank = max(rank, 2)
			}
		}
		if rank == 4 && !b.language.Runs() {
			rank--
		}
		if rank >= best {
			main, best = i, rank
		}
	}
	if main < 0 {
		return words.NoCode.With(f.Name)
	}
	f.Language = blocks[main].language
	for i, needed := range f.Language.needs(blocks, main) {
		if needed {
			f.Add(Place{Line: blocks[i].line}, blocks[i].text)
		}
	}
	return nil
}

// needs says which blocks go with the main one. Python runs them all, as a
// notebook would. Elsewhere a second definition is an error, so only the last
// block that defines a missing name is taken, and blocks of imports.
func (l *Language) needs(blocks []block, main int) []bool {
	needed, text := make([]bool, len(blocks)), blocks[main].text
	needed[main] = true
	defines := func(text string) (names []string) {
		top := `(?m)^(?:[\w<>:,\[\]]+ +)+` + name + `\s*[=({;\[]`
		for _, found := range pattern(top).FindAllStringSubmatch(text, -1) {
			names = append(names, found[1])
		}
		return names
	}
	for grew := true; grew; {
		grew = false
		for i, b := range slices.Backward(blocks) {
			have, gives := defines(text), defines(b.text)
			if needed[i] || b.language != l {
				continue
			}
			imports := i < main && pattern(`^(\s*(#include|import|using)\b.*)+\s*$`).MatchString(b.text)
			if l.ID == "python" || imports || !slices.ContainsFunc(gives, func(name string) bool { return slices.Contains(have, name) }) &&
				slices.ContainsFunc(gives, func(name string) bool { return slices.Contains(pattern(`[\pL\d_$]+`).FindAllString(text, -1), name) }) {
				needed[i], grew, text = true, true, text+b.text
			}
		}
	}
	return needed
}

func (f *File) readNotebook(text string) error {
	var book struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source json.RawMessage
		}
		Metadata struct{ Kernelspec struct{ Language string } }
	}
	if err := json.Unmarshal([]byte(text), &book); err != nil {
		return words.BadNotebook.With(f.Name, err)
	}
	f.Language = cmp.Or(f.Language, Named(book.Metadata.Kernelspec.Language), Named("python"))
	var blocks []block
	main := -1
	for i, cell := range book.Cells {
		lines := make([]string, 1) // the source is a list of lines, or one string
		if cell.Type != "code" || json.Unmarshal(cell.Source, &lines[0]) != nil && json.Unmarshal(cell.Source, &lines) != nil {
			continue
		}
		code := pattern(`(?m)^(%|!|pip ).*`).ReplaceAllString(WithPlainLineEnds(strings.Join(lines, "")), "") // for Jupyter, not the language
		if main < 0 || slices.ContainsFunc(f.Language.functions(code), func(found function) bool { return found.name == "solution" }) {
			main = len(blocks)
		}
		blocks = append(blocks, block{i + 1, f.Language, code})
	}
	if main < 0 {
		return words.NoCode.With(f.Name)
	}
	for i, needed := range f.Language.needs(blocks, main) {
		if needed {
			f.Add(Place{Cell: blocks[i].line, Line: 1}, blocks[i].text)
		}
	}
	return nil
}
