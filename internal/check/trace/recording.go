package trace

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/runner"
)

// An Ending is how a recorded run ended.
type Ending int

// The endings.
const (
	Returned Ending = iota
	Crashed
	Cut // by a limit on steps, time or size
)

// A Recording is one run of a solution, as its recorder saw it. Its text has a
// line for each of two events:
//
//	=SCOPE:NAME<tab>JSON   a variable has a new value; SCOPE is its function or class, if it has one
//	@LINE CALL SCOPE       a line is about to run; CALL is larger in a callee than in its caller
type Recording struct {
	Text   string
	Ending Ending
	Answer string // if it returned
}

// A Recorder runs the solution on a board.
type Recorder func(rows []string, limits runner.Limits) (Recording, error)

// A run is a recording, parsed.
type run struct {
	Recording
	rows        []string
	sparse      bool // it has only some of the lines that ran
	steps       []step
	arrivals    map[int][]int // for each line, the steps that come to it from another
	names       []string      // of the variables, as they first appear
	variables   map[string][]*change
	byName      map[string][]string // the variables, by their names without a scope
	isAFunction map[string]bool     // of a scope, as against a class or the file
	// outermostScope is that of the function which we called.
	outermostScope string
}

type step struct {
	line, call int
	scope      string
	// start is the first step of its call, and caller the step that made that call.
	start, caller int
}

// A change is a value, and the first step that saw it.
type change struct {
	step   int
	text   string
	parsed any
}

func parse(rows []string, recording Recording, sparse bool) *run {
	r := &run{
		Recording: recording, rows: rows, sparse: sparse, arrivals: map[int][]int{},
		variables: map[string][]*change{}, byName: map[string][]string{}, isAFunction: map[string]bool{},
	}
	for event := range strings.Lines(recording.Text) {
		event, whole := strings.CutSuffix(event, "\n")
		if !whole { // the recording was cut here
			break
		}
		event = strings.TrimSuffix(event, "\r")
		if assignment, ok := strings.CutPrefix(event, "="); ok {
			name, value, _ := strings.Cut(assignment, "\t")
			r.set(name, value)
		} else if place, ok := strings.CutPrefix(event, "@"); ok {
			r.addStep(place)
		}
	}
	for name, changes := range r.variables { // a cut may leave values without their step
		r.variables[name] = slices.DeleteFunc(changes, func(c *change) bool { return c.step == len(r.steps) })
	}
	return r
}

func (r *run) addStep(place string) {
	line, rest, _ := strings.Cut(place, " ")
	call, scope, _ := strings.Cut(rest, " ")
	s := step{scope: scope}
	s.line, _ = strconv.Atoi(line)
	s.call, _ = strconv.Atoi(call)
	s.start, s.caller = r.placeInCalls(s)
	if s.caller == noCaller {
		r.outermostScope = s.scope
	}
	n := len(r.steps)
	comesFromAnother := r.sparse || n == 0 || r.steps[n-1].line != s.line
	if comesFromAnother {
		r.arrivals[s.line] = append(r.arrivals[s.line], n)
	}
	r.steps = append(r.steps, s)
	r.isAFunction[scope] = scope != ""
}

// set takes each field of an object for a variable of its own.
func (r *run) set(name, value string) {
	var fields map[string]json.RawMessage
	if strings.HasPrefix(value, "{") {
		json.Unmarshal([]byte(value), &fields) // what is no JSON has no fields
	}
	if fields != nil {
		for _, field := range slices.Sorted(maps.Keys(fields)) {
			r.set(name+"."+field, string(fields[field]))
		}
		return
	}
	changes, known := r.variables[name]
	if !known {
		r.names = append(r.names, name)
		r.byName[withoutScope(name)] = append(r.byName[withoutScope(name)], name)
	}
	if !known || changes[len(changes)-1].text != value {
		r.variables[name] = append(changes, &change{step: len(r.steps), text: value})
	}
}

// withoutScope returns a variable's name as the code has it.
func withoutScope(name string) string { return name[strings.IndexByte(name, ':')+1:] }

// valueAt returns a variable as a step found it, or nil.
func (r *run) valueAt(name string, step int) *change {
	changes := r.variables[name]
	i, _ := slices.BinarySearchFunc(changes, step+1, func(c *change, step int) int { return c.step - step })
	if i == 0 {
		return nil
	}
	return changes[i-1]
}

// changesAt reports that a step is the first to see a variable's value.
func (r *run) changesAt(name string, step int) bool {
	c := r.valueAt(name, step)
	return c != nil && c.step == step
}

// value returns the change as numbers, lists and objects: a character is its
// code, and a longer string a list of them.
func (c *change) value() any {
	if c == nil {
		return nil
	}
	if c.parsed == nil {
		json.Unmarshal([]byte(c.text), &c.parsed) // what is no JSON is no value
		c.parsed = withoutStrings(c.parsed)
	}
	return c.parsed
}

func withoutStrings(value any) any {
	switch value := value.(type) {
	case string:
		var codes []any
		for _, char := range value {
			codes = append(codes, float64(char))
		}
		if len(codes) == 1 {
			return codes[0]
		}
		return codes
	case []any:
		for i, item := range value {
			value[i] = withoutStrings(item)
		}
	case map[string]any:
		for key, item := range value {
			value[key] = withoutStrings(item)
		}
	}
	return value
}

// firstArrival returns the first step in [from, to) that comes to a line.
func (r *run) firstArrival(line, from, to int) (step int, ok bool) {
	steps := r.arrivals[line]
	if i, _ := slices.BinarySearch(steps, from); i < len(steps) && steps[i] < to {
		return steps[i], true
	}
	return 0, false
}

// lines returns the lines that ran, in the order in which they first did.
func (r *run) lines() []int {
	return slices.SortedFunc(maps.Keys(r.arrivals), func(a, b int) int { return r.arrivals[a][0] - r.arrivals[b][0] })
}
