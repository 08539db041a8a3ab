//go:build !js

package javascript

import (
	"context"

	"friends4block/internal/lang"
	"friends4block/internal/lang/javascript/transpile"
)

// transpilerOn has no need of the host: the command has esbuild in it.
func transpilerOn(context.Context, lang.Host) transpiler {
	return func(name, text string, hasTypes bool) (code, complaints string, _ error) {
		code, complaints = transpile.Transpile(name, text, hasTypes)
		return code, complaints, nil
	}
}
