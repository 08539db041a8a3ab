package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"friends4block/internal/fixture"
)

// A job is a checkout of a pull request, and the folder that GitHub's runner keeps beside it.
type job struct {
	*testing.T
	checkout, temp string
}

// shell runs a script as the runner does.
func (j job) shell(script string) (stdout string, err error) {
	cmd := exec.Command("bash", "-e", "-c", script)
	cmd.Dir, cmd.Stderr = j.checkout, j.Output()
	cmd.Env = append(os.Environ(), "RUNNER_TEMP="+j.temp, "GITHUB_STEP_SUMMARY="+filepath.Join(j.temp, "summary"), "LC_ALL=C",
		"GIT_CONFIG_GLOBAL=/dev/null", "GIT_AUTHOR_NAME=a", "GIT_COMMITTER_NAME=a", "EMAIL=a@example.com")
	out, err := cmd.Output()
	return string(out), err
}

func (j job) commit(files map[string]string, then string) {
	for name, text := range files {
		path := filepath.Join(j.checkout, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			j.Fatal(err)
		}
	}
	if _, err := j.shell("git add -A; git commit -qm change; " + then); err != nil {
		j.Fatal(err)
	}
}

func TestTheManualsWorkflow(t *testing.T) {
	fixture.Need(t, "git")
	fixture.Need(t, "node")
	manual := string(must(os.ReadFile("../../docs/group.md")))
	workflow := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(manual)[1]
	for _, safeguard := range []string{"\non: pull_request\n", "\npermissions:\n  contents: read\njobs:"} {
		if !strings.Contains(workflow, safeguard) {
			t.Errorf("the workflow lacks %q", safeguard)
		}
	}
	scripts := regexp.MustCompile(`run: \|\n((?: {10}.*\n)+)`).FindAllStringSubmatch(workflow, -1)
	if len(scripts) != 3 {
		t.Fatalf("found %d scripts", len(scripts))
	}
	build, check, summarise := scripts[0][1], scripts[1][1], scripts[2][1]

	const folder = "/프로그래머스/2/17679. ［1차］ 프렌즈4블록/"
	right, wrong := fixture.Solution(t, "right/filtered.js"), fixture.Solution(t, "wrong/first_row.js")
	j := job{t, t.TempDir(), t.TempDir()}
	must(j.shell("git init -qb main"))
	j.commit(map[string]string{"untouched" + folder + "a.js": wrong, "leaves" + folder + "a.js": right}, "git checkout -qb change; git rm -qr leaves")
	j.commit(map[string]string{"민지" + folder + "a.js": right + "// new", "-$(touch ran), jun" + folder + "a.js": wrong, "notes.txt": "-"}, "git checkout -q main")
	j.commit(map[string]string{"meanwhile" + folder + "a.js": wrong}, "git merge -q --no-ff -m merge change")
	if err := os.Symlink(must(filepath.Abs("../..")), filepath.Join(j.checkout, ".f4b")); err != nil { // the second checkout
		t.Fatal(err)
	}

	must(j.shell("export GOFLAGS=-buildvcs=false\n" + build))
	annotations, err := j.shell(check)
	want := regexp.MustCompile(`\A::error file=-\$\(touch ran\)%2C jun` + regexp.QuoteMeta(folder) + `a.js,line=\d+,.*\n1 of 2 passed.\n\z`)
	if err == nil || !want.MatchString(annotations) || isFile(filepath.Join(j.checkout, "ran")) {
		t.Errorf("%v: %s", err, annotations)
	}
	must(j.shell(summarise))
	if summary := string(must(os.ReadFile(filepath.Join(j.temp, "summary")))); !strings.Contains(summary, "| 민지 | JavaScript | pass |") {
		t.Errorf("%s", summary)
	}

	j.commit(map[string]string{"notes.txt": "more"}, "") // and the link .f4b, behind which are many solutions
	if out, err := j.shell(check); err != nil || !strings.HasPrefix(out, "There is no solution") {
		t.Errorf("with nothing to check: %v: %s", err, out)
	}
}
