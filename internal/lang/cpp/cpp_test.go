package cpp

import (
	"fmt"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/lang"
	"friends4block/internal/process"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

func TestRewriting(t *testing.T) {
	texts := map[string]string{"statements.cpp": fixture.Read(t, "statements.cpp")}
	for _, name := range []string{"right/one_pass.cpp", "kept/visual-studio.cpp", "layouts/struct_deques.cpp", "layouts/sized_array.cpp"} {
		texts[path.Base(name)] = fixture.Solution(t, name)
	}
	for name, text := range texts {
		solution, _ := lang.Table{Language}.Read(name, text, nil)
		s, err := prepare(solution)
		if err != nil {
			t.Fatal(name, err)
		}
		fixture.Golden(t, name+".golden", fmt.Sprintf("%s, as %s; stateless: %t\n%s", s.function, s.call, s.stateless, recorded(s.text, linesAndValues)))
	}
}

func TestHowTheFunctionIsCalled(t *testing.T) {
	const function = "int solution(int m, int n, vector<string> board) { return 0; }"
	for text, want := range map[string]string{
		function:                                                               "solution",
		"namespace { " + function + " }":                                       "solution",
		"namespace game { " + function + " }":                                  "game::solution",
		"struct Game { " + function + " };":                                    "Game().solution",
		"struct Game { " + function + " };\n" + function:                       "solution",
		function + "\nstruct Game { " + function + " };":                       "solution",
		"int Game::solution(int m, int n, vector<string> board) { return 0; }": "Game().solution",
	} {
		solution, _ := lang.Table{Language}.Read("a.cpp", text, nil)
		if got, err := prepare(solution); err != nil || got.call != want {
			t.Errorf("%s: got %q, %v, want %q", text, got.call, err, want)
		}
	}
}

func TestRename(t *testing.T) {
	const text = "int map; std::map<int, int> m; a.map(map); map(a.map); // map"
	const want = "int map_; std::map<int, int> m; a.map(map_); map_(a.map_); // map"
	if got := rename(text, "map"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestMinGWLinksTheDriverAndTheRecorder(t *testing.T) {
	fixture.Slow(t)
	mingw := fixture.Need(t, "x86_64-w64-mingw32-g++")
	host, err := process.NewHost(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	s, _ := lang.Table{Language}.Read("a.cpp", fixture.Solution(t, "layouts/struct_deques.cpp"), nil)
	s.Role = lang.Edited // so that its object file is read too
	program, err := buildWith(host, s, systemCompiler(t.Context(), host, []string{mingw}, "windows"), mingw)
	if err == nil {
		_, err = program.Launch(lang.Record)
	}
	if err != nil {
		t.Fatal(err)
	}
	out, _ := exec.Command("x86_64-w64-mingw32-objdump", "-p", host.Path(plainProgram)).Output()
	headers := string(out)
	isStatic := strings.Contains(headers, "KERNEL32.dll") && !strings.Contains(headers, "libstdc++")
	if hasItsStack := strings.Contains(headers, "0000000001000000"); !isStatic || !hasItsStack {
		t.Errorf("not static, or without its stack:\n%.3000s", headers)
	}
}

func TestAnOldLibrarysAssertionIsReadOffStdout(t *testing.T) {
	o := runner.Outcome{Value: "SIGABRT", Printed: runner.Printed{
		Stdout: "mine\nC:/mingw64/include/c++/bits/stl_vector.h:932: reference operator[](size_type): Assertion '__n < size()' failed.",
	}}
	explainCrash(&o, nil)
	if got := o.Message.In(words.English); got != "out of bounds: __n < size()" || o.Printed.Stdout != "mine\n" {
		t.Errorf("got %s, after %q", got, o.Printed.Stdout)
	}
}

func TestUndefinedSymbolsOnEachSystem(t *testing.T) {
	clang := fixture.Need(t, "clang++")
	const code = `extern "C" int system(const char *), remove(const char *); int fall(int); int own() { return system("") + fall(1); }`
	for _, target := range []string{"x86_64-linux-gnu", "arm64-apple-macos12", "x86_64-w64-mingw32", "i686-w64-mingw32"} {
		compile := exec.Command(clang, "-target", target, "-c", "-x", "c++", "-o", "-", "-")
		compile.Stdin = strings.NewReader(code)
		object, err := compile.Output()
		if err != nil {
			t.Skipf("this Clang does not build for %s", target)
		}
		symbols, err := undefinedSymbols(string(object))
		if slices.Sort(symbols); err != nil || fmt.Sprint(symbols) != "[_Z4falli system]" {
			t.Errorf("%s: got %q, %v", target, symbols, err)
		}
	}
}
