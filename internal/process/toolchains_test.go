package process

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/driver"
	"friends4block/internal/fixture"
	"friends4block/internal/words"
)

func TestUndefinedBehaviourGetsItsLine(t *testing.T) {
	for _, compiler := range []string{"g++", "clang++ -stdlib=libc++"} {
		t.Run(compiler, func(t *testing.T) {
			fixture.Need(t, strings.Fields(compiler)[0])
			t.Setenv("CXX", compiler)
			for file, want := range map[string]check.Warning{
				"kept/reads-outside.cpp": {ID: "out-of-bounds", Line: 13, Text: words.OutOfBounds},
				"kept/no-return.cpp":     {ID: "missing-return", Line: 5, Text: words.MissingReturn},
			} {
				p := build(t, solutionPath(t, file))
				got, err := p.Run(t.Context(), check.Request{Rows: sample, Limit: time.Minute, Listen: want.ID == "out-of-bounds"})
				if all := slices.Concat(p.Warnings, got.Warnings); err != nil || !slices.Equal(all, []check.Warning{want}) {
					t.Errorf("%s: %+v, %+v, %v", file, all, got, err)
				}
			}
			if compiler != "g++" {
				wantRight(t, build(t, solutionPath(t, "right/own_names.cpp")))
			}
		})
	}
}

func TestMinGWLinksTheDriverAndTheRecorder(t *testing.T) {
	t.Parallel()
	compiler, p := fixture.Need(t, "x86_64-w64-mingw32-g++"), &Program{dir: t.TempDir()}
	built, err := driver.BuildCPP(open(t, solutionPath(t, "kept/visual-studio.cpp")), p.compiler(t.Context(), []string{compiler}, windowsFlags))
	if err == nil {
		err = built.BuildRecorder()
	}
	if err != nil {
		t.Fatal(err)
	}
	imports, _ := exec.Command("x86_64-w64-mingw32-objdump", "-p", p.path(driver.CPPProgram)).Output()
	if text := string(imports); !strings.Contains(text, "KERNEL32.dll") || strings.Contains(text, "libstdc++") || !strings.Contains(text, "0000000001000000") {
		t.Errorf("not static, or without its stack:\n%.3000s", text)
	}
}

func TestUnusableJDKIsNotTheLearnersFault(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	for _, script := range []string{"echo javac 1.8.0_392 >&2; [ $1 = -version ]", "echo Unable to locate a Java Runtime. >&2; exit 1"} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		for _, name := range []string{"java", "javac"} {
			os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700)
		}
		if _, err := Build(t.Context(), open(t, solutionPath(t, "right/static.java")), dir); err == nil || !strings.Contains(err.Error(), "adoptium.net") {
			t.Errorf("%s: got %v", script, err)
		}
	}
}

func TestTimeAsleepOrStoppedIsNotProcessorTime(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it needs a sleep that takes fractions")
	}
	const naps = "for i in 1 2 3 4 5 6; do sleep 0.1; head -c 20000000 /dev/zero | cksum >/dev/null; done; echo 7"
	for line, want := range map[string]check.Status{naps: check.Answered, "while :; do :; done": check.TimedOut, "sleep 600": check.TimedOut} {
		if got, err := (&Command{line: line}).Run(t.Context(), check.Request{Rows: sample, Limit: 550 * time.Millisecond}); err != nil || got.Status != want {
			t.Errorf("%s: got %+v, %v", line, got, err)
		}
	}
}

func TestOutputInCP949(t *testing.T) {
	c := driver.NewCapture()
	c.Write([]byte("\xc1\xa4\xb4\xe4\n정답\n"))
	if got := c.Ends(5); got != "정답\n정답" {
		t.Errorf("got %q", got)
	}
}
