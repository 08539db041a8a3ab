// Pipes, signals and terminals, as Linux has them.

package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"friends4block/internal/fixture"
)

// f4b has a deadline, so that a test that would wait for ever fails instead.
func f4b(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "f4b", args...)
	cmd.Env = append(os.Environ(), "LC_ALL=C", "TERM=xterm", "NO_COLOR=")
	return cmd
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// await reads up to the wanted text, and returns what it read.
func await(t *testing.T, from io.Reader, want string) string {
	t.Helper()
	var got []byte
	for b := make([]byte, 1); !bytes.HasSuffix(got, []byte(want)); got = append(got, b[0]) {
		if _, err := io.ReadFull(from, b); err != nil {
			t.Fatalf("waiting for %q: %v after %q", want, err, got)
		}
	}
	return string(got)
}

func onTerminal(t *testing.T, cmd *exec.Cmd) *os.File {
	terminal := must(pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 80}))
	t.Cleanup(func() { terminal.Close() })
	return terminal
}

func TestSizedBoardOnAPipeIsAnsweredAtOnce(t *testing.T) {
	cmd := f4b(t, "solve")
	in, out := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	cmd.Start()
	for range 3 {
		io.WriteString(in, "2 2\nAA\nAA\n")
		await(t, out, "4\n")
	}
	in.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	cmd, stderr := f4b(t, "gen", "--count", "2000000000"), new(strings.Builder)
	out := must(cmd.StdoutPipe())
	cmd.Stderr = stderr
	cmd.Start()
	await(t, out, "30 30\n")
	out.Close()
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("%v, %q", err, stderr)
	}
}

func TestPasteHint(t *testing.T) {
	cmd := f4b(t, "solve")
	terminal := onTerminal(t, cmd)
	await(t, terminal, "Ctrl-D")
	io.WriteString(terminal, "AAA\nAAA\n\x04")
	await(t, terminal, "6\r\n")
	cmd.Wait()
}

func TestColorFollowsNoColor(t *testing.T) {
	for noColor, want := range map[string]bool{"": true, "1": false} {
		cmd := f4b(t, "explain", "AA", "AA")
		cmd.Env = append(cmd.Env, "NO_COLOR="+noColor)
		if got := await(t, onTerminal(t, cmd), "in 1 round"); strings.Contains(got, "\x1b[") != want {
			t.Errorf("NO_COLOR=%s: %q", noColor, got)
		}
		cmd.Wait()
	}
}

func TestLongWorkShowsProgressAndStopsOnCtrlC(t *testing.T) {
	cmd := f4b(t, "solve", "--algorithm", "queue")
	cmd.Stdin = bytes.NewReader(must(f4b(t, "gen", "--deep", "--rows", "1000", "--cols", "1000").Output()))
	terminal, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	cmd.Stderr = tty
	cmd.Start()
	tty.Close()
	await(t, terminal, "0 boards done, ")
	cmd.Process.Signal(os.Interrupt)
	if cmd.Wait(); cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != os.Interrupt {
		t.Errorf("ended with %v", cmd.ProcessState)
	}
}

func TestPlayRestoresTheTerminal(t *testing.T) {
	for _, way := range []string{"q", "\x03", "a signal"} {
		cmd := f4b(t, "explain", "--play", "CC", "AA", "AA", "CC")
		terminal, tty, err := pty.Open()
		if err != nil {
			t.Fatal(err)
		}
		defer terminal.Close()
		cmd.Stdin, cmd.Stdout, cmd.SysProcAttr = tty, tty, &syscall.SysProcAttr{Setsid: true, Setctty: true}
		before := must(term.GetState(int(terminal.Fd())))
		cmd.Start()
		tty.Close()

		await(t, terminal, "space: pause")
		io.WriteString(terminal, " ")
		await(t, terminal, "space: play")
		io.WriteString(terminal, strings.Repeat("\x1b[C", 5))
		await(t, terminal, "8 blocks removed")
		io.WriteString(terminal, "\x1b[D")
		await(t, terminal, "4 C removed")

		if way == "a signal" {
			cmd.Process.Signal(syscall.SIGTERM)
		} else {
			io.WriteString(terminal, way)
		}
		await(t, terminal, leaveScreen)
		if err := cmd.Wait(); err != nil || *must(term.GetState(int(terminal.Fd()))) != *before {
			t.Errorf("%q: not restored (%v)", way, err)
		}
	}
}

func TestPlayStepsThroughAnAlgorithm(t *testing.T) {
	arguments := []string{"explain", "--play", "--algorithm", "inplace", "CC", "AA", "AA", "CC"}
	cmd := f4b(t, arguments...)
	terminal := must(pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 80}))
	defer terminal.Close()
	await(t, terminal, "space: pause")
	const pageUp, pageDown, right = "\x1b[5~", "\x1b[6~", "\x1b[C"
	for _, step := range [][2]string{{pageUp + pageDown + pageDown, "Round 2, step 1"}, {right, "Round 2, step 2"}, {pageUp + pageUp, "Round 1, step 1"}, {"q", leaveScreen}} {
		io.WriteString(terminal, step[0])
		await(t, terminal, step[1])
	}
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}

	cmd = f4b(t, arguments...)
	short := must(pty.StartWithSize(cmd, &pty.Winsize{Rows: 8, Cols: 80})) // enough for the board, but not for the captions
	defer short.Close()
	await(t, short, "too small")
	cmd.Wait()
}

// The solution's child holds a pipe open, so the pipe ends only when it does.
func TestEndedCheckLeavesNoProcess(t *testing.T) {
	fixture.Need(t, "python3")
	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		dir, temp := t.TempDir(), t.TempDir()
		pipe, solution := filepath.Join(dir, "pipe"), filepath.Join(dir, "hang.py")
		syscall.Mkfifo(pipe, 0o600)
		os.WriteFile(solution, []byte("import os\ndef solution(m, n, board):\n    os.system('(echo up; sleep 1000) > $PIPE')\n"), 0o600)
		cmd := f4b(t, "check", "--timeout", "100", solution)
		cmd.Env = append(cmd.Env, "PIPE="+pipe, "TMPDIR="+temp)
		child := must(os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0))
		defer child.Close()
		child.SetDeadline(time.Now().Add(time.Minute))
		holder := must(os.OpenFile(pipe, os.O_WRONLY, 0))
		cmd.Start()
		await(t, child, "up\n")
		holder.Close()

		cmd.Process.Signal(signal)
		cmd.Wait()
		if _, err := io.ReadAll(child); err != nil || signal == os.Interrupt && (cmd.ProcessState.ExitCode() != 2 || len(must(os.ReadDir(temp))) > 0) {
			t.Errorf("%v: pipe: %v, %v, left: %v", signal, err, cmd.ProcessState, must(os.ReadDir(temp)))
		}
	}
}

func TestFaultExitsWithOneThoughNobodyReads(t *testing.T) {
	cmd := f4b(t, "check", "--exec", "echo 1")
	must(cmd.StdoutPipe()).Close()
	if cmd.Run(); cmd.ProcessState.ExitCode() != 1 {
		t.Error(cmd.ProcessState)
	}
}

func TestWatchSaysWhatEachSaveChanged(t *testing.T) {
	fixture.Need(t, "python3")
	path := filepath.Join(t.TempDir(), "a.py")
	save := func(text string) { // as editors do
		os.WriteFile(path+"~", []byte(text), 0o600)
		os.Rename(path+"~", path)
	}
	both := fixture.Solution(t, "kept/two-mistakes.py")
	one := strings.Replace(both, "len(found)", "len(set(found))", 1)
	save(both)
	cmd := f4b(t, "check", "--watch", "--no-fix", path)
	terminal := onTerminal(t, cmd)
	await(t, terminal, "Next: the count")
	for _, step := range [][2]string{
		{both[:100], "does not compile"}, {both + "\n", "That board still fails."}, {one, "That board passes now; here is the next. Turned right: count."},
		{strings.ReplaceAll(one, "'X'", "0"), "and so do the rest. Turned right: letters."},
	} {
		await(t, terminal, "Ctrl-C")
		save(step[0])
		await(t, terminal, step[1])
	}
	await(t, terminal, "Ctrl-C")
	if io.WriteString(terminal, "\x03"); cmd.Wait() != nil {
		t.Error(cmd.ProcessState)
	}
}

func TestWatchSeesAFileThatTheSolutionNeeds(t *testing.T) {
	fixture.Need(t, "python3")
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "a.py"), []byte("import game\ndef solution(m, n, board): return game.solution(m, n, board)"), 0o600)
	cmd := f4b(t, "check", "--watch", "--boards", "20", filepath.Join(dir, "a.py"))
	terminal := onTerminal(t, cmd)
	await(t, terminal, "the module game is not installed")
	await(t, terminal, "Ctrl-C")
	os.WriteFile(filepath.Join(dir, "game.py"), []byte(fixture.Solution(t, "right/floor.py")), 0o600)
	await(t, terminal, "Passed")
	io.WriteString(terminal, "\x03")
	cmd.Wait()
}

func TestFilePastTheLimitIsToldSo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ipynb")
	os.WriteFile(path, []byte("{"), 0o600)
	os.Truncate(path, mostSolutionBytes+1)
	if out, _ := f4b(t, "check", path).CombinedOutput(); !strings.Contains(string(out), "is too large") {
		t.Errorf("got %s", out)
	}
}

func TestCheckAloneTakesAPaste(t *testing.T) {
	fixture.Need(t, "python3")
	cmd := f4b(t, "check")
	terminal := onTerminal(t, cmd)
	await(t, terminal, "Paste your solution")
	io.WriteString(terminal, "def solution(m, n, board):\n    return 0\n\x04")
	await(t, terminal, "expected 4, got 0")
	go io.Copy(io.Discard, terminal)
	cmd.Wait()
}

func TestMissingToolchainIsNamed(t *testing.T) {
	for file, want := range map[string]string{"a.py": "python.org", "a.js": "nodejs.org", "a.cpp": "xcode-select", "a.java": "JDK", "a.go": "go.dev", "a.kt": "kotlinlang.org"} {
		file = filepath.Join(t.TempDir(), file)
		os.WriteFile(file, []byte("x"), 0o600)
		cmd := f4b(t, "check", file)
		cmd.Env = append(cmd.Env, "PATH="+t.TempDir(), "HOME="+t.TempDir(), "JAVA_HOME=", "CXX=")
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), want) {
			t.Errorf("%s: %v, %s", file, cmd.ProcessState, out)
		}
	}
}
