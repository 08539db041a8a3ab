package jvm

import (
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// judgesClass is the one whose method the judge calls.
const judgesClass = "Solution"

// toSubmit returns what the file has for an IDE.
func (b *builder) toSubmit(owner owner) (all []runner.Warning) {
	s := b.solution
	o := b.tree.outline(s.OwnText())
	add := func(line int, advice words.Text) { all = append(all, lang.ToSubmit(line, advice)) }
	if packageOf(o).Len() > 0 {
		add(o.At(0).Line, words.DropPackage)
	}
	for _, i := range imports(o) {
		switch {
		case b.tree.lacks(i):
			add(o.At(i.From).Line, words.DropLibrary)
		case !i.isStandard():
			add(o.At(i.From).Line, words.DropImport)
		}
	}
	class, isAtTheTop := owner.class[strings.LastIndexByte(owner.class, '.')+1:], false
	for _, top := range o.File.Body {
		name := o.Find(top.From, top.To, top.Name)
		switch {
		case top.Kind != outline.Class || top.Name == judgesClass:
		case top.Name == class:
			add(o.At(name).Line, words.Rename.With(class, judgesClass))
		case s.Language.ID == javaID && o.Mentions(outline.Span{From: top.From, To: name}, "public"):
			add(o.At(name).Line, words.DropPublic)
		}
		isAtTheTop = isAtTheTop || top.Kind == outline.Class && top.Name == class
	}
	if !isAtTheTop {
		add(s.LineOfFunction(), words.MoveToClass)
	}
	if owner.isPrivate {
		add(s.LineOfFunction(), words.MakePublic)
	}
	for _, part := range s.Parts {
		if part.File != "" {
			add(0, words.PasteFile.With(part.File))
		}
	}
	return all
}
