package runner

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
	flags := []string{"-iquote", p.home, "-pipe"}
	if runtime.GOOS == "windows" {
		flags = append(flags, windowsFlags...)
	}
	built, err := driver.BuildCPP(p.File, func(files map[string]string, arguments []string, _ string) (string, bool, error) {
		if err := p.write(files); err != nil {
			return "", false, err
		}
		return p.tool(ctx, slices.Concat(compiler, arguments, flags), "LC_ALL=C")
	})
	if err != nil {
		if _, works, _ := p.tool(ctx, append(compiler, "--version")); !works && ctx.Err() == nil { // macOS has a stub
			return missing(toolchain)
		}
		return err
	}
	program := func(name string) launch { return launch{[]string{p.path(name)}, runtime.GOOS == "windows"} }
	p.Function, p.Warnings, p.Parallel = built.Function, built.Warnings, runtime.NumCPU()
	p.plain, p.explain, p.recordsAll = program(driver.CPPProgram), built.Explain, true
	p.recorder = sync.OnceValues(func() (launch, error) { return program(driver.CPPRecorder), built.BuildRecorder() })
	return nil
}
