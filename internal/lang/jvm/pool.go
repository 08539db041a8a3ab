package jvm

import "slices"

// A pool is a class's constants by index, each a tag and its operands. Index 0
// has none, and nor has the one after a long or a double.
type pool struct{ constants [][]byte }

// The tags of constants.
const (
	tagText            = 1
	tagLong            = 5
	tagDouble          = 6
	tagClass           = 7
	tagString          = 8
	tagMethod          = 10
	tagInterfaceMethod = 11
	tagNameAndType     = 12
)

// constantBytes has the size of the operands of each tag but a text's.
var constantBytes = [...]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

func readPool(r *reader) *pool {
	p := &pool{make([][]byte, r.u2())}
	for i := 1; i < len(p.constants); i++ {
		start := r.data
		tag := r.bytes(1)[0]
		if tag == tagText {
			r.bytes(r.u2())
		} else {
			r.bytes(constantBytes[tag])
		}
		p.constants[i] = start[:len(start)-len(r.data)]
		if tag == tagLong || tag == tagDouble {
			i++
		}
	}
	return p
}

func (p *pool) encode() []byte {
	return append(u2(nil, len(p.constants)), slices.Concat(p.constants...)...)
}

func (p *pool) tag(index int) byte { return p.constants[index][0] }

func (p *pool) operands(index int) *reader { return &reader{p.constants[index][1:]} }

func (p *pool) text(index int) string {
	r := p.operands(index)
	return string(r.bytes(r.u2()))
}

func (p *pool) isMethod(index int) bool {
	return p.constants[index] != nil && (p.tag(index) == tagMethod || p.tag(index) == tagInterfaceMethod)
}

// method follows a reference to one.
func (p *pool) method(index int) (class, name, descriptor string) {
	reference := p.operands(index)
	owner, nameAndType := p.operands(reference.u2()), p.operands(reference.u2())
	return p.text(owner.u2()), p.text(nameAndType.u2()), p.text(nameAndType.u2())
}

// moveMethod makes a reference name the same method of another class.
func (p *pool) moveMethod(index int, class string) {
	reference := p.operands(index)
	reference.u2() // its class so far
	owner := p.add(tagClass, u2(nil, p.addText(class)))
	p.constants[index] = u2([]byte{p.tag(index)}, owner, reference.u2())
}

// add returns the index of a new constant.
func (p *pool) add(tag byte, operands []byte) int {
	p.constants = append(p.constants, append([]byte{tag}, operands...))
	return len(p.constants) - 1
}

func (p *pool) addText(s string) int { return p.add(tagText, append(u2(nil, len(s)), s...)) }

func (p *pool) addString(s string) int { return p.add(tagString, u2(nil, p.addText(s))) }

func (p *pool) addMethod(class, name, descriptor string) int {
	owner := p.add(tagClass, u2(nil, p.addText(class)))
	nameAndType := p.add(tagNameAndType, u2(nil, p.addText(name), p.addText(descriptor)))
	return p.add(tagMethod, u2(nil, owner, nameAndType))
}
