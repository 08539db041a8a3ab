package judge

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block/internal/fixture"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

func TestUndefinedBehaviourGetsItsLine(t *testing.T) {
	fixture.Slow(t)
	for _, compiler := range []string{"g++", "clang++"} {
		t.Run(compiler, func(t *testing.T) {
			fixture.Need(t, compiler)
			t.Setenv("CXX", compiler)
			if compiler == "clang++" && runtime.GOOS == "linux" {
				t.Setenv("CXX", fixture.Path("toolchains", "apple-g++"))
			}
			for file, want := range map[string]runner.Warning{
				"kept/reads-outside.cpp":   {ID: "out-of-bounds", Line: 13, Text: words.OutOfBounds},
				"kept/visited-outside.cpp": {ID: "out-of-bounds", Line: 13, Text: words.OutOfBounds},
				"kept/no-return.cpp":       {ID: "missing-return", Line: 5, Text: words.MissingReturn},
			} {
				p := build(t, solutionPath(t, file))
				got, err := p.Run(t.Context(), runner.Request{Rows: []string{"AAAB", "AAAB"}, Limit: time.Minute, Listen: want.ID == "out-of-bounds"})
				if all := slices.Concat(p.Warnings, got.Warnings); err != nil || !slices.Equal(all, []runner.Warning{want}) {
					t.Errorf("%s: %+v, %+v, %v", file, all, got, err)
				}
			}
			if compiler != "g++" {
				wantRight(t, build(t, solutionPath(t, "right/own_names.cpp")))
			}
		})
	}
}

func TestANameThatTheJudgeHasTakenTooDoesNotCompile(t *testing.T) {
	fixture.Need(t, "clang++")
	t.Setenv("CXX", "clang++")
	path := saved(t, "a.cpp", "#include <cmath>\n"+inCpp+"int y1; int solution(int m, int n, vector<string> b) { return y1; }")
	if _, err := tryBuild(t, open(t, path), filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), "redefinition of 'y1'") {
		t.Errorf("got %v, want the compiler's error", err)
	}
}

// standIns writes shell scripts by their paths in a new directory, and returns that.
func standIns(t *testing.T, scripts map[string]string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	dir := t.TempDir()
	for name, script := range scripts {
		os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700)
		os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700)
	}
	return dir
}

func TestUnusableToolchainIsNotTheLearnersFault(t *testing.T) {
	compiler := fixture.Need(t, "g++")
	withPath := "PATH='" + os.Getenv("PATH") + "'; "
	for name, c := range map[string]struct{ file, program, script, want string }{
		"Java 8":        {"right/static.java", "javac", "echo java.home = /; echo java.specification.version = 1.8", "adoptium.net"},
		"macOS's javac": {"right/static.java", "javac", "echo Unable to locate a Java Runtime. >&2; exit 1", "adoptium.net"},
		"Node 12":       {"right/filtered.js", "node", "echo SyntaxError >&2; exit 1", "Node.js 16 or later"},
		"macOS's g++":   {"right/globals.cpp", "g++", "echo No developer tools were found >&2; exit 1", "not installed"},
		"Visual Studio": {"right/globals.cpp", "cl", "", "cannot use Visual Studio's compiler"},
		"GCC 4.9":       {"right/globals.cpp", "g++", withPath + `case "$*" in *++17*|*++20*) exit 1;; esac; exec ` + compiler + ` "$@"`, "is too old"},
		"no headers":    {"right/globals.cpp", "g++", withPath + `exec ` + compiler + ` -nostdinc "$@"`, "cannot build even a small program"},
	} {
		t.Run(name, func(t *testing.T) {
			s, dir := open(t, solutionPath(t, c.file)), standIns(t, map[string]string{c.program: c.script})
			for variable, value := range map[string]string{"PATH": dir, "HOME": dir, "JAVA_HOME": "", "CXX": ""} {
				t.Setenv(variable, value)
			}
			if _, err := Build(t.Context(), hostIn(t, dir), s); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %s", err, c.want)
			}
		})
	}
}

func TestCompilerIsFoundThoughItsPathHasASpace(t *testing.T) {
	dir := standIns(t, map[string]string{"Program Files/my g++": "exec " + fixture.Need(t, "g++") + ` "$@"`})
	t.Chdir(dir)
	for _, named := range []string{"Program Files/my g++", `"` + dir + `/Program Files/my g++" -DK=15`} {
		t.Setenv("CXX", named)
		text := "#ifndef K\n#define K 0\n#endif\n" + inCpp + "int solution(int m, int n, vector<string> b) { return K; }"
		if got := runSample(t, build(t, saved(t, "a.cpp", text))); (got.Value == "15") != strings.Contains(named, "-D") {
			t.Errorf("%s: got %+v", named, got)
		}
	}
}

func TestJDKIsFoundBeyondAnOldOneOnThePath(t *testing.T) {
	fixture.Slow(t)
	javac := fixture.Need(t, "javac")
	s := open(t, solutionPath(t, "right/static.java"))
	dir := standIns(t, map[string]string{
		"old/javac":                       "echo java.home = /; echo java.specification.version = 1.8",
		"named/bin/javac":                 "PATH='" + os.Getenv("PATH") + "' exec " + javac + ` "$@"`,
		"user/.jdks/temurin-17/bin/javac": "PATH='" + os.Getenv("PATH") + "' exec " + javac + ` "$@"`,
	})
	t.Setenv("PATH", filepath.Join(dir, "old"))
	for _, c := range []struct{ javaHome, home string }{{"named", "nobody"}, {"old", "user"}} {
		t.Setenv("JAVA_HOME", filepath.Join(dir, c.javaHome))
		t.Setenv("HOME", filepath.Join(dir, c.home))
		p, err := Build(t.Context(), hostIn(t, dir), s)
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		p.Close()
	}
}
