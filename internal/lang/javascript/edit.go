package javascript

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"friends4block/internal/source"

	"github.com/dop251/goja/ast"
)

// An editor puts text before statements and expressions, and never after: the
// parser keeps no parentheses, so it does not know where they end.
type editor struct {
	source.Edits
	text       string
	bare       string // the text, with spaces for its comments
	lineStarts []int
	recording  bool
	function   string // that is being edited
	waiting    string // calls that go before the next statement
}

func newEditor(p parsed, recording bool) *editor {
	text := p.text
	e := &editor{text: text, bare: withoutComments(text, p.program), recording: recording}
	for at := range len(text) {
		if at == 0 || text[at-1] == '\n' {
			e.lineStarts = append(e.lineStarts, at)
		}
	}
	return e
}

// start returns where a node starts, with any parentheses that open it, but not before floor.
func (e *editor) start(n ast.Node, floor int) int {
	at := offset(n.Idx0())
	for {
		before := strings.TrimRightFunc(e.bare[:at], unicode.IsSpace)
		if len(before) <= floor || !strings.HasSuffix(before, "(") {
			return at
		}
		at = len(before) - 1
	}
}

func (e *editor) line(n ast.Node) int {
	line, _ := slices.BinarySearch(e.lineStarts, int(n.Idx0()))
	return line
}

// step tells of a node's line, and of its offset, by which two places on one line are counted apart.
func (e *editor) step(n ast.Node) string {
	return fmt.Sprintf("$f4b.step(%d,$call,%d)", e.line(n), n.Idx0())
}

// file returns the edited text.
func (e *editor) file(program *ast.Program) string {
	for _, statement := range withoutDirectives(program.Body) {
		e.Insert(e.start(statement, 0), e.take()+fmt.Sprintf("$f4b.at(%d);", e.line(statement)))
		e.inside(statement)
	}
	return e.Apply(e.text) + "\n;" + e.take()
}

// take returns the calls that are waiting, and forgets them.
func (e *editor) take() string {
	waiting := e.waiting
	e.waiting = ""
	return waiting
}

func withoutDirectives(list []ast.Statement) []ast.Statement {
	for len(list) > 0 && isDirective(list[0]) {
		list = list[1:]
	}
	return list
}

// isDirective reports the likes of "use strict", which work only if nothing comes before them.
func isDirective(statement ast.Statement) bool {
	s, ok := statement.(*ast.ExpressionStatement)
	if ok {
		_, ok = s.Expression.(*ast.StringLiteral)
	}
	return ok
}

func (e *editor) list(statements []ast.Statement) {
	for _, s := range statements {
		e.Insert(e.start(s, 0), e.take())
		e.statement(s, true)
	}
	e.waiting = ""
}

// statement records one. "if (call); else" can go wherever a statement can.
func (e *editor) statement(s ast.Statement, inList bool) {
	switch s.(type) {
	case nil:
		return
	case *ast.BlockStatement, *ast.EmptyStatement, *ast.FunctionDeclaration, *ast.TryStatement: // they do nothing themselves
	case *ast.WhileStatement, *ast.DoWhileStatement, *ast.ForStatement: // each pass is reported instead
	default:
		if e.recording && inList {
			e.Insert(e.start(s, 0), e.step(s)+";")
		} else if e.recording {
			e.Insert(e.start(s, 0), "if("+e.step(s)+");else ")
		}
	}
	e.inside(s)
}

// loop reports each pass: at the test, or without one at the body. Each pass has variables of its own.
func (e *editor) loop(n ast.Node, test ast.Expression, body ast.Statement) {
	call := "$f4b.tick()"
	if e.recording {
		call = ""
		for _, name := range loopVariables(n) {
			call += e.watchOf(name) + ","
		}
		call += e.step(cmp.Or[ast.Node](test, n))
	}
	if test != nil {
		inHead := int(n.Idx0()) + strings.IndexByte(e.bare[n.Idx0():], '(') + 1
		e.Insert(e.start(test, inHead), call+",")
	} else {
		e.Insert(e.start(body, 0), "if("+call+");else ")
	}
}

// inside edits what a node holds.
func (e *editor) inside(n ast.Node) {
	switch n := n.(type) {
	case *ast.BlockStatement:
		e.list(n.List)
		return
	case *ast.CaseStatement:
		e.list(n.Consequent)
		return
	case *ast.LabelledStatement: // nothing may come between a label and its loop
		e.inside(n.Statement)
		return
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		e.enter(n)
		return
	case *ast.ClassLiteral:
		e.showPrivateFields(n)
	case *ast.WhileStatement:
		e.loop(n, n.Test, n.Body)
	case *ast.DoWhileStatement:
		e.loop(n, nil, n.Body)
	case *ast.ForStatement:
		e.loop(n, n.Test, n.Body)
	case *ast.ForOfStatement:
		e.loop(n, nil, n.Body)
	case *ast.ForInStatement:
		e.loop(n, nil, n.Body)
	}
	for _, child := range children(n) {
		switch child := child.(type) {
		case *ast.CaseStatement, *ast.CatchStatement, *ast.LexicalDeclaration:
			e.inside(child)
			e.waiting = ""
		case ast.Statement:
			e.statement(child, false)
			e.waiting = ""
		default:
			e.inside(child)
		}
	}
	if s, ok := n.(ast.Statement); ok {
		e.watch(bindings(s))
	}
}

// showPrivateFields gives a class a method for the recorder, since no code outside it can read a #field.
func (e *editor) showPrivateFields(class *ast.ClassLiteral) {
	var fields string
	for _, element := range class.Body {
		field, ok := element.(*ast.FieldDefinition)
		if !ok || field.Static {
			continue
		}
		if key, isPrivate := field.Key.(*ast.PrivateIdentifier); isPrivate {
			fields += fmt.Sprintf(`,"#%s":this.#%[1]s`, key.Name)
		}
	}
	if e.recording && fields != "" {
		e.Insert(offset(class.RightBrace), ";$f4bPrivate(){return{...super.$f4bPrivate?.()"+fields+"}}")
	}
}

func (e *editor) watch(bindings []*ast.Binding) {
	for _, b := range bindings {
		for _, name := range bound(b.Target) {
			if e.recording {
				e.waiting += e.watchOf(name) + ";"
			}
		}
	}
}

func (e *editor) watchOf(name string) string {
	return fmt.Sprintf("$f4b.watch(%q,()=>%s,$call)", e.function+":"+name, name)
}

// enter edits a function.
func (e *editor) enter(function ast.Node) {
	parameters, body := functionParts(function)
	block, ok := body.(*ast.BlockStatement)
	if !ok {
		e.inside(body)
		return
	}
	outer, waiting := e.function, e.take()
	e.function, e.waiting = fmt.Sprint(function.Idx0()), ";"
	if e.recording {
		e.waiting += fmt.Sprintf("const $call=$f4b.enter(%q);", e.function)
		if _, hasThis := function.(*ast.FunctionLiteral); hasThis {
			e.waiting += `$f4b.watch(":this",()=>this,$call);`
		}
		e.watch(parameters.List)
	}
	e.list(withoutDirectives(block.List))
	e.function, e.waiting = outer, waiting
}
