package jvm

import (
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source/token"
	"friends4block/internal/words"
)

// judgesClass is the one whose method the judge calls.
const judgesClass = "Solution"

// toSubmit returns what the file has for an IDE.
func (b *builder) toSubmit(o owner) (all []runner.Warning) {
	s := b.solution
	t := token.Split(s.OwnText())
	tree := treeOf(s.Text, b.host.Home(), s.Language.Extensions[0])
	add := func(line int, advice words.Text) { all = append(all, lang.ToSubmit(line, advice)) }
	if at := t.Find(0, len(t), "package"); at < len(t) {
		add(t[at].Line, words.DropPackage)
	}
	for _, i := range imports(t) {
		switch {
		case tree.lacks(i):
			add(t[i.from].Line, words.DropLibrary)
		case !i.isStandard():
			add(t[i.from].Line, words.DropImport)
		}
	}
	class, isAtTheTop := o.class[strings.LastIndexByte(o.class, '.')+1:], false
	for at := t.Find(0, len(t), declaring...); at < len(t); at = t.Find(at+1, len(t), declaring...) {
		switch name := t.At(at + 1); {
		case name.Is(class):
			isAtTheTop = true
			if class != judgesClass {
				add(name.Line, words.Rename.With(class, judgesClass))
			}
		case s.Language.ID == javaID && !name.Is(judgesClass) && isPublic(t, at):
			add(name.Line, words.DropPublic)
		}
	}
	if !isAtTheTop {
		add(s.LineOfFunction(), words.MoveToClass)
	}
	if o.isPrivate {
		add(s.LineOfFunction(), words.MakePublic)
	}
	for _, part := range s.Parts {
		if part.File != "" {
			add(0, words.PasteFile.With(part.File))
		}
	}
	return all
}

// isPublic looks among the modifiers before a keyword.
func isPublic(t token.List, keyword int) bool {
	for at := keyword - 1; t.At(at).IsName(); at-- {
		if t[at].Is("public") {
			return true
		}
	}
	return false
}
