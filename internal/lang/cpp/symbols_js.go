package cpp

import "errors"

// undefinedSymbols is not needed in a browser, so the readers of object files stay out of the site's download.
func undefinedSymbols(string) ([]string, error) { return nil, errors.ErrUnsupported }
