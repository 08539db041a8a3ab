// Package languages is the one list of the languages that f4b knows.
package languages

import (
	"friends4block/internal/dialect"
	"friends4block/internal/lang"
	"friends4block/internal/lang/cpp"
	"friends4block/internal/lang/golang"
	"friends4block/internal/lang/javascript"
	"friends4block/internal/lang/jvm"
	"friends4block/internal/lang/python"
	"friends4block/internal/lazy"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

// Table has a row for each language. A paste is in the first whose sign it shows,
// so a language with a loose sign goes after those that it would be taken for.
var Table = lang.Table{
	python.Language,
	cpp.Language,
	jvm.Kotlin,
	swift,
	golang.Language,
	jvm.Java,
	javascript.TypeScript,
	javascript.Language,
}

// swift has no driver. It is known so that its users can be told what to do instead.
var swift = &lang.Language{
	ID: "swift", Name: "Swift", Extensions: []string{".swift"},
	Sign:    lazy.Regexp(`\bfunc\s+\w+\s*\(\s*(\w+\s+)?\w+\s*:`),
	Dialect: &dialect.Dialect{Syntax: outline.Syntax{OptionalSemicolons: true, Lexer: token.Lexer{Comments: token.SlashComments}}},
}
