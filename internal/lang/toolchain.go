package lang

import (
	"context"
	"os/exec"
	"strings"

	"friends4block/internal/words"
)

// A Toolchain is what a language needs installed for the command.
type Toolchain struct {
	Name     words.Text
	Product  string   // that has versions, if it goes by another name than the language
	Programs []string // any one will do
	Get      words.Text
	// InstallModule is the command that adds a library by its name, if there is one to advise.
	InstallModule string
	// IsUnfit, if set, is asked when a driver dies at its start, whether the program is too old or a stub.
	IsUnfit func(context.Context, Host) bool
}

// Find returns the path of the first of the programs that is installed.
func (t Toolchain) Find() (string, error) {
	for _, program := range t.Programs {
		if path, err := exec.LookPath(program); err == nil {
			return path, nil
		}
	}
	return "", t.Missing()
}

// Missing returns the error that tells the user what to install.
func (t Toolchain) Missing() error {
	return words.NotInstalled.With(t.Name, strings.Join(t.Programs, ", "), t.Get)
}
