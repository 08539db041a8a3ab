package process

import (
	"runtime"
	"testing"
	"time"

	"friends4block/internal/runner"
)

func TestTimeAsleepOrStoppedIsNotProcessorTime(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it needs a sleep that takes fractions")
	}
	const naps = "for i in 1 2 3 4 5 6; do sleep 0.1; head -c 20000000 /dev/zero | cksum >/dev/null; done; echo 7"
	for line, want := range map[string]runner.Status{naps: runner.Answered, "while :; do :; done": runner.TimedOut, "sleep 600": runner.TimedOut} {
		if got, err := (&Command{line: line}).Run(t.Context(), runner.Request{Rows: []string{"AA", "AA"}, Limit: 550 * time.Millisecond}); err != nil || got.Status != want {
			t.Errorf("%s: got %+v, %v", line, got, err)
		}
	}
}

func TestCommandMayPrintCP949(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs a shell's printf")
	}
	command := NewCommand(`printf '\301\244\264\344\n4'`)
	got, err := command.Run(t.Context(), runner.Request{Rows: []string{"AA", "AA"}, Limit: time.Minute})
	if err != nil || got.Value != "4" || got.Printed.Stdout != "\uFFFD\n" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAColouredAnswerIsRead(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs a shell's printf")
	}
	for _, printed := range []string{`\033[33m4\033[39m\n`, `\033[1;38;5;2m4\n\033(B\033[m`} {
		got, err := NewCommand("printf '"+printed+"'").Run(t.Context(), runner.Request{Rows: []string{"AA", "AA"}, Limit: time.Minute})
		if err != nil || got.Value != "4" {
			t.Errorf("%s: got %+v, %v", printed, got, err)
		}
	}
}
