package lang

import (
	"context"
	"encoding/json"
	"io/fs"
	"time"

	"friends4block/internal/runner"
)

// A Host builds and runs one solution, in a directory of its own.
type Host interface {
	// Home is the directory of the user's file, which is only ever read.
	Home() string
	// Cores is how many things the host can do at once.
	Cores() int

	// Write adds files to the host's directory, and Read returns one from there.
	Write(Files) error
	Read(name string) (string, error)
	// Path is how a Command names a program that was built there.
	Path(name string) string

	// Run runs a tool, such as a compiler, to its end.
	Run(context.Context, Command) (Output, error)
	// Start starts a driver, and waits for its greeting. With listen, the driver
	// lets the solution print. Unless there is an error, the Driver must be closed.
	Start(ctx context.Context, c Command, listen bool) (Driver, Reply, error)
}

// StartLimit is how long a host waits for a greeting. It is generous, since a driver gives
// the solution's top level up to ten seconds, and a virus scanner may hold up a first start.
const StartLimit = time.Minute

// Files are contents by name. A name may have slashes.
type Files map[string]string

// WriteJSON gives a driver a value, in a file.
func WriteJSON(host Host, name string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return host.Write(Files{name: string(text)})
}

// FilesOf returns the files of the directory "driver" that a language embeds.
func FilesOf(embedded fs.FS) Files {
	files := Files{}
	entries, _ := fs.ReadDir(embedded, "driver") // reading what is embedded cannot fail
	for _, entry := range entries {
		content, _ := fs.ReadFile(embedded, "driver/"+entry.Name())
		files[entry.Name()] = string(content)
	}
	return files
}

// A Command is a program and its arguments. In a browser, the program is one of
// the runtimes that the language's browser/runtimes.json lists.
type Command struct {
	Args []string
	Env  []string // beside the user's own
	// WhereUserIs, which is only for a tool, runs it in the user's working directory instead of the host's.
	// A version manager such as pyenv picks a version by that.
	WhereUserIs bool
	// EnoughOutput, if set, lets a host give up on a driver's request once it has printed more bytes than that.
	EnoughOutput int64
}

// Output is how a tool ended.
type Output struct {
	OK   bool
	Said string // on stdout and stderr
}

// A Driver is one that is running.
type Driver interface {
	// Ask sends a request, and waits for the reply or the limit.
	Ask(ctx context.Context, request string, limit time.Duration) (Reply, error)
	// Close ends the driver, and returns what it printed.
	Close() runner.Printed
}

// A Batcher is a Driver to which a message costs more than most boards do. Its host has one core.
type Batcher interface {
	// AskAll returns the replies to the first few of some requests, each of which may take the limit.
	// It returns none if it has lost the driver, and cannot tell to which of them.
	AskAll(ctx context.Context, requests []string, limit time.Duration) ([]Reply, error)
}

// A Reply is what came of starting a driver, or of a request.
type Reply struct {
	// Status is that of the driver: Answered if it replied, even to tell of a crash.
	Status runner.Status
	Line   string // the reply, or how the driver's process ended
	Events string // of a recording
	Took   time.Duration
	Memory int // in MB, that the driver held, if the host knows
}

// MemoryExceeded is the Line of a Reply for a driver that the host has ended for that.
const MemoryExceeded = "memory exceeded"

// Memory limits, in MB.
const (
	// DriverMemory is what a host allows a driver, where it can set a limit.
	DriverMemory = 1024
	// HeapMemory is for a runtime with a limit of its own, so that it fails first, with a message.
	HeapMemory = DriverMemory / 2
	// muchMemory is over twice what any runtime takes by itself.
	muchMemory = DriverMemory / 8
)
