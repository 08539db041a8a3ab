package process

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"friends4block/internal/charset"
	"friends4block/internal/lang/jvm"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A jdk is the programs of one installation. The first java on the PATH is often
// an old runtime without a compiler.
type jdk struct{ javac, java string }

func findJDK() (jdk, error) {
	javac, err := find(source.Named("java").Toolchain)
	java, notBeside := exec.LookPath(filepath.Join(filepath.Dir(javac), "java"))
	if notBeside != nil {
		java = "java"
	}
	return jdk{javac, java}, err
}

// run is tuned for a quick start.
func (j jdk) run(args ...string) []string {
	return append([]string{j.java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms16m"}, args...)
}

// orMissing blames a failure on a JDK that is too old, or on macOS's stub.
func (j jdk) orMissing(ctx context.Context, err error) error {
	if err == nil || ctx.Err() != nil {
		return err
	}
	said, ok, _ := runTool(ctx, exec.Command(j.javac, "-version"))
	version := regexp.MustCompile(`javac (\d+)`).FindStringSubmatch(said)
	if ok && version != nil {
		if major, _ := strconv.Atoi(version[1]); major >= 11 {
			return err
		}
	}
	return missing(source.Named("java").Toolchain)
}

func (p *Program) buildJava(ctx context.Context) error {
	j, err := findJDK()
	if err != nil {
		return err
	}
	return j.orMissing(ctx, p.buildClasses(ctx, j, j.run("Compile.java")))
}

func (p *Program) buildKotlin(ctx context.Context) error {
	kotlinc, err := find(p.File.Language.Toolchain)
	if err != nil {
		return err
	}
	j, err := findJDK()
	if err != nil {
		return err
	}
	err = p.buildClasses(ctx, j, []string{kotlinc, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-nowarn", "-include-runtime", "-no-reflect", "-d", "solution.jar"})
	if err == nil {
		var said string
		var ok bool
		if said, ok, err = p.tool(ctx, []string{j.javac, "-proc:none", "Driver.java", "F4BRecorder.java"}); err == nil && !ok {
			err = errors.New(said)
		}
	}
	return j.orMissing(ctx, err)
}

// buildClasses compiles the file as the judge would. If that cannot work, it
// is taken as an IDE would: without its tests, and with the files beside it.
func (p *Program) buildClasses(ctx context.Context, j jdk, compiler []string) error {
	f := p.File
	if err := errors.Join(p.install("Compile.java", "Driver.java", "F4BRecorder.java"), p.write(map[string]string{"function": f.Function})); err != nil {
		return err
	}
	units := []string{f.Text}
	var err error
	if !jvm.ImportsALibrary(f.Text) {
		err = p.compileUnits(ctx, compiler, units)
	}
	if problem := (*source.Problem)(nil); errors.As(err, &problem) || jvm.ImportsALibrary(f.Text) {
		if fromIDE := p.withNeighbours(); err == nil || !slices.Equal(fromIDE, units) {
			err = p.compileUnits(ctx, compiler, fromIDE)
		}
	}

	lastLine := len(f.Lines())
	driver := func(jar string, options ...string) launch {
		return launch{argv: j.run(append(options, fmt.Sprint("-Xmx", heapMemory, "m"), "-XX:-OmitStackTraceInFastThrow",
			"-cp", "."+string(os.PathListSeparator)+"solution.jar", "Driver", jar, strconv.Itoa(lastLine))...)}
	}
	p.plain, p.slowToStart = driver("solution.jar"), true
	p.recorder = sync.OnceValues(func() (launch, error) {
		return driver("recorded.jar", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"), p.writeRecordedJar(lastLine)
	})
	return err
}

func (p *Program) compileUnits(ctx context.Context, compiler, units []string) error {
	extension, files := p.File.Language.Extensions[0], map[string]string{}
	for i, text := range units {
		name := fmt.Sprint("Unit", i, extension)
		files[name], compiler = text, append(slices.Clip(compiler), name)
	}
	if err := p.write(files); err != nil {
		return err
	}
	said, ok, err := p.tool(ctx, compiler)
	if err == nil && !ok {
		return p.File.NotCompiled("Unit", regexp.MustCompile(`Unit\d+\.\w+`).ReplaceAllString(said, "Unit"))
	}
	return err
}

// withNeighbours returns the file without its tests, and then each file beside
// it that declares a name it needs. Those become parts of the solution, and
// start with blank lines, so that a line's number tells its file.
func (p *Program) withNeighbours() []string {
	type neighbour struct{ name, text string }
	declaring := map[string][]neighbour{}
	entries, _ := os.ReadDir(p.home)
	for _, entry := range entries {
		if name := entry.Name(); name != p.File.Name && slices.Contains(p.File.Language.Extensions, filepath.Ext(name)) {
			text, _ := charset.ReadFile(filepath.Join(p.home, name), source.MaxSize)
			for _, declared := range jvm.Declared(text) {
				declaring[declared] = append(declaring[declared], neighbour{name, source.WithPlainLineEnds(text)})
			}
		}
	}
	keep := cmp.Or(p.File.Function, "solution")
	units := []string{jvm.WithoutTests(p.File.Text, keep)}
	for i := 0; i < len(units); i++ {
		for _, name := range slices.Sorted(maps.Keys(jvm.Wanted(units[i]))) {
			// Other problems have a Point or a Node too, so of several only Name.java will do.
			found := declaring[name]
			if len(found) > 1 {
				found = slices.DeleteFunc(found, func(n neighbour) bool { return strings.TrimSuffix(n.name, filepath.Ext(n.name)) != name })
			}
			have := jvm.Declared(strings.Join(units, "\n"))
			if len(found) == 1 && !slices.ContainsFunc(jvm.Declared(found[0].text), func(d string) bool { return d != "main" && slices.Contains(have, d) }) {
				units = append(units, strings.Repeat("\n", len(p.File.Lines()))+jvm.WithoutTests(found[0].text, keep))
				p.File.Add(source.Place{File: found[0].name, Line: 1}, found[0].text)
			}
		}
	}
	return units
}

func (p *Program) writeRecordedJar(lastLine int) error {
	jar, err := zip.OpenReader(p.path("solution.jar"))
	if err != nil {
		return err
	}
	defer jar.Close()
	var out bytes.Buffer
	recorded := zip.NewWriter(&out)
	for _, entry := range jar.File {
		if !strings.HasSuffix(entry.Name, ".class") || strings.HasPrefix(entry.Name, "kotlin/") || strings.HasPrefix(entry.Name, "META-INF/") {
			continue
		}
		class, err := fs.ReadFile(jar, entry.Name)
		if err == nil {
			class, err = jvm.Recorded(class, lastLine)
		}
		if err != nil {
			return words.RecorderFailed.With()
		}
		if w, err := recorded.Create(entry.Name); err == nil {
			w.Write(class) // to memory
		}
	}
	recorded.Close()
	return p.write(map[string]string{"recorded.jar": out.String()})
}
