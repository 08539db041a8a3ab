package trace_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/check/trace"
	"friends4block/internal/judge"
	"friends4block/internal/process"
	"friends4block/internal/runner"
)

var record = flag.Bool("record", false, "run the solutions, and save their recordings anew; needs their toolchains")

var recorded = map[string]bool{} // by this run of the tests

// recorderFor plays back what the real recorders said of a subject.
func recorderFor(t *testing.T, s subject) trace.Recorder {
	path := filepath.Join("testdata", "recordings", s.name+".json.gz")
	if *record && !recorded[s.name] {
		recorded[s.name] = true
		save(t, path, recordingsOf(t, s))
	}
	saved := load(t, path)
	return func(rows []string, limits runner.Limits) (trace.Recording, error) {
		recording, ok := saved[keyOf(rows, limits)]
		if !ok {
			t.Errorf("%s has no recording of %s; if that is meant, run with -record", s.name, keyOf(rows, limits))
		}
		return recording, nil
	}
}

func keyOf(rows []string, limits runner.Limits) string { return fmt.Sprint(rows, limits) }

func recordingsOf(t *testing.T, s subject) map[string]trace.Recording {
	name, _, _ := strings.Cut(s.name, "+")
	code, err := judge.Read(judge.Input{Name: name, Text: s.text})
	if err != nil {
		t.Fatal(err)
	}
	host, err := process.NewHost(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	solution, err := judge.Build(t.Context(), host, code)
	if err != nil {
		t.Fatal(err)
	}
	defer solution.Close()

	all := map[string]trace.Recording{}
	live := check.RecorderOf(t.Context(), solution, time.Minute)
	keeping := func(rows []string, limits runner.Limits) (trace.Recording, error) {
		recording, err := live(rows, limits)
		if err != nil {
			t.Fatal(err)
		}
		all[keyOf(rows, limits)] = recording
		return recording, nil
	}
	s.follower(keeping).Trace(s.rows, s.endless)
	if strings.HasSuffix(s.name, "+steps") { // frames go on where a trace gives up
		framesOf(keeping, s)
	}
	return all
}

func save(t *testing.T, path string, recordings map[string]trace.Recording) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	json.NewEncoder(w).Encode(recordings) // to memory
	w.Close()
	if err := os.WriteFile(path, packed.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, path string) (recordings map[string]trace.Recording) {
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(r).Decode(&recordings)
	}
	if err != nil {
		t.Fatal(path, err)
	}
	return recordings
}
