package cpp

import (
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source/token"
)

// This file sees to it that a copy only computes and reads. Code can reach the system only through a function
// that is not its own, and the compiler lists every one of those in the object file, for the linker.

var (
	computes = lazy.Regexp(`^(` + strings.Join([]string{
		`f4b_\w+`,
		`__\w+|_Unwind_\w+|_GLOBAL_OFFSET_TABLE_|_DefaultRuneLocale|_w?assert|_errno`, // what compilers and libraries call for themselves
		`w?mem\w+|str\w+|wcs\w+|bzero|bcmp|(is|to)[a-z]+|atoi|atol|qsort|bsearch`,
		`malloc|calloc|realloc|free|exit|abort|atexit|s?rand|time|clock|getenv`,
		`(l?l?abs|fabs|sqrt|pow|floor|ceil|round|log|log2|log10|exp|fmod|fmin|fmax)[fl]?`,
		`std(in|out|err)|v?(s|sn|f)?printf|f?puts|f?putc|putchar|fwrite|fflush|v?[sf]?scanf|f?getc|getchar|fgets|ungetc`, // on streams that are open already
	}, "|") + `)$`)
	opensAFile = lazy.Regexp(`^(f(re)?open(64)?|fclose|fread|feof|ferror|fseeko?|ftello?|setv?buf)$|^_Z.*(filebuf|fstream|basic_file)`)
	// Of C++'s own library, whose names are mangled, the standard lets only files and threads reach the system.
	mangled, reachesTheSystem = lazy.Regexp(`^_Z`), lazy.Regexp(`filesystem|__fs|thread`)
)

// vetPlain is [builder.vet] for the program that is built as it is written. What only main does cannot run.
func (b *builder) vetPlain() error {
	text := b.textThatRuns()
	if text == b.text || lang.InBrowser {
		return b.vet(plainProgram, text)
	}
	out, err := b.compileProgram(leanProgram, "", text)
	if err != nil {
		return err
	}
	if !out.OK { // we have taken out too much, so all of it has to be safe
		return b.vet(plainProgram, b.text)
	}
	return b.vet(leanProgram, text)
}

// vet returns an error unless a program, which has been built from a text, only computes and reads.
func (b *builder) vet(program, text string) error {
	if lang.InBrowser { // it is given no file, process or socket to reach
		return nil
	}
	object, err := b.host.Read(program + ".o")
	if err != nil {
		return err
	}
	symbols, err := undefinedSymbols(object)
	if err != nil {
		return b.solution.OurFailure(err.Error())
	}
	code := spelling.Split(include().ReplaceAllString(text, ""))
	if at := slices.IndexFunc(code, isAssembly); at >= 0 {
		return b.forbidden(code[at].Text)
	}
	mayOpen := onlyReads(code) && len(b.solution.OwnImports(b.host.Home())) == 0
	for _, symbol := range symbols {
		switch {
		case opensAFile().MatchString(symbol):
			if !mayOpen {
				return b.forbidden(symbol, "ofstream", "fstream", "fopen", "freopen")
			}
		case mangled().MatchString(symbol):
			if part := reachesTheSystem().FindString(symbol); part != "" {
				return b.forbidden(part, "filesystem")
			}
		case !computes().MatchString(symbol):
			return b.forbidden(symbol)
		}
	}
	return nil
}

func isAssembly(t token.Token) bool { return t.Is("asm", "__asm", "__asm__") }

// onlyReads reports code that opens files only as ifstream does by itself, or with the mode "r".
func onlyReads(code token.List) bool {
	for i, t := range code {
		isAMode := t.Is("out", "app", "trunc", "openmode") && code.At(i-1).Is("::")
		if isAMode || t.IsName() && !t.Is("ifstream") && opensForWriting().MatchString(t.Text) {
			return false
		}
		if t.Is("fopen", "freopen", "fopen64") {
			mode := code.Find(i+2, code.At(i+1).Close, ",") + 1
			if !code.At(mode).Is(`"r"`, `"rb"`, `"rt"`) || !code.At(mode+1).Is(",", ")") {
				return false
			}
		}
	}
	return true
}

var opensForWriting = lazy.Regexp(`fstream$|filebuf$`)

// forbidden names what a symbol comes of: the first of it and some other names that the code has, with its line.
func (b *builder) forbidden(names ...string) error {
	code := spelling.Split(include().ReplaceAllString(b.textThatRuns(), ""))
	for _, name := range names {
		if at := slices.IndexFunc(code, func(t token.Token) bool { return t.Is(name) }); at >= 0 {
			return b.solution.Forbidden(code[at].Line, name)
		}
	}
	return b.solution.Forbidden(0, names[0])
}
