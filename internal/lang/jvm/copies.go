package jvm

import (
	"errors"
	"fmt"
	"slices"

	"friends4block/internal/lang"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

// The compiler takes over a second to start, so all of a batch of copies go into one jar, each in a package of its own.
const copiesJar = "copies.jar"

// buildCopies implements [lang.Program.Copy], for Java.
func (b *builder) buildCopies(copies []*source.File) (lang.Launch, error) {
	files, args := lang.Files{}, b.jdk.run("Compile.java", copiesJar, "Passes.java")
	add := func(number int, units []string) {
		for i, text := range units {
			name := fmt.Sprintf("Copy%d_%d.java", number, i)
			files[name], args = source.ForAParser(text), append(args, name)
		}
	}
	add(0, b.units) // the driver starts by loading the solution itself
	for i, file := range copies {
		add(i+1, b.unitsOfACopy(file, i+1))
	}
	if err := b.host.Write(files); err != nil {
		return lang.Launch{}, err
	}
	out, err := b.host.Run(b.ctx, lang.Command{Args: args})
	if err != nil {
		return lang.Launch{}, err
	}
	if !out.OK {
		return lang.Launch{}, errors.New(out.Said)
	}
	classes, err := b.classesIn(copiesJar)
	if err != nil {
		return lang.Launch{}, err
	}
	return b.launch(copiesJar), b.writeGuarded(copiesJar, classes)
}

// unitsOfACopy prepares a copy as the solution was, and makes its loops count their passes.
func (b *builder) unitsOfACopy(file *source.File, number int) []string {
	units := slices.Clone(b.units) // those after the first are the files beside it, which no edit touches
	tree := treeOf(b.solution.Text, b.host.Home(), b.solution.Language.Extensions[0])
	units[0] = withoutTests(file.OwnText(), b.solution.Wanted(), tree.lacks, keepsMain)
	for i, text := range units {
		text = outline.Of(text, javaDialect.Syntax).WithEachPass("f4b.Passes.count();")
		units[i] = inPackage(text, fmt.Sprint("f4b_", number))
	}
	return units
}

// inPackage moves a file to a package, with the user's other files that it imports from.
func inPackage(text, name string) string {
	var edits source.Edits
	t, end := token.Split(text), 0
	if t.At(0).Is("package") {
		end = t.At(t.Find(0, len(t), ";")).End
	}
	edits.Replace(0, end, "package "+name+";")
	for _, i := range imports(t) {
		if parts := len(i.packagePath()); !i.isStandard() && parts > 0 {
			first := t.Find(i.from, i.to, i.path[0])
			edits.Replace(t[first].Start, t.At(first+2*(parts-1)).End, name) // a dot follows each part
		}
	}
	return edits.Apply(text)
}
