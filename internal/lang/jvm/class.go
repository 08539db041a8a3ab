package jvm

import (
	"encoding/binary"
	"slices"
)

// Class files are laid out in chapter 4 of the JVM's specification, from which
// u2 and u4 come too: a number of two bytes, and of four.

// A reader takes a class file apart. The compiler has just written that, so it is whole.
type reader struct{ data []byte }

func (r *reader) bytes(n int) []byte {
	head := r.data[:n]
	r.data = r.data[n:]
	return head
}

func (r *reader) u2() int { return int(binary.BigEndian.Uint16(r.bytes(2))) }
func (r *reader) u4() int { return int(int32(binary.BigEndian.Uint32(r.bytes(4)))) }

func u2(to []byte, values ...int) []byte {
	for _, v := range values {
		to = binary.BigEndian.AppendUint16(to, uint16(v))
	}
	return to
}

func u4(to []byte, v int) []byte { return binary.BigEndian.AppendUint32(to, uint32(v)) }

// A class is a class file. What no one here looks into stays as bytes.
type class struct {
	version []byte
	*pool
	heritage        []byte // its flags, its name, its parent and its interfaces
	fields, methods []member
	attributes      []attribute
}

// A member is a field or a method.
type member struct {
	header           []byte // the three below, as the file has them
	flags            int
	name, descriptor string
	attributes       []attribute
}

const flagPrivate, flagAbstract, flagSynthetic = 0x0002, 0x0400, 0x1000

type attribute struct {
	name      string
	nameIndex int
	content   []byte
}

func readClass(file []byte) *class {
	const versionBytes, flagsNameAndParentBytes = 8, 6
	r := &reader{file}
	c := &class{version: r.bytes(versionBytes), pool: readPool(r)}
	start := r.data
	r.bytes(flagsNameAndParentBytes)
	r.bytes(2 * r.u2()) // the interfaces
	c.heritage = start[:len(start)-len(r.data)]
	c.fields = readMembers(r, c.pool)
	c.methods = readMembers(r, c.pool)
	c.attributes = readAttributes(r, c.pool)
	return c
}

func readMembers(r *reader, p *pool) (all []member) {
	const headerBytes = 6
	for range r.u2() {
		m := member{header: r.bytes(headerBytes)}
		header := reader{m.header}
		m.flags, m.name, m.descriptor = header.u2(), p.text(header.u2()), p.text(header.u2())
		m.attributes = readAttributes(r, p)
		all = append(all, m)
	}
	return all
}

func readAttributes(r *reader, p *pool) (all []attribute) {
	for range r.u2() {
		name := r.u2()
		all = append(all, attribute{p.text(name), name, r.bytes(r.u4())})
	}
	return all
}

func (c *class) encode() []byte {
	out := slices.Concat(c.version, c.pool.encode(), c.heritage)
	for _, members := range [][]member{c.fields, c.methods} {
		out = u2(out, len(members))
		for _, m := range members {
			out = appendAttributes(append(out, m.header...), m.attributes)
		}
	}
	return appendAttributes(out, c.attributes)
}

func appendAttributes(out []byte, attributes []attribute) []byte {
	out = u2(out, len(attributes))
	for _, a := range attributes {
		out = u4(u2(out, a.nameIndex), len(a.content))
		out = append(out, a.content...)
	}
	return out
}

// A code is the Code attribute of a method.
type code struct {
	stack, slots int
	instructions []byte
	handlers     []handler
	tables       []attribute // of lines, of variables, and others
}

// A handler catches a class of exception in [from, to) of the instructions.
type handler struct{ from, to, target, class int }

func readCode(content []byte, p *pool) code {
	r := &reader{content}
	c := code{stack: r.u2(), slots: r.u2(), instructions: r.bytes(r.u4())}
	for range r.u2() {
		c.handlers = append(c.handlers, handler{r.u2(), r.u2(), r.u2(), r.u2()})
	}
	c.tables = readAttributes(r, p)
	return c
}

func (c code) encode() []byte {
	out := u4(u2(nil, c.stack, c.slots), len(c.instructions))
	out = u2(append(out, c.instructions...), len(c.handlers))
	for _, h := range c.handlers {
		out = u2(out, h.from, h.to, h.target, h.class)
	}
	return appendAttributes(out, c.tables)
}
