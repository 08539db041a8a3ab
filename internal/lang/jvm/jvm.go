// Package jvm is all that f4b knows of Java and Kotlin. They share a driver, and
// a recorder that is put into their class files.
package jvm

import (
	"context"
	"embed"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

var (
	// Java is its row in the table.
	Java = &lang.Language{
		ID: javaID, Name: "Java", Extensions: []string{".java"},
		Signature: "public int solution(int m, int n, String[] board) {",
		Skeleton: `class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        return answer;
    }
}
`,
		Meanings:      meanings,
		Sign:          lazy.Regexp(`\bString\s*(\[\]|\.\.\.)\s*\w|\bString\s+\w+\s*\[\]|import java|\bint\s+\w+\s*\(`),
		StackOverflow: "StackOverflowError", OutOfMemory: "OutOfMemoryError",
		Imports:   importsOf(".java"),
		Dialect:   javaDialect,
		Toolchain: javaToolchain, Build: buildJava, TakesACompanion: true,
	}
	// Kotlin is its row in the table.
	Kotlin = &lang.Language{
		ID: "kotlin", Name: "Kotlin", Extensions: []string{".kt"},
		Signature: "fun solution(m: Int, n: Int, board: Array<String>): Int {",
		Skeleton: `class Solution {
    fun solution(m: Int, n: Int, board: Array<String>): Int {
        var answer = 0
        return answer
    }
}
`,
		Meanings:      meanings,
		Sign:          lazy.Regexp(`\bfun\s+\S+\s*\(`),
		StackOverflow: "StackOverflowError", OutOfMemory: "OutOfMemoryError",
		Imports:   importsOf(".kt"),
		Dialect:   kotlinDialect,
		Toolchain: kotlinToolchain, Build: buildKotlin,
	}
)

const javaID = "java"

var (
	javaToolchain = lang.Toolchain{
		Name:     words.JDKName,
		Product:  "JDK",
		Programs: []string{"javac"},
		Get:      words.GetFrom.With("https://adoptium.net/"),
	}
	kotlinToolchain = lang.Toolchain{
		Name:     words.CompilerOf.With("Kotlin"),
		Programs: []string{"kotlinc"},
		Get:      words.GetFrom.With("https://kotlinlang.org/docs/command-line.html"),
	}
)

//go:embed driver/*.java
var driver embed.FS

func buildJava(ctx context.Context, host lang.Host, s *lang.Solution) (*lang.Program, error) {
	if lang.InBrowser {
		return nil, lang.ErrNotOnSite
	}
	j, err := findJDK(ctx, host)
	if err != nil {
		return nil, err
	}
	b := builder{ctx: ctx, host: host, solution: s, jdk: j, compiler: lang.Command{Args: j.run("Compile.java", plainJar)}} // it compiles the driver too
	program, err := b.build()
	if err == nil {
		program.Copy, program.Costs = b.buildCopies, javaCosts
	}
	return program, err
}

func buildKotlin(ctx context.Context, host lang.Host, s *lang.Solution) (*lang.Program, error) {
	if lang.InBrowser {
		return nil, lang.ErrNotOnSite
	}
	kotlinc, err := kotlinToolchain.Find()
	if err != nil {
		return nil, err
	}
	j, err := findJDK(ctx, host)
	if err != nil {
		return nil, err
	}
	b := builder{ctx: ctx, host: host, solution: s, jdk: j, compiler: lang.Command{
		Args: []string{kotlinc, "-nowarn", "-include-runtime", "-no-reflect", "-d", plainJar},
		// On Windows, kotlinc is a batch file, which would split an argument such as -J-XX:Level=1 at the "=".
		Env: []string{"JAVA_HOME=" + j.home, "JAVA_OPTS=" + strings.Join(quickStart, " ")},
	}}
	program, err := b.build()
	if err == nil {
		err = b.compileDriver()
	}
	return program, err
}
