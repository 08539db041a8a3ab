package javascript

import (
	"cmp"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"friends4block/internal/lang"
	"friends4block/internal/source"
)

// A script is the body of a function of $f4b that returns the function to call. Each top-level
// statement first tells $f4b.at its line. Loops call $f4b.tick, which can end them.
type script struct {
	Function string `json:"function"`
	Plain    string `json:"source"`
	Recorded string `json:"recorded"` // also calls $f4b.step, enter and watch
	// Unedited is only ever compiled, to see whose fault it is if Plain does not.
	Unedited string `json:"unedited"`

	isPlainFunction bool // that its name alone reaches
}

// A transpiler turns TypeScript or a module into a plain script with the same lines.
type transpiler func(name, text string, hasTypes bool) (code, complaints string, _ error)

func prepare(s *lang.Solution, transpile transpiler) (script, error) {
	p, err := parseSolution(s, transpile)
	if err != nil {
		return script{}, err
	}
	return script{p.chosen.name, p.edited(false), p.edited(true), p.text, p.chosen.expression == "" || p.chosen.expression == p.chosen.name}, nil
}

// A parsed solution is a plain script, and the function to call in it.
type parsed struct {
	text    string
	program *ast.Program
	chosen  definition
}

func parseSolution(s *lang.Solution, transpile transpiler) (p parsed, err error) {
	p.text, p.program, err = parsePlain(s, transpile)
	if err != nil {
		return p, err
	}
	all := definitions(p.program)
	function, err := s.Choose(functionsOf(all))
	for _, d := range all { // the last definition wins
		if d.name == function {
			p.chosen = d
		}
	}
	return p, err
}

func (p parsed) edited(recording bool) string {
	e := newEditor(p, recording)
	return e.file(p.program) + "\n;return " + cmp.Or(p.chosen.expression, p.chosen.name)
}

// parsePlain returns the solution as a plain script. It uses the transpiler only
// for what the parser does not take as it is.
func parsePlain(s *lang.Solution, transpile transpiler) (string, *ast.Program, error) {
	text := source.ForAParser(s.Body(s.Text))
	if rest, isShebang := strings.CutPrefix(text, "#!"); isShebang {
		text = "//" + rest
	}
	if s.IsAScript() {
		text = "function solution() {" + text + "}"
	}
	hasTypes := s.Language.ID == typeScriptID
	if program, err := parse(text); err == nil && !hasTypes {
		return text, program, nil
	}
	text, complaints, err := transpile(s.Name, text, hasTypes)
	if err != nil {
		return "", nil, err
	}
	if problem := s.NotCompiled(s.Name, complaints); problem.Line > 0 {
		return "", nil, problem
	}
	if complaints != "" {
		return "", nil, s.OurFailure(complaints)
	}
	program, err := parse(text)
	if err != nil { // the transpiler has found nothing wrong with what they wrote
		return "", nil, s.OurFailure(err.Error())
	}
	return text, program, nil
}

func parse(text string) (*ast.Program, error) {
	return parser.ParseFile(nil, "", text, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
}

func functionsOf(all []definition) (f lang.Functions) {
	for _, d := range all {
		f.Defined = append(f.Defined, d.name)
		if takesABoard(d.value) {
			f.Fitting = append(f.Fitting, d.name)
		}
	}
	return f
}

func takesABoard(n ast.Node) bool {
	parameters, _ := functionParts(n)
	return parameters != nil && len(parameters.List) == lang.PuzzleParameters
}
