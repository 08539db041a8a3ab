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
			files[name], args = text, append(args, name)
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
	if err == nil && !out.OK {
		err = errors.New(out.Said)
	}
	return b.launch(copiesJar), err
}

// unitsOfACopy prepares a copy as the solution was, and makes its loops count their passes.
func (b *builder) unitsOfACopy(file *source.File, number int) []string {
	units := slices.Clone(b.units) // those after the first are the files beside it, which no edit touches
	units[0] = file.OwnText()
	if b.dropsTests {
		units[0] = withoutTests(units[0], b.solution.Wanted())
	}
	for i, text := range units {
		text = outline.Of(text, javaDialect.Syntax).WithEachPass("f4b.Passes.count();")
		units[i] = inPackage(text, fmt.Sprint("f4b_", number))
	}
	return units
}

func inPackage(text, name string) string {
	var edits source.Edits
	end := 0
	if t := token.Split(text); t.At(0).Is("package") {
		end = t.At(t.Find(0, len(t), ";")).End
	}
	edits.Replace(0, end, "package "+name+";")
	return edits.Apply(text)
}
