package runner

import "os/exec"

var python = toolchain{"Python 3", []string{"python3", "python", "py"}, "get it from https://www.python.org/downloads/"}

func buildPython(b *builder) error {
	// Asking skips Python 2 and Windows's stub, and gets past slow launchers.
	const where = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())"
	for _, program := range python.programs {
		printed, ok, _ := b.tool(exec.Command(program, "-c", where))
		if ok && printed.Stdout != "" {
			b.argv, b.Untyped = []string{printed.Stdout, "-B", "-X", "utf8", "driver.py"}, true
			return b.install("driver.py")
		}
	}
	if err := b.ctx.Err(); err != nil {
		return err
	}
	return python.missing()
}
