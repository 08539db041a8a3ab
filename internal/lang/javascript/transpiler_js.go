package javascript

import (
	"context"
	"strconv"

	"friends4block/internal/lang"
)

// transpilerOn runs browser/typescript.ts. With esbuild in it, that is larger than
// all the rest of the site, so it is fetched only for a solution that needs it.
func transpilerOn(ctx context.Context, host lang.Host) transpiler {
	return func(name, text string, hasTypes bool) (code, complaints string, _ error) {
		const from, to = "untranspiled", "transpiled"
		if err := host.Write(lang.Files{from: text}); err != nil {
			return "", "", err
		}
		out, err := host.Run(ctx, lang.Command{Args: []string{"typescript", from, to, name, strconv.FormatBool(hasTypes)}})
		if !out.OK {
			return "", out.Said, err
		}
		code, err = host.Read(to)
		return code, "", err
	}
}
