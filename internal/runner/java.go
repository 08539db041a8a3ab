package runner

import (
	"fmt"
	"os/exec"
	"path/filepath"
)

var jdk = toolchain{"A Java JDK", []string{"javac"}, "get version 11 or later from https://adoptium.net/"}

func buildJava(b *builder) error {
	javac, err := jdk.find()
	if err != nil {
		return err
	}
	// The first java on the PATH is often an old runtime without a compiler.
	java, err := exec.LookPath(filepath.Join(filepath.Dir(javac), "java"))
	if err != nil {
		java = "java"
	}
	jvm := func(args ...string) []string { // tuned for a quick start
		return append([]string{java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms16m"}, args...)
	}
	b.argv = jvm(fmt.Sprint("-Xmx", heapMemory, "m"), "-cp", ".", "Driver")
	if err := b.install("Compile.java", "Driver.java"); err != nil {
		return err
	}
	return b.compile(jvm("Compile.java"))
}
