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
	ruby,
	scala,
	python.Language,
	cpp.Language,
	jvm.Kotlin,
	swift,
	rust,
	csharp,
	golang.Language,
	jvm.Java,
	javascript.TypeScript,
	javascript.Language,
}

// These have no driver. They are known so that they are not taken for another, and their users can be told what to
// do instead. One without an extension is not looked for in a folder.
var (
	swift = &lang.Language{
		ID: "swift", Name: "Swift", Extensions: []string{".swift"}, Dialect: withBraces,
		Sign: lazy.Regexp(`\bfunc\s+\w+\s*\(\s*(\w+\s+)?\w+\s*:`),
	}
	csharp = &lang.Language{
		ID: "csharp", Name: "C#", Aliases: []string{"c#", "cs"}, Dialect: withBraces,
		Sign: lazy.Regexp(`\busing\s+System\b|\bint\s+\w+\s*,\s*string\s*\[\]`),
	}
	ruby = &lang.Language{
		ID: "ruby", Name: "Ruby", Aliases: []string{"rb"}, Dialect: python.Language.Dialect,
		Sign: lazy.Regexp(`(?m)^\s*def\s[^:\n]*\n(?s:.*)^\s*end\s*$`), // unlike Python's, its "def" has no colon
	}
	scala = &lang.Language{ID: "scala", Name: "Scala", Dialect: withBraces, Sign: lazy.Regexp(`\bdef\s+\w+\s*\(\s*\w+\s*:\s*Int\b`)}
	rust  = &lang.Language{ID: "rust", Name: "Rust", Aliases: []string{"rs"}, Dialect: withBraces, Sign: lazy.Regexp(`\bfn\s+\w+\s*\(`)}
)

var withBraces = &dialect.Dialect{Syntax: outline.Syntax{OptionalSemicolons: true, Lexer: token.Lexer{Comments: token.SlashComments}}}
