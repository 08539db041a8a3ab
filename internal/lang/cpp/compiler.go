package cpp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"friends4block/internal/lang"
)

// A compiler builds a program from the driver, and the file that has the program's name and ".cpp".
type compiler func(program string, flags []string) (lang.Output, error)

// isStub reports a compiler that cannot even tell its version, as on a Mac without Xcode's tools.
func isStub(ctx context.Context, host lang.Host, command []string) bool {
	out, _ := host.Run(ctx, lang.Command{Args: slices.Concat(command, []string{"--version"})})
	return !out.OK && ctx.Err() == nil
}

// windowsFlags spare the program MinGW's DLLs, which may not be on the PATH, and
// give it more than MinGW's stack of 2 MB.
var windowsFlags = []string{"-static", "-Wl,--stack,16777216"}

// MSYS2's g++ links a file of this name, and splits its path at a space, as in C:\Program Files.
// With -B, it finds ours first, which the linker reads as a script that does nothing.
var emptyManifest = lang.Files{"default-manifest.o": "/* empty */\n"}

// systemCompiler builds for an operating system. It compiles the driver once, and
// while the solution compiles.
func systemCompiler(ctx context.Context, host lang.Host, command []string, system string) compiler {
	env := []string{"LC_ALL=C"}
	if system == "windows" { // MinGW's g++ starts programs that need the DLLs beside it
		env = append(env, "PATH="+filepath.Dir(command[0])+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	run := func(arguments ...string) (lang.Output, error) {
		return host.Run(ctx, lang.Command{Args: slices.Concat(command, arguments), Env: env})
	}
	compileDriver := sync.OnceValues(func() (lang.Output, error) {
		return run("-std="+oldestStandard, "-pipe", "-c", driverSource, "-o", "driver.o")
	})
	return func(program string, flags []string) (lang.Output, error) {
		var beside sync.WaitGroup
		beside.Go(func() { compileDriver() })
		compiled, err := run(slices.Concat(flags, []string{"-iquote", host.Home(), "-pipe", "-c", program + ".cpp", "-o", program + ".o"})...)
		beside.Wait()
		if err != nil || !compiled.OK {
			return compiled, err
		}
		if driver, err := compileDriver(); err != nil || !driver.OK {
			return driver, err
		}
		link := []string{program + ".o", "driver.o", "-o", program}
		if system == "windows" {
			link = slices.Concat(link, windowsFlags, []string{"-B./"})
			if err := host.Write(emptyManifest); err != nil {
				return lang.Output{}, err
			}
		}
		linked, err := run(link...)
		return lang.Output{OK: linked.OK, Said: compiled.Said + "\n" + linked.Said}, err
	}
}

// Sizes in a browser, in bytes. The stack is as large as Linux gives.
const browserStack, browserMemory = 8 << 20, lang.DriverMemory << 20

var browserFlags = []string{
	"-fno-exceptions", // this target's library is built without them
	// Or else a global array is written to a file as zeros, which for 36 MB of them takes this compiler a minute.
	"-flto", "-Wl,--lto-O0",
	"-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks", // for clock()
	fmt.Sprintf("-Wl,--stack-first,-z,stack-size=%d,--max-memory=%d", browserStack, browserMemory),
	"-Wl,--export=f4b_line", // for browser/wasi.ts to read after a trap
	// Every branch calls a function of driver.cpp that watches the time, whatever kind of loop it is in.
	"-fsanitize-coverage=trace-pc", "-fsanitize-coverage-ignorelist=" + unwatchedList,
}

// unwatchedList names the library's functions, by how their names are mangled. They are most of what runs, and seldom what does not end.
const unwatchedList, unwatched = "unwatched.txt", "fun:_ZNSt*\nfun:_ZNKSt*\nfun:_ZSt*\n"

// browserCompiler runs browser/cpp.ts.
func browserCompiler(ctx context.Context, host lang.Host) compiler {
	return func(program string, flags []string) (lang.Output, error) {
		if err := host.Write(lang.Files{unwatchedList: unwatched}); err != nil {
			return lang.Output{}, err
		}
		files := []string{"-o", program, program + ".cpp", driverSource}
		return host.Run(ctx, lang.Command{Args: slices.Concat([]string{"cpp"}, flags, files, browserFlags)})
	}
}
