package javascript

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"friends4block/internal/lang"
)

// A script is the body of a function of $f4b that returns the function to call.
// $f4b.skip(line, n) can leave out any top-level statement, and $f4b.called()
// tells when one of them calls the solution. Loops call $f4b.tick, which can end them.
type script struct {
	Function string `json:"function"`
	Plain    string `json:"source"`
	Recorded string `json:"recorded"` // also calls $f4b.step, enter and watch
}

// A transpiler turns TypeScript or a module into a plain script with the same lines.
type transpiler func(name, text string, hasTypes bool) (code, complaints string, _ error)

func prepare(s *lang.Solution, transpile transpiler) (script, error) {
	p, err := parseSolution(s, transpile)
	if err != nil {
		return script{}, err
	}
	return script{p.chosen.name, p.edited(false), p.edited(true)}, nil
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
	e := newEditor(p.text, recording)
	e.guard(p.chosen.value)
	return e.file(p.program) + "\n;return " + cmp.Or(p.chosen.expression, p.chosen.name)
}

// parsePlain returns the solution as a plain script. It uses the transpiler only
// for what the parser does not take as it is.
func parsePlain(s *lang.Solution, transpile transpiler) (string, *ast.Program, error) {
	text := s.Text
	if rest, isShebang := strings.CutPrefix(text, "#!"); isShebang {
		text = "//" + rest
	}
	hasTypes := s.Language.ID == typeScriptID
	if program, err := parse(text); err == nil && !hasTypes {
		return text, program, nil
	}
	text, complaints, err := transpile(s.Name, text, hasTypes)
	if err != nil {
		return "", nil, err
	}
	if complaints != "" {
		return "", nil, s.NotCompiled(s.Name, complaints)
	}
	program, err := parse(text)
	if list, ok := errors.AsType[parser.ErrorList](err); ok {
		line := list[0].File.Position(list[0].Offset).Line
		err = s.NotCompiled(s.Name, fmt.Sprintf("%s:%d: error: %s", s.Name, line, list[0].Message))
	}
	return text, program, err
}

func parse(text string) (*ast.Program, error) {
	return parser.ParseFile(nil, "", text, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
}

func functionsOf(all []definition) lang.Functions {
	f := lang.Functions{Uses: lang.Uses{}}
	for _, d := range all {
		f.Defined = append(f.Defined, d.name)
		if takesABoard(d.value) {
			f.Fitting = append(f.Fitting, d.name)
		}
		for n := range descendants(d.value) {
			switch n := n.(type) {
			case *ast.Identifier:
				f.Uses[d.name] = append(f.Uses[d.name], n.Name.String())
			case *ast.DotExpression: // this.fall
				f.Uses[d.name] = append(f.Uses[d.name], n.Identifier.Name.String())
			}
		}
	}
	return f
}

func takesABoard(n ast.Node) bool {
	parameters, _ := functionParts(n)
	return parameters != nil && len(parameters.List) == lang.PuzzleParameters
}
