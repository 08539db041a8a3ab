package judge

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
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
		if _, err := Build(t.Context(), hostIn(t, dir), open(t, solutionPath(t, "right/static.java"))); err == nil || !strings.Contains(err.Error(), "adoptium.net") {
			t.Errorf("%s: got %v", script, err)
		}
	}
}
