package jvm

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// recorded returns a class that calls F4BRecorder.java at the start of each line,
// with the local variables that its debugging tables list. Lines beyond the last
// are code that Kotlin has inlined. A debugger would see the same, but at a round
// trip to another JVM for every value.
//
// The stack maps are dropped, so the class must load unverified.
func recorded(class []byte, lastLine int) (_ []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("reading a class: %v", cause)
		}
	}()
	r := &reader{class}
	version := r.bytes(8)
	p := readPool(r)
	c := calls{p, lastLine,
		p.method("F4BRecorder", "step", "(I)V"),
		p.method("F4BRecorder", "watch", "(Ljava/lang/String;Ljava/lang/Object;)V"),
		p.method("F4BRecorder", "watch", "(Ljava/lang/String;J)V"),
	}

	out := slices.Clone(r.bytes(6)) // flags, this class and its parent
	copyCount := func() int {
		n := r.u2()
		out = u2(out, n)
		return n
	}
	interfaces := copyCount()
	out = append(out, r.bytes(2*interfaces)...)
	for range 2 { // fields, then methods
		for range copyCount() {
			member := reader{r.bytes(6)}
			out = append(out, member.data...)
			_, name := member.u2(), p.texts[member.u2()]
			for range copyCount() {
				kind := copyCount()
				attribute := r.bytes(r.u4())
				if p.texts[kind] == "Code" {
					attribute = c.rewrite(attribute, name)
				}
				out = append(u4(out, len(attribute)), attribute...)
			}
		}
	}
	return slices.Concat(version, u2(nil, len(p.texts)), p.data, out, r.data), nil
}

// calls are the recorder's methods, as constants of one class.
type calls struct {
	*pool
	lastLine                       int
	step, watchObject, watchNumber int
}

// A local is a variable that is set in [from, to) of the code.
type local struct {
	from, to int
	watch    []byte // the code that reports it
}

func (c calls) local(r *reader, method string) local {
	from, length, name, descriptor, slot := r.u2(), r.u2(), c.texts[r.u2()], c.texts[r.u2()], r.u2()
	if name == "this" {
		if strings.HasPrefix(method, "<") { // it is not yet an object
			return local{}
		}
		method = ""
	}
	code := u2([]byte{opLdcW}, c.add(tagString, c.text(method+":"+name)))
	switch kind := descriptor[0]; {
	case strings.Contains(name, "$") || slot > math.MaxUint8: // the compiler's own
		return local{}
	case kind == 'L', kind == '[':
		code = u2(append(code, opAload, byte(slot), opInvokeStatic), c.watchObject)
	case kind == 'I':
		code = u2(append(code, opIload, byte(slot), opI2L, opInvokeStatic), c.watchNumber)
	case kind == 'J':
		code = u2(append(code, opLload, byte(slot), opInvokeStatic), c.watchNumber)
	default:
		return local{}
	}
	return local{from, from + length, code}
}

// rewrite returns a Code attribute with the calls put in.
func (c calls) rewrite(attribute []byte, method string) []byte {
	r := &reader{attribute}
	stack, slots := r.u2(), r.u2()
	old := r.bytes(r.u4())
	handlers := &reader{r.bytes(8 * r.u2())}
	lines := map[int]int{}
	var locals []local
	for range r.u2() {
		kind := c.texts[r.u2()]
		switch table := (&reader{r.bytes(r.u4())}); kind {
		case "LineNumberTable":
			for range table.u2() {
				at := table.u2()
				lines[at] = table.u2()
			}
		case "LocalVariableTable":
			for range table.u2() {
				locals = append(locals, c.local(table, method))
			}
		}
	}

	var code []byte
	moved, instructions := map[int]int{}, decode(old)
	for range 2 { // the first pass finds where everything goes
		code = nil
		for _, in := range instructions {
			moved[in.at] = len(code)
			if line := lines[in.at]; 0 < line && line <= c.lastLine {
				for _, l := range locals {
					if l.from <= in.at && in.at < l.to {
						code = append(code, l.watch...)
					}
				}
				code = u2(append(u2(append(code, opSipush), line), opInvokeStatic), c.step)
			}
			code = in.encode(code, moved)
		}
		moved[len(old)] = len(code)
	}
	if len(code) > math.MaxInt16 {
		panic("the method is too long")
	}

	out := u2(append(u4(u2(nil, stack+3, slots), len(code)), code...), len(handlers.data)/8)
	for len(handlers.data) > 0 {
		out = u2(out, moved[handlers.u2()], moved[handlers.u2()], moved[handlers.u2()], handlers.u2())
	}
	return u2(out, 0)
}
