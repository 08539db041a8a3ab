package cpp

import (
	"fmt"
	"path"
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/source"
)

func TestRewriting(t *testing.T) {
	texts := map[string]string{"statements.cpp": fixture.Read(t, "statements.cpp")}
	for _, name := range []string{"right/one_pass.cpp", "kept/visual-studio.cpp", "layouts/struct_deques.cpp", "layouts/sized_array.cpp"} {
		texts[path.Base(name)] = fixture.Solution(t, name)
	}
	for name, text := range texts {
		f, _ := source.New(name, text, nil)
		s, err := Prepare(f)
		if err != nil {
			t.Fatal(name, err)
		}
		fixture.Golden(t, name+".golden", fmt.Sprintf("%s, as %s; stateless: %t\n%s", s.Function, s.Call, s.Stateless, Recorded(s.Text)))
	}
}

func TestRename(t *testing.T) {
	const text, want = "int map; std::map<int, int> m; a.map(map); // map", "int map_; std::map<int, int> m; a.map(map_); // map"
	if got := Rename(text, "map"); got != want {
		t.Errorf("got %s", got)
	}
}
