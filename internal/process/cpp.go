package process

import (
	"context"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"friends4block/internal/driver"
)

// windowsFlags spare the program MinGW's DLLs, which may not be on the PATH, and
// give it more than MinGW's stack of 2 MB.
var windowsFlags = []string{"-static", "-Wl,--stack,16777216"}

func (p *Program) buildCPP(ctx context.Context) error {
	toolchain := p.File.Language.Toolchain
	compiler := strings.Fields(os.Getenv("CXX"))
	if len(compiler) == 0 {
		path, err := find(toolchain)
		if err != nil {
			return err
		}
		compiler = []string{path}
	}
	var linking []string
	if runtime.GOOS == "windows" {
		linking = windowsFlags
	}
	built, err := driver.BuildCPP(p.File, p.compiler(ctx, compiler, linking))
	if err != nil {
		if _, works, _ := p.tool(ctx, append(compiler, "--version")); !works && ctx.Err() == nil { // macOS has a stub
			return missing(toolchain)
		}
		return err
	}
	program := func(name string) launch { return launch{[]string{p.path(name)}, runtime.GOOS == "windows"} }
	p.Function, p.Warnings, p.Parallel = built.Function, built.Warnings, runtime.NumCPU()
	p.plain, p.explain, p.recordsAll = program(driver.CPPProgram), built.Explain, true
	if built.Stateless && p.Parallel > 1 { // a fork or a start costs more than most boards
		p.quick = &launch{argv: append(p.plain.argv, "stateless")}
	}
	p.recorder = sync.OnceValues(func() (launch, error) { return program(driver.CPPRecorder), built.BuildRecorder() })
	return nil
}

// compiler compiles the driver once, and while the solution compiles.
func (p *Program) compiler(ctx context.Context, command, linking []string) driver.Compiler {
	run := func(arguments ...string) (string, bool, error) {
		return p.tool(ctx, slices.Concat(command, arguments), "LC_ALL=C")
	}
	buildDriver := sync.OnceFunc(func() { run("-pipe", "-c", driver.CPPDriver, "-o", "driver.o") }) // a failure shows in the link
	return func(files map[string]string, flags []string, program string) (string, bool, error) {
		if err := p.write(files); err != nil {
			return "", false, err
		}
		go buildDriver()
		said, ok, err := run(slices.Concat(flags, []string{"-iquote", p.home, "-pipe", "-c", program + ".cpp", "-o", program + ".o"})...)
		if buildDriver(); !ok || err != nil {
			return said, false, err
		}
		more, ok, err := run(slices.Concat([]string{program + ".o", "driver.o", "-o", program}, linking)...)
		return said + "\n" + more, ok, err
	}
}
