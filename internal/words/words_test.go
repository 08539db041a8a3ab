package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
)

func TestSystem(t *testing.T) {
	for _, c := range []struct {
		all, lang string
		want      Locale
	}{{"", "ko_KR.UTF-8", Korean}, {"", "ko-KR", Korean}, {"ko", "en_US", Korean}, {"C", "ko_KR", English}, {"", "kok_IN", English}} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if got := System(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

// verbs returns the verb that formats each argument, in the arguments' order.
func verbs(format ast.Expr) (all []string) {
	next := 1
	for _, m := range regexp.MustCompile(`%(?:\[(\d)\])?(\w)`).FindAllStringSubmatch(format.(*ast.BasicLit).Value, -1) {
		if m[1] != "" {
			next, _ = strconv.Atoi(m[1])
		}
		all, next = append(all, strconv.Itoa(next)+m[2]), next+1
	}
	slices.Sort(all)
	return all
}

func TestBothLocalesTakeTheSameArguments(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	positions, phrases := token.NewFileSet(), 0
	for _, name := range files {
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if phrase, ok := node.(*ast.CompositeLit); ok {
				if kind, ok := phrase.Type.(*ast.Ident); ok && kind.Name == "Phrase" {
					phrases++
					if en, ko := verbs(phrase.Elts[0]), verbs(phrase.Elts[1]); !slices.Equal(en, ko) {
						t.Errorf("%s: %v in English, %v in Korean", positions.Position(node.Pos()), en, ko)
					}
				}
			}
		}
	}
	if phrases == 0 {
		t.Error("found no phrases")
	}
}
