package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		all, lang, system string
		want              Locale
	}{
		{"", "ko_KR.UTF-8", "", Korean}, {"", "ko-KR", "en-US", Korean}, {"ko", "en_US", "", Korean}, {"C", "ko_KR", "ko-KR", English},
		{"", "kok_IN", "", English}, {"", "en_US.UTF-8", "ko-KR", Korean}, // the last is VS Code on Korean Windows
	} {
		if got := choose(func(name string) string { return map[string]string{"LC_ALL": c.all, "LANG": c.lang}[name] }, c.system); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

// verbs returns the verb that formats each argument, in the arguments' order.
func verbs(format string) (all []string) {
	next := 1
	for _, m := range regexp.MustCompile(`%(?:\.\d)?(?:\[(\d)\])?(\w)`).FindAllStringSubmatch(format, -1) {
		if m[1] != "" {
			next, _ = strconv.Atoi(m[1])
		}
		all, next = append(all, strconv.Itoa(next)+m[2]), next+1
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestEveryPhraseHasBothLanguages(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	positions, phrases := token.NewFileSet(), 0
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			phrase, ok := node.(*ast.CompositeLit)
			if !ok || phrase.Type != nil && types.ExprString(phrase.Type) != "Phrase" {
				continue
			}
			var text [2]string
			for i, element := range phrase.Elts {
				if literal, ok := element.(*ast.BasicLit); ok {
					text[i] = literal.Value
				}
			}
			if name == "words.go" && text[0] == "" { // it is put together from others
				continue
			}
			phrases++
			english := regexp.MustCompile(`[a-z]{2}`).MatchString(strings.ReplaceAll(text[0], " and ", "")) && text[0] != `"%g ms"`
			if len(text[0]) < 3 || len(text[1]) < 3 || english && !regexp.MustCompile(`\p{Hangul}`).MatchString(text[1]) || !slices.Equal(verbs(text[0]), verbs(text[1])) {
				t.Errorf("%s: %s in English, %s in Korean", positions.Position(node.Pos()), text[0], text[1])
			}
		}
	}
	if phrases < 300 {
		t.Errorf("found only %d phrases", phrases)
	}
}
