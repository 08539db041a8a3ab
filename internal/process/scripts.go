package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"friends4block/internal/driver"
	"friends4block/internal/lang/javascript"
	"friends4block/internal/lang/javascript/transpile"
)

func (p *Program) buildPython(ctx context.Context) error {
	// Asking skips Python 2 and Windows's stub, and gets past slow launchers.
	const where = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())"
	for _, program := range p.File.Language.Toolchain.Programs {
		if said, ok, _ := runTool(ctx, exec.Command(program, "-c", where)); ok && said != "" {
			python, _, _ := strings.Cut(said, "\n")
			return p.script(javascript.Script{}, []string{python, "-X", "utf8", "-B", "driver.py"}, "leftovers.py", "recorder.py")
		}
	}
	return cmp.Or(ctx.Err(), missing(p.File.Language.Toolchain))
}

func (p *Program) buildScript(context.Context) error {
	node, err := find(p.File.Language.Toolchain)
	if err != nil {
		return err
	}
	script, err := javascript.Prepare(p.File, transpile.Transpile)
	if err != nil {
		return err
	}
	return p.script(script, []string{node, fmt.Sprint("--max-old-space-size=", heapMemory), "node.cjs"}, "driver.cjs", "recorder.cjs")
}

// script sets up a driver that can record as it is. Its file is the last argument.
func (p *Program) script(script javascript.Script, argv []string, modules ...string) error {
	p.plain = launch{argv: argv}
	p.recorder = func() (launch, error) { return p.plain, nil }
	return errors.Join(p.install(append(modules, argv[len(argv)-1])...),
		p.write(map[string]string{"setup.json": driver.Setup(p.File, p.home, script)}))
}
