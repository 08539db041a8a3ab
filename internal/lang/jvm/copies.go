package jvm

import (
	"errors"
	"fmt"
	"slices"

	"friends4block/internal/lang"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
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
	units[0] = withoutTests(b.tree.outline(file.OwnText()), b.solution.Wanted(), b.tree.lacks, keepsMain)
	for i, text := range units {
		counted := b.tree.outline(text).WithEachPass("f4b.Passes.count();")
		units[i] = inPackage(b.tree.outline(counted), fmt.Sprint("f4b_", number))
	}
	return units
}

// inPackage moves a file to a package, with the user's other files that it imports from.
func inPackage(o *outline.Outline, name string) string {
	var edits source.Edits
	edits.Replace(0, o.End(packageOf(o)), "package "+name+";")
	for _, i := range imports(o) {
		if parts := len(i.packagePath()); !i.isStandard() && parts > 0 {
			first := o.Find(i.From, i.To, i.path[0])
			edits.Replace(o.At(first).Start, o.At(first+2*(parts-1)).End, name) // a dot follows each part
		}
	}
	return edits.Apply(o.Code)
}
