package jvm

import (
	"context"
	"os/exec"
	"path/filepath"
	"strconv"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
)

const oldestJDK = 11

// A jdk is the programs of one installation. The first java on the PATH is often
// an old runtime without a compiler.
type jdk struct{ javac, java string }

func findJDK() (jdk, error) {
	javac, err := javaToolchain.Find()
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

var majorVersion = lazy.Regexp(`javac (\d+)`)

// orMissing blames a failure on a JDK that is too old, or on macOS's stub.
func (j jdk) orMissing(ctx context.Context, host lang.Host, err error) error {
	if err == nil || ctx.Err() != nil {
		return err
	}
	out, _ := host.Run(ctx, lang.Command{Args: []string{j.javac, "-version"}, WhereUserIs: true})
	if found := majorVersion().FindStringSubmatch(out.Said); out.OK && found != nil {
		if major, _ := strconv.Atoi(found[1]); major >= oldestJDK {
			return err
		}
	}
	return javaToolchain.Missing()
}
