package process

import (
	"runtime"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/lang"
)

func TestTimeAsleepOrStoppedIsNotProcessorTime(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it needs a sleep that takes fractions")
	}
	const naps = "for i in 1 2 3 4 5 6; do sleep 0.1; head -c 20000000 /dev/zero | cksum >/dev/null; done; echo 7"
	for line, want := range map[string]check.Status{naps: check.Answered, "while :; do :; done": check.TimedOut, "sleep 600": check.TimedOut} {
		if got, err := (&Command{line: line}).Run(t.Context(), check.Request{Rows: []string{"AA", "AA"}, Limit: 550 * time.Millisecond}); err != nil || got.Status != want {
			t.Errorf("%s: got %+v, %v", line, got, err)
		}
	}
}

func TestOutputInCP949(t *testing.T) {
	c := lang.NewCapture()
	c.Write([]byte("\xc1\xa4\xb4\xe4\n정답\n"))
	if got := c.Ends(5); got != "정답\n정답" {
		t.Errorf("got %q", got)
	}
}
