package runner

import "fmt"

var node = toolchain{"Node.js", []string{"node", "nodejs"}, "get it from https://nodejs.org/"}

func buildJavaScript(b *builder) error {
	path, err := node.find()
	if err != nil {
		return err
	}
	b.argv, b.Untyped = []string{path, fmt.Sprint("--max-old-space-size=", heapMemory), "driver.cjs"}, true
	return b.install("driver.cjs", "leftovers.cjs")
}
