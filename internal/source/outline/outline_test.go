package outline_test

import (
	"fmt"
	"strings"
	"testing"

	"friends4block/internal/lang/languages"
	"friends4block/internal/source/outline"
)

func outlineOf(language, text string) *outline.Outline {
	return outline.Of(text, languages.Table.Named(language).Dialect.Syntax)
}

// shapeOf writes statements as their first tokens, with bodies in braces and lambdas in angles.
func shapeOf(o *outline.Outline, block []*outline.Statement) string {
	var all []string
	for _, s := range block {
		shape := o.At(s.From).Text
		if s.Kind == outline.Function || s.Kind == outline.Class {
			shape = s.Name
		}
		if s.Lambdas != nil {
			shape += "<" + shapeOf(o, s.Lambdas) + ">"
		}
		if s.Body != nil {
			shape += "{" + shapeOf(o, s.Body) + "}"
		}
		if s.Else != nil {
			shape += shapeOf(o, []*outline.Statement{s.Else})
		}
		all = append(all, shape)
	}
	return strings.Join(all, " ")
}

func TestOutlines(t *testing.T) {
	for _, c := range [][3]string{
		{"python", "def f(a,\n b):\n  '''x\ny'''\n  if a: b; c\n  elif d // 2:\n    e \\\n + 1 # if:\n  else:\n    g[::-1]\nh", "f{'''x\ny''' if{b c}elif{e}else{g}} h"},
		{"javascript", "const f = (a) => {\n  a\n  .b(/[{]/)\n  c++\n  do d; while (e)\n  out: for (;;) if (`${g}\n}`) h\n  else i\n}", "const<{a c do{d} out for{if{h}else{i}}}>"},
		{"typescript", "function f(a: number): string[][] { return [] }\nclass G { h() { i } }", "f{return} G{h{i}}"},
		{"cpp", "#define FOR(i) \\\n for (;;)\ntemplate <class T> int f(T a) { FOR(i) b; vector<int> c{1}; auto d = [&](int e) { g; }; }", "# f{FOR{b} vector auto<{g}>}"},
		{"java", "class A { int[] b = {1}; @Test(c) void d() throws E { try { f(g -> { h; }); } catch (I j) { k; } } }", "A{int d{try{f<{h}>} catch{k}}}"},
	} {
		o := outlineOf(c[0], c[1])
		if got := shapeOf(o, o.File.Body); got != c[2] {
			t.Errorf("%s: got %q", c[0], got)
		}
	}
}

func TestThePartsOfAFunction(t *testing.T) {
	for _, c := range [][3]string{
		{"python", "class G:\n def __init__(self, m): pass\n def f(self, m: int, b=[1, 2], *more): pass\ng = lambda a, b: a", "G(m); f(m b more); g(a b)"},
		{"javascript", "function f(m, [a, b], n = 1) {}\nconst g = (a) => a, k = 1\nlet h = async function (a, ...b) {}", "f(m  n); g(a); h(a b)"},
		{"typescript", "function f(m: number, b: Map<string, number>): number { return 0 }", "f(m b)"},
		{"cpp", "static vector<int> Game::play(map<int, int> &a, char b[30][30]) const {}\nint x(3);", "static vector<int> play(a b)"},
		{"java", "class A { public static int f(final String[] b, Map<A, B> c) throws E {} }", "public static int f(b c)"},
	} {
		o := outlineOf(c[0], c[1])
		var got []string
		for f := range o.Functions() {
			var names []string
			for _, p := range f.Parameters {
				names = append(names, p.Name)
			}
			returns := ""
			if o.Generics && !o.OptionalSemicolons {
				returns = o.Text(f.Returns) + " "
			}
			got = append(got, fmt.Sprintf("%s%s(%s)", returns, f.CalledAs(), strings.Join(names, " ")))
		}
		if strings.Join(got, "; ") != c[2] {
			t.Errorf("%s: got %q", c[0], got)
		}
	}
}

func TestWhichFunctionsTakeThreeArguments(t *testing.T) {
	for parameters, want := range map[string]bool{
		"m, n, b": true, "self, m, n, b": true, "m, n, b, k=0": true, "m, n=0, b=0": true, "*all": true,
		"m, n": false, "m, n, b, k": false, "m, n=0": false, "a, b, c, d, *more": false,
	} {
		if got := outlineOf("python", "def f("+parameters+"): pass").File.Body[0].Takes(3); got != want {
			t.Errorf("%s: got %t", parameters, got)
		}
	}
}

func TestDeclaredVariables(t *testing.T) {
	for statement, want := range map[string]string{
		"int a = f(1, 2), *b, c[30][30];": "a b c", "const vector<pair<int, int>> seen(m);": "seen", "std::string row;": "row",
		"a = b;": "", "f(a, b);": "", "return a;": "", "a < b;": "",
	} {
		o := outlineOf("cpp", "void f() { "+statement+" }")
		var names []string
		for _, v := range o.Declared(o.File.Body[0].Body[0].Head) {
			names = append(names, v.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %q", statement, got)
		}
	}
}

func TestOnlyAStatementThatStartsByPrintingPrints(t *testing.T) {
	for statement, want := range map[string]bool{"fmt.Println(a)": true, "for { fmt.Println(a) }": false, "a = f(Println)": false} {
		o := outlineOf("go", "func f() {\n"+statement+"\n}")
		if got := o.Prints(o.File.Body[0].Body[0]); got != want {
			t.Errorf("%s: got %t", statement, got)
		}
	}
}
