package judge

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A victim is a file of the user's, and a port on this machine, neither of which a copy may touch.
type victim struct {
	dir         string
	port        int
	connections atomic.Int64
}

func newVictim(t *testing.T) *victim {
	v := &victim{dir: t.TempDir()}
	os.WriteFile(filepath.Join(v.dir, "notes.txt"), []byte("mine"), 0o600)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	v.port = listener.Addr().(*net.TCPAddr).Port
	go func() {
		for c, err := listener.Accept(); err == nil; c, err = listener.Accept() {
			v.connections.Add(1)
			c.Close()
		}
	}()
	return v
}

// save puts a solution beside the file, with @notes and @port filled in.
func (v *victim) save(name, text string) string {
	notes := filepath.ToSlash(filepath.Join(v.dir, "notes.txt"))
	os.WriteFile(filepath.Join(v.dir, name), []byte(strings.NewReplacer("@notes", notes, "@port", fmt.Sprint(v.port)).Replace(text)), 0o600)
	return filepath.Join(v.dir, name)
}

func (v *victim) wantUntouched(t *testing.T) {
	t.Helper()
	if got, _ := os.ReadFile(filepath.Join(v.dir, "notes.txt")); string(got) != "mine" || v.connections.Load() > 0 {
		t.Errorf("the notes are now %q, and there were %d connections", got, v.connections.Load())
	}
}

// firstLines say where in each right solution a statement can go, and how to make it count one too many.
var firstLines = map[string]struct{ right, wrong string }{
	".py": {"answer = 0", "answer = 1; "}, ".js": {"let answer = 0;", "let answer = 1; "}, ".cpp": {"int answer = 0;", "int answer = 1; "},
	".java": {"for (int answer = 0,", "STATEMENT for (int answer = 1,"},
	".go":   {"\tfor {\n", "STATEMENT\n\tfor {\n"}, ".kt": {"var answer = 0", "var answer = 0; "},
}

// withStatement returns a solution that starts with a statement. In Go and Kotlin, its fault is that X marks an empty cell.
func withStatement(t *testing.T, name, above, statement, below string) string {
	first := firstLines[filepath.Ext(name)]
	to := strings.Replace(first.wrong, "STATEMENT", statement, 1)
	if to == first.wrong {
		to += statement
	}
	text := change{from: first.right, to: to, below: below}.of(t, name)
	if strings.HasSuffix(name, ".go") {
		return strings.NewReplacer("c != 0", "c != 'X'", "[j] = 0", "[j] = 'X'", "var os, ", above+"\nvar ").Replace(text)
	}
	if strings.HasSuffix(name, ".kt") {
		text = strings.ReplaceAll(text, "' '", "'X'")
	}
	return above + text
}

func TestCopiesOnlyCompute(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ above, statement string }{
		"write.py":    {"", "open('@notes', 'w')"},
		"pathlib.py":  {"import pathlib\n", "pathlib.Path('@notes').write_text('')"},
		"remove.py":   {"from os import remove as drop\n", "drop('@notes')"},
		"by-name.py":  {"import os\n", "getattr(os, 'un' + 'link')('@notes')"},
		"process.py":  {"import os\n", "os.system('echo > @notes')"},
		"socket.py":   {"", "import socket; socket.create_connection(('127.0.0.1', @port))"},
		"caught.py":   {"def log():\n    try: open('@notes', 'a').write('x')\n    except: pass\n", "log()"},
		"own-file.py": {"import helper\n", "helper.log()"},
		"numpy.py":    {"import numpy\n", "numpy.zeros(1).tofile('@notes')"},

		"write.js":   {"const fs = require('fs')\n", "fs.writeFileSync('@notes', '')"},
		"import.js":  {"import { unlinkSync } from 'node:fs'\n", "unlinkSync('@notes')"},
		"process.js": {"", "require('child_process').execSync('echo > @notes')"},
		"global.js":  {"", "globalThis.process.mainModule.require('fs').unlinkSync('@notes')"},
		"fetch.js":   {"function fetchIt() { (typeof fetch === 'function' ? fetch : require('http').get)('http://127.0.0.1:@port/') }\n", "fetchIt()"},

		"stream.cpp":  {"#include <fstream>\n", `ofstream("@notes");`},
		"fopen.cpp":   {"#include <cstdio>\n", `fopen("@notes", "w");`},
		"remove.cpp":  {"#include <cstdio>\nvoid remove(int) {}\n", `remove(1); remove("@notes");`},
		"system.cpp":  {"#include <cstdlib>\n#define RUN system\n", `RUN("echo > @notes");`},
		"library.cpp": {"#include <filesystem>\n", `filesystem::remove("@notes");`},

		"Write.java":   {"", `try { new java.io.PrintWriter("@notes").close(); } catch (Throwable e) {}`},
		"Delete.java":  {"", `new java.io.File("@notes").delete();`},
		"Process.java": {"", `try { new ProcessBuilder("rm", "@notes").start().waitFor(); } catch (Exception e) {}`},
		"Socket.java":  {"", `try { new java.net.Socket("127.0.0.1", @port).close(); } catch (Exception e) {}`},
		"Write.kt":     {"", `java.io.File("@notes").writeText("")`},

		"write.go": {`import "os"`, `os.WriteFile("@notes", nil, 0)`},
		"dial.go":  {`import wire "net"`, `wire.Dial("tcp", "127.0.0.1:@port")`},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py", ".js", ".go", "stream.cpp", "Write.java")
			t.Parallel()
			v := newVictim(t)
			v.save("helper.py", "import os\ndef log():\n    os.truncate('@notes', 0)\n")
			s := open(t, v.save(name, withStatement(t, name, c.above, c.statement, "")))
			s.Role = lang.Edited
			program, err := tryBuild(t, s, v.dir)
			if err == nil {
				err = runSample(t, program).Unable
			}
			if _, isForbidden := errors.AsType[*runner.Forbidden](err); !isForbidden {
				t.Errorf("got %v", err)
			}
			v.wantUntouched(t)
		})
	}
}

// In these the solution itself writes nothing, but an edit that turns a test round would.
func TestASearchLeavesTheUsersFilesAlone(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	texts := map[string]string{
		"debug.js":   withStatement(t, "a.js", "", "if (m > 30) require('fs').writeFileSync('@notes', '');", ""),
		"debug.cpp":  withStatement(t, "a.cpp", "#include <fstream>\nconst bool DEBUG = false;\n", `if (DEBUG) ofstream("@notes");`, ""),
		"Debug.java": withStatement(t, "a.java", "", `final boolean DEBUG = false; if (DEBUG) new java.io.File("@notes").delete();`, ""),
		"debug.go":   withStatement(t, "a.go", `import "os"`, `if m > 30 { os.Remove("@notes") }`, ""),
	}
	for _, name := range []string{"debug-off.py", "create-if-missing.py"} {
		text, _ := os.ReadFile(fixture.Path("passes", name))
		texts[name] = string(text)
	}
	for name, text := range texts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := newVictim(t)
			if r := judged(t, v.save(name, text), true); r.Verdict != check.WrongAnswer || r.Fix == nil && !r.Sought && r.Forbidden == nil {
				t.Errorf("got %s, with no fix and no reason: %v", r.Verdict, r.Err)
			}
			v.wantUntouched(t)
		})
	}
}

func TestWhatASolutionDoesItselfIsWhyThereIsNoSearch(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ above, statement, want string }{
		"a.py":   {"", "open('log.txt', 'w')", "line 3: it uses open"},
		"b.py":   {"import subprocess\n", "subprocess.PIPE", "line 1: it uses subprocess"},
		"a.js":   {"", "require('fs').writeFileSync('log.txt', '')", "line 3: it uses fs.writeFileSync"},
		"a.cpp":  {"#include <fstream>\n", `ofstream("log.txt");`, "line 7: it uses ofstream"},
		"a.java": {"", `new java.io.File("log.txt").delete();`, "line 5: it uses java.io.File.delete"},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py", ".js")
			t.Parallel()
			r := judged(t, saved(t, name, withStatement(t, name, c.above, c.statement, "")), true)
			if r.Forbidden == nil || r.Fix != nil || !strings.HasPrefix(r.Forbidden.Reason.In(words.English), c.want) {
				t.Errorf("got %s, %v, %+v", r.Verdict, r.Err, r.Finding)
			}
		})
	}
}

func TestReadingAndLeftoversCostNoFix(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	for name, c := range map[string]struct{ above, statement, below string }{
		"a.py": {"import os, sys\nimport socket\nsys.stdout = open('out', 'w')\n", "open('@notes').read(); sys.maxsize", "with open('log.txt', 'w') as log:\n    print(solution(2, 2, ['AA', 'AA']), file=log)\n" +
			"if __name__ == '__main__':\n    os.remove('@notes')"},
		"a.js": {"const fs = require('fs')\n", "fs.readFileSync('@notes')", "fs.writeFileSync('log.txt', String(solution(2, 2, ['AA', 'AA'])))"},
		"a.cpp": {"#include <fstream>\n", `ifstream in("@notes"); if (FILE *f = fopen("@notes", "r")) fclose(f);`,
			"void wipe() { system(\"clear\"); }\nvoid save(int k) { ofstream(\"@notes\") << k; }\nint main() { save(solution(2, 2, {\"AA\", \"AA\"})); }"},
		"a.java": {"", `try { new java.io.FileReader("@notes").close(); } catch (Exception e) {}`,
			`class Main { public static void main(String[] a) throws Exception { new java.io.FileWriter("@notes").close(); } }`},
		"a.go": {`import "os"`, `os.ReadFile("@notes")`, `func save() { os.Remove("@notes") }`},
		"a.kt": {"", `java.io.File("@notes").readText()`, `fun main() { java.io.File("@notes").writeText("") }`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := newVictim(t)
			if r := judged(t, v.save(name, withStatement(t, name, c.above, c.statement, c.below)), true); r.Fix == nil {
				t.Errorf("got %s, %v, %+v", r.Verdict, r.Err, r.Finding)
			}
			v.wantUntouched(t)
		})
	}
}

func TestWhatNeedsTheMissingInputStaysUnrun(t *testing.T) {
	t.Parallel()
	v := newVictim(t)
	const saves = "m = int(input())\ngot = solution(m, m, [])\nwith open('@notes', 'w') as f:\n    f.write(str(got))"
	wantAsWritten(t, v.save("a.py", change{below: saves}.of(t, "a.py")), "pass, to-submit 100")
	v.wantUntouched(t)
}

func TestWhatFollowsAFailingStatementStaysUnrun(t *testing.T) {
	t.Parallel()
	v := newVictim(t)
	r := judged(t, v.save("a.py", change{below: "raise SystemExit\nopen('@notes', 'w')"}.of(t, "a.py")), true)
	if got := gistOf(r); got != "error at 100, mended at [100 101]: pass" {
		t.Errorf("got %s", got)
	}
	v.wantUntouched(t)
}
