package cpp

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// Clang goes first, since the judge has it.
var toolchain = lang.Toolchain{Name: words.CompilerName, Programs: []string{"clang++", "g++", "c++"}, Get: words.GetCompiler}

// msys2Compilers are where the installer that we advise puts g++. It adds neither to the PATH.
var msys2Compilers = []string{`C:\msys64\ucrt64\bin\g++.exe`, `C:\msys64\mingw64\bin\g++.exe`}

// findCompilers returns the command of each that is installed, in the order to try them.
func findCompilers() (commands [][]string, _ error) {
	if named := os.Getenv("CXX"); strings.TrimSpace(named) != "" {
		command, err := commandIn(named)
		return [][]string{command}, err
	}
	for _, program := range slices.Concat(toolchain.Programs, msys2Compilers) {
		if path, err := exec.LookPath(program); err == nil {
			commands = append(commands, []string{path})
		}
	}
	switch {
	case commands != nil:
		return commands, nil
	case hasVisualStudio():
		return nil, words.OnlyVisualStudio.With(toolchain.Get)
	}
	return nil, toolchain.Missing()
}

// commandIn reads CXX. A space may be in its path, as in C:\Program Files, or come
// before a flag, so the program is the longest start of it that exists.
func commandIn(named string) ([]string, error) {
	fields := strings.Fields(named)
	for n := len(fields); n > 0; n-- {
		path, err := exec.LookPath(strings.Trim(strings.Join(fields[:n], " "), `"'`))
		if err != nil {
			continue
		}
		if name := strings.ToLower(filepath.Base(path)); name == "cl" || name == "cl.exe" {
			return nil, words.OnlyVisualStudio.With(toolchain.Get)
		}
		path, err = filepath.Abs(path) // it will run in another directory
		return append([]string{path}, fields[n:]...), err
	}
	return nil, words.NoSuchCompiler.With(named)
}

// hasVisualStudio looks for its compiler, and for the tool that every version since 15.2 keeps in one place.
func hasVisualStudio() bool {
	programs := cmp.Or(os.Getenv("ProgramFiles(x86)"), os.Getenv("ProgramFiles"))
	_, noTool := os.Stat(filepath.Join(programs, "Microsoft Visual Studio", "Installer", "vswhere.exe"))
	_, noCompiler := exec.LookPath("cl")
	return noTool == nil || noCompiler == nil
}
