//go:build unix

package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

const (
	keyboardPath = "/dev/tty"
	endOfInput   = "Ctrl-D"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

func enableEscapes(*os.File) bool { return true }

// catchClosedPipe turns SIGPIPE into an error from the write. Ignoring the
// signal would too, but solutions would inherit that.
func catchClosedPipe() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
