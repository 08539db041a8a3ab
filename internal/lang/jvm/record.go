package jvm

import (
	"cmp"
	"errors"
	"math"
	"strings"
)

var errTooLong = errors.New("a method is too long for its jumps of two bytes")

// recorded returns a class that calls F4BRecorder.java at the start of each line,
// with the local variables that its debugging tables list. Lines beyond the last
// are code that Kotlin has inlined. A debugger would see the same, but at a round
// trip to another JVM for every value.
//
// The stack maps are dropped, so the class must load unverified.
func recorded(file []byte, lastLine int) ([]byte, error) {
	c := readClass(file)
	r := recorder{
		pool: c.pool, lastLine: lastLine,
		step:        c.addMethod("F4BRecorder", "step", "(II)V"),
		watchObject: c.addMethod("F4BRecorder", "watch", "(Ljava/lang/String;Ljava/lang/Object;)V"),
		watchNumber: c.addMethod("F4BRecorder", "watch", "(Ljava/lang/String;J)V"),
	}
	for _, m := range c.methods {
		for i, a := range m.attributes {
			if a.name != "Code" {
				continue
			}
			withCalls := r.rewrite(readCode(a.content, c.pool), m.name)
			if len(withCalls.instructions) > math.MaxInt16 {
				return nil, errTooLong
			}
			m.attributes[i].content = withCalls.encode()
		}
	}
	return c.encode(), nil
}

// A recorder puts calls into the methods of one class.
type recorder struct {
	*pool
	lastLine                       int
	step, watchObject, watchNumber int // F4BRecorder's methods, as constants
}

// watchStack is the room that a call needs: a name, and a long, which counts twice.
const watchStack = 3

// A local is a variable that is set in [from, to) of the instructions.
type local struct {
	from, to int
	watch    []byte // the instructions that report it
}

// readLocal reads a row of a table of variables. One that is not watched is set nowhere.
func (r recorder) readLocal(table *reader, method string) local {
	from, length := table.u2(), table.u2()
	name, descriptor, slot := r.text(table.u2()), r.text(table.u2()), table.u2()
	if name == "this" {
		if strings.HasPrefix(method, "<") { // in a constructor, it is not yet an object
			return local{}
		}
		method = ""
	}
	pushName := u2([]byte{opLdcW}, r.addString(method+":"+name))
	var watch []byte
	switch kind := descriptor[0]; {
	case strings.Contains(name, "$") || slot > math.MaxUint8: // the compiler's own
		return local{}
	case kind == 'L', kind == '[':
		watch = u2(append(pushName, opAload, byte(slot), opInvokeStatic), r.watchObject)
	case kind == 'I':
		watch = u2(append(pushName, opIload, byte(slot), opI2L, opInvokeStatic), r.watchNumber)
	case kind == 'J':
		watch = u2(append(pushName, opLload, byte(slot), opInvokeStatic), r.watchNumber)
	default:
		return local{}
	}
	return local{from, from + length, watch}
}

// readTables returns the line that starts at each instruction, and the variables.
func (r recorder) readTables(tables []attribute, method string) (lines map[int]int, locals []local) {
	lines = map[int]int{}
	for _, a := range tables {
		table := &reader{a.content}
		switch a.name {
		case "LineNumberTable":
			for range table.u2() {
				at, line := table.u2(), table.u2()
				lines[at] = line
			}
		case "LocalVariableTable":
			for range table.u2() {
				locals = append(locals, r.readLocal(table, method))
			}
		}
	}
	return lines, locals
}

// rewrite returns a method's code with the calls put in, and without its tables.
func (r recorder) rewrite(old code, method string) code {
	lines, locals := r.readTables(old.tables, method)
	var out []byte
	moved, instructions := map[int]int{}, decode(old.instructions)
	addLoopStarts(lines, instructions)
	for range 2 { // the first pass finds where everything goes
		out = nil
		for _, in := range instructions {
			moved[in.at] = len(out)
			if line := lines[in.at]; 0 < line && line <= r.lastLine {
				out = r.appendCalls(out, locals, in.at, line)
			}
			out = in.encode(out, moved)
		}
		moved[len(old.instructions)] = len(out)
	}
	withCalls := code{stack: old.stack + watchStack, slots: old.slots, instructions: out}
	for _, h := range old.handlers {
		withCalls.handlers = append(withCalls.handlers, handler{moved[h.from], moved[h.to], moved[h.target], h.class})
	}
	return withCalls
}

// addLoopStarts has each pass of a loop start a line. The table has no entry
// there if the loop is all on one line, and it would pass as a single step.
func addLoopStarts(lines map[int]int, instructions []instruction) {
	lineAt, line := map[int]int{}, 0
	for _, in := range instructions {
		line = cmp.Or(lines[in.at], line)
		lineAt[in.at] = line
		for _, target := range in.targets {
			if jumpsBack := target <= in.at; jumpsBack {
				lines[target] = lineAt[target]
			}
		}
	}
}

// appendCalls reports the variables that are set at an instruction, and then its line.
func (r recorder) appendCalls(out []byte, locals []local, at, line int) []byte {
	for _, l := range locals {
		if l.from <= at && at < l.to {
			out = append(out, l.watch...)
		}
	}
	out = u2(append(out, opSipush), line)
	out = u2(append(out, opSipush), at) // by which two places on one line are counted apart
	return u2(append(out, opInvokeStatic), r.step)
}
