package process

import (
	"context"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"friends4block/internal/driver"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

const buildLimit = 2 * time.Minute

func find(t source.Toolchain) (string, error) {
	for _, program := range t.Programs {
		if path, err := exec.LookPath(program); err == nil {
			return path, nil
		}
	}
	return "", missing(t)
}

func missing(t source.Toolchain) error {
	return words.NotInstalled.With(t.Name, strings.Join(t.Programs, ", "), t.Get)
}

// install copies drivers' files into the directory.
func (p *Program) install(names ...string) error {
	files := map[string]string{}
	for _, name := range names {
		files[name] = driver.File(name)
	}
	return p.write(files)
}

// tool runs a part of a toolchain in the directory, and returns all that it said.
func (p *Program) tool(ctx context.Context, argv []string, env ...string) (said string, ok bool, _ error) {
	return runTool(ctx, p.inDir(argv, env...))
}

func runTool(ctx context.Context, cmd *exec.Cmd) (said string, ok bool, _ error) {
	tool, err := start(cmd, unlimited)
	if err != nil {
		return "", false, err
	}
	exited, err := tool.finish(ctx, "", buildLimit)
	if err == nil && !exited {
		err = words.NotFinished.With(filepath.Base(cmd.Path), words.Duration(buildLimit))
	}
	return strings.TrimSpace(tool.stdout.Ends(math.MaxInt16) + "\n" + tool.stderr.Ends(math.MaxInt16)), cmd.ProcessState.Success(), err
}
