//go:build !windows

package words

// Terminals here, macOS's included, pass the language on in LANG.
func displayLanguage() string { return "" }
