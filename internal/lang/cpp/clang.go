package cpp

import (
	"fmt"
	"strconv"

	"friends4block/internal/lazy"
)

// sizedArray is how g++ tells of an array whose size is a variable.
var sizedArray = lazy.Regexp(`(?m)^solution\.cpp:(\d+):\d+: warning: .*variable length array '(\w+)'`)

// initialisedSizedArray returns Clang's complaint of "bool seen[m][n] = {false}", or "". No flag has g++ refuse only that.
func (b *builder) initialisedSizedArray(said string) string {
	t := spelling.Split(b.text)
	for _, found := range sizedArray().FindAllStringSubmatch(said, -1) {
		line, _ := strconv.Atoi(found[1])
		for i, name := range t {
			if name.Line != line || !name.Is(found[2]) {
				continue
			}
			after := t.AfterIndexes(i)
			if t.At(after).Is("{") || t.At(after).Is("=") && t.At(after+1).Is("{") {
				return fmt.Sprintf("%s:%d: error: variable-sized object may not be initialized (as the judge's Clang says)", unit, line)
			}
		}
	}
	return ""
}
