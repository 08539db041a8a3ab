package judge

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/frame"
	"friends4block/internal/lesson"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

func TestExamplesAreRightAndDoWhatTheirLessonsShow(t *testing.T) {
	for _, l := range lesson.All {
		for _, language := range lesson.Languages {
			code := l.Code(language, words.English)
			t.Run(code.Name, func(t *testing.T) {
				t.Parallel()
				fixture.Slow(t, ".py", ".js", "inplace.java", "columns.cpp")
				p := build(t, filepath.Join(fixture.Path("..", "examples"), language.ID, code.Name))
				wantRight(t, p)
				if p.Warnings != nil {
					t.Errorf("%+v", p.Warnings)
				}
				recording, err := check.RecorderOf(t.Context(), p, time.Minute)(sample, runner.Limits{Steps: 100_000})
				if err != nil {
					t.Fatal(err)
				}
				wantFramesIn(t, recording.Text, l.Play(sample, code).Frames)
			})
		}
	}
}

// wantFramesIn wants a run to come to the frames' lines in their order, with their indexes before the line or just after it.
func wantFramesIn(t *testing.T, recording string, frames []frame.Frame) {
	t.Helper()
	isNoIndex := func(v frame.Value) bool { return v.PointsAt == frame.NoAxis }
	frames = slices.DeleteFunc(frames, func(f frame.Frame) bool {
		// The lesson on lists' lengths looks ahead to the next scan.
		return !slices.ContainsFunc(f.Values, func(v frame.Value) bool { return !isNoIndex(v) }) || f.Gist == words.ColumnsDifferGist
	})
	values, previous := map[string]string{}, 0
	for event := range strings.Lines(recording) {
		var line int
		if name, value, isAValue := strings.Cut(strings.TrimSpace(event), "\t"); isAValue {
			values[name[strings.IndexByte(name, ':')+1:]] = value
			continue
		}
		fmt.Sscanf(event, "@%d", &line)
		differs := func(v frame.Value) bool { return !isNoIndex(v) && values[v.Name] != strconv.Itoa(v.Number) }
		if len(frames) > 0 && (frames[0].Line == line || frames[0].Line == previous) && !slices.ContainsFunc(frames[0].Values, differs) {
			frames = frames[1:]
		}
		previous = line
	}
	if len(frames) > 0 {
		t.Errorf("line %d never has %v: %s", frames[0].Line, frames[0].Values, frames[0].Caption.In(words.English))
	}
}
