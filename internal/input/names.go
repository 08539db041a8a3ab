package input

import "strings"

// nameReach is how many lines away from a board "m = 4" still speaks of it.
const nameReach = 3

// names follows assignments to m and n, as in "m = 4" and "m, n = 4, 5".
type names struct {
	found     size
	line      int    // of the latest
	waiting   []byte // 'm' or 'n', for the numbers to come
	assigning bool
}

func (n *names) see(ln line, t token) {
	switch t.kind {
	case commaToken:
	case wordToken:
		name := sideName(ln.text[t.start:t.end])
		if n.assigning || name == 0 {
			n.reset()
		}
		if name != 0 {
			n.waiting = append(n.waiting[max(0, len(n.waiting)-1):], name)
		}
	case assignToken:
		if n.assigning && ln.text[max(0, t.start-1)] != ':' { // == is no assignment, but := is
			n.reset()
		}
		n.assigning = len(n.waiting) > 0
	case numberToken:
		if n.assigning && len(n.waiting) > 0 {
			n.set(n.waiting[0], newNumber(ln, t))
			n.waiting = n.waiting[1:]
		}
	default:
		n.reset()
	}
}

func (n *names) reset() { n.waiting, n.assigning = n.waiting[:0], false }

func (n *names) set(name byte, to number) {
	if to.value == 0 { // a counter, not a size
		return
	}
	if to.at.num-n.line > nameReach || !n.found.at.known() {
		n.found = size{at: to.at}
	}
	if n.line = to.at.num; name == 'm' {
		n.found.m, n.found.hasM = to.value, true
	} else {
		n.found.n, n.found.hasN = to.value, true
	}
}

// take returns the size named near a line, and forgets it.
func (n *names) take(line int) size {
	found := n.found
	if n.found = (size{}); line-n.line > nameReach {
		return size{}
	}
	return found
}

func sideName(word string) byte {
	switch strings.TrimRight(word, "0123456789") {
	case "m", "M", "rows", "height":
		return 'm'
	case "n", "N", "cols", "columns", "width":
		return 'n'
	}
	return 0
}
