package runner

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/input"
)

const (
	maxSource  = 4 << 20
	buildLimit = 2 * time.Minute
)

//go:embed drivers
var drivers embed.FS

// languages maps an extension to what makes its files runnable.
var languages = map[string]func(*builder) error{
	".py": buildPython,
	".js": buildJavaScript, ".mjs": buildJavaScript, ".cjs": buildJavaScript,
	".cpp": buildCPP, ".cc": buildCPP, ".cxx": buildCPP,
	".java": buildJava,
	".go":   buildGo,
}

// A builder sets a Program up in its temporary directory.
type builder struct {
	*Program
	ctx  context.Context
	name string // of the user's file, for messages
	home string // the directory it is in, which is only ever read
}

// Build makes a Program of a file that has a solution(m, n, board).
func Build(ctx context.Context, path string) (*Program, error) {
	source, err := readSource(path)
	if err != nil {
		return nil, err
	}
	build := languages[strings.ToLower(filepath.Ext(path))]
	if build == nil {
		return nil, fmt.Errorf("%s: the name must end in .py, .js, .cpp, .java or .go; run anything else with --exec", path)
	}
	b := builder{Program: &Program{Source: source}, ctx: ctx, name: filepath.Base(path)}
	if b.home, err = filepath.Abs(filepath.Dir(path)); err != nil {
		return nil, err
	}
	if b.dir, err = os.MkdirTemp("", "f4b-"); err != nil {
		return nil, err
	}
	// The names travel in files, where no code page can spoil them.
	if b.dir, err = filepath.Abs(b.dir); err == nil {
		err = errors.Join(b.write("source", source), b.write("name", b.name), b.write("home", b.home))
	}
	if err == nil {
		err = build(&b)
	}
	if err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b.Program, nil
}

func readSource(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSource+1))
	if err == nil && len(data) > maxSource {
		err = fmt.Errorf("%s: a solution may be at most %d MB", path, maxSource>>20)
	}
	return strings.ReplaceAll(input.Decode(data), "\r\n", "\n") + "\n", err
}

func (b *builder) write(name, content string) error {
	if err := os.MkdirAll(filepath.Dir(b.path(name)), 0o700); err != nil {
		return err
	}
	return os.WriteFile(b.path(name), []byte(content), 0o600)
}

func driverText(name string) string {
	text, err := drivers.ReadFile("drivers/" + name)
	if err != nil {
		panic(err) // the names are constants
	}
	return string(text)
}

// install copies drivers into the directory.
func (b *builder) install(names ...string) (err error) {
	for _, name := range names {
		err = errors.Join(err, b.write(name, driverText(name)))
	}
	return err
}

// A toolchain is what a language needs installed.
type toolchain struct {
	name     string
	programs []string // any one will do
	get      string
}

func (t toolchain) find() (string, error) {
	for _, program := range t.programs {
		if path, err := exec.LookPath(program); err == nil {
			return path, nil
		}
	}
	return "", t.missing()
}

func (t toolchain) missing() error {
	return fmt.Errorf("%s is not installed (looked for %s on the PATH): %s", t.name, strings.Join(t.programs, ", "), t.get)
}

// compile runs a compiler, whose complaints become the error.
func (b *builder) compile(argv []string, env ...string) error {
	printed, ok, err := b.tool(b.inDir(argv, env...))
	if err == nil && !ok {
		err = fmt.Errorf("%s does not compile:\n%s", b.name, strings.TrimSpace(printed.Stdout+"\n"+printed.Stderr))
	}
	return err
}

func (b *builder) tool(cmd *exec.Cmd) (_ check.Printed, ok bool, _ error) {
	p, err := start(cmd, unlimited)
	if err != nil {
		return check.Printed{}, false, err
	}
	exited, err := p.finish(b.ctx, "", buildLimit)
	if err == nil && !exited {
		err = fmt.Errorf("%s did not finish within %v", filepath.Base(cmd.Path), buildLimit)
	}
	return p.printed(), p.cmd.ProcessState.Success(), err
}
