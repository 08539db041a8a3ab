package main

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

const (
	keyboardPath = "CONIN$"
	endOfInput   = "Ctrl-Z, Enter"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func enableEscapes(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// There is no signal for it here.
func catchClosedPipe() {}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
