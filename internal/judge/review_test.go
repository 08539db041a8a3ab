package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/lesson"
	"friends4block/internal/process"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// Each example gets a line of idle work, which runs 1,000,000 times on the full board and 62,500 on the half one.
func TestTheLineThatRunsMostIsCountedExactly(t *testing.T) {
	const inBraces = "for (int i = 0; i < m * n * m * n * 100 / 81; i++) removed += 0;"
	for id, idle := range map[string]string{
		"python":     "for _ in range(m * n * m * n * 100 // 81): removed += 0",
		"javascript": strings.Replace(inBraces, "int", "let", 1), "java": inBraces, "cpp": inBraces,
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			language, _ := lesson.LanguageNamed(id)
			code := lesson.All[0].Code(language, words.English)
			at := strings.LastIndex(code.Text[:strings.Index(code.Text, "while ")], "\n") + 1
			path := filepath.Join(t.TempDir(), code.Name)
			if err := os.WriteFile(path, []byte(code.Text[:at]+"    "+idle+"\n"+code.Text[at:]), 0o666); err != nil {
				t.Fatal(err)
			}
			work := check.WorkOf(t.Context(), build(t, path))
			const withTheLastTest = 1_000_001
			if work == nil || work.Line != code.LineAt(at) || work.Times != 1_000_000 && work.Times != withTheLastTest || work.Growth < 12 || work.Growth > 16 {
				t.Errorf("%+v", work)
			}
		})
	}
}

func TestLinesKeepPaceWithTheBoardOrOutgrowIt(t *testing.T) {
	for name, outgrows := range map[string]bool{"right/floor.py": false, "right/typical.py": true} { // which lets blocks sink a row at a time
		if work := check.WorkOf(t.Context(), build(t, solutionPath(t, name))); work == nil || work.OutgrowsTheBoard() != outgrows {
			t.Errorf("%s: %+v", name, work)
		}
	}
}

func TestAPassIsReviewedAfterItsVerdict(t *testing.T) {
	for name, example := range map[string]string{
		"right/floor.py": "python", "kept/joined-string.ts": "javascript", "right/static.java": "java", "right/one_pass.cpp": "cpp",
		"right/package.go": "", "wrong/eager.py": "",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fixture.Slow(t, ".py", ".java")
			path, hosts := solutionPath(t, name), t.TempDir()
			text := open(t, path).Text
			options, wasToldEarly := Options{Options: check.Defaults()}, false
			options.Thorough = true
			options.Examples = NewExamples(t.Context(), func() (Host, error) { return process.NewHost(hosts) })
			defer options.Examples.Close()
			options.EarlyVerdict = func(r report.Result) { wasToldEarly = r.Verdict == check.Pass && r.Review == nil }
			r := Check(t.Context(), hostIn(t, hosts), Input{Name: filepath.Base(path), Text: text}, options)
			if wantsOne := example != ""; (r.Review != nil) != wantsOne || wasToldEarly != wantsOne {
				t.Fatalf("%s, %v: %+v", r.Verdict, r.Err, r.Review)
			}
			if review := r.Review; review != nil && (review.Language != example || review.ExampleTook == 0 || review.IsSlow() != (review.Work != nil)) {
				t.Errorf("%+v", review)
			}
		})
	}
}
