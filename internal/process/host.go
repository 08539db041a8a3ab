// Package process is the command's host: it starts, limits and ends processes. It
// knows no programming language, and it is no sandbox.
package process

import (
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// toolLimit is how long a compiler may take.
const toolLimit = 2 * time.Minute

// A Host is a [lang.Host] with a temporary directory. Close it after use.
type Host struct{ dir, home string }

// NewHost returns a Host for a solution that is kept in the directory home.
func NewHost(home string) (*Host, error) {
	home, err := filepath.Abs(home)
	if err != nil {
		return nil, err
	}
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(temp, "f4b-")
	if err != nil {
		return nil, err
	}
	return &Host{dir, home}, nil
}

// Close removes the host's files.
func (h *Host) Close() error {
	err := os.RemoveAll(h.dir)
	if err != nil { // on Windows, a dying process holds its files a moment longer
		time.Sleep(500 * time.Millisecond)
		err = os.RemoveAll(h.dir)
	}
	return err
}

// Home implements [lang.Host].
func (h *Host) Home() string { return h.home }

// Cores implements [lang.Host].
func (h *Host) Cores() int { return runtime.NumCPU() }

// Path implements [lang.Host].
func (h *Host) Path(name string) string { return filepath.Join(h.dir, name) }

// Write implements [lang.Host].
func (h *Host) Write(files lang.Files) error {
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(h.Path(name)), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(h.Path(name), []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// Read implements [lang.Host].
func (h *Host) Read(name string) (string, error) {
	content, err := os.ReadFile(h.Path(name))
	return string(content), err
}

// Run implements [lang.Host].
func (h *Host) Run(ctx context.Context, c lang.Command) (lang.Output, error) {
	cmd := h.command(c)
	tool, err := start(cmd, unlimited, lang.KeptOfATool)
	if err != nil {
		return lang.Output{}, err
	}
	exited, err := tool.finish(ctx, "", toolLimit)
	if err == nil && !exited {
		err = words.NotFinished.With(filepath.Base(cmd.Path), words.Duration(toolLimit))
	}
	const everyLine = math.MaxInt32 / 4
	said := tool.stdout.Ends(everyLine) + "\n" + tool.stderr.Ends(everyLine)
	return lang.Output{OK: cmd.ProcessState.Success(), Said: strings.TrimSpace(said)}, err
}

// command makes a process keep its temporary files in the host's directory.
func (h *Host) command(c lang.Command) *exec.Cmd {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	if !c.WhereUserIs {
		cmd.Dir = h.dir
	}
	cmd.Env = slices.Concat(os.Environ(), []string{"TMPDIR=" + h.dir, "TMP=" + h.dir, "TEMP=" + h.dir}, c.Env)
	return cmd
}
