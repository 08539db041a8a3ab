package input

import "strings"

// seeSizes follows the two ways in which code states a size:
//
//	beside = number "," number "," {wrapper} list | list "," number "," number
//	named  = side {"," side} ("=" | ":") number {"," number}
func (r *recogniser) seeSizes(t token) {
	side := sideOf(t)
	switch {
	case t.kind == numberToken && r.assigning && len(r.names) > 0:
		tokens := r.open[len(r.open)-1].tokens
		isArgument := len(r.open) > 1 && len(tokens) > 2 && tokens[len(tokens)-3].text == ","
		if n := newNumber(t.text, t.at); n.value > 0 { // 0 is a counter
			r.emit(candidate{kind: namedSize, at: t.at, side: r.names[0], numbers: []number{n}, follows: isArgument && r.open[len(r.open)-1].holdsBoard})
		}
		r.names = r.names[1:]
	case t.kind == numberToken:
		if r.afterWord {
			r.endTrailing()
		}
		r.beside, r.afterWord = append(r.beside[max(0, len(r.beside)-2):len(r.beside):len(r.beside)], newNumber(t.text, t.at)), false
	case t.kind == commaToken && (r.afterWord || t.text == ";"), t.kind == stringToken && len(r.open[len(r.open)-1].tokens) > 0 && r.afterList:
		r.endTrailing()
	case t.kind == wordToken || t.kind == stringToken:
		r.afterWord = true
	}

	switch {
	case side != 0 && r.assigning:
		r.names, r.assigning = []byte{side}, false
	case side != 0:
		r.names = append(r.names[max(0, len(r.names)-1):], side)
	case t.kind == signToken && (t.text == ":" || t.text == "=" && (!r.assigning || t.at.text[max(0, t.at.offset-1)] == ':')):
		r.assigning = len(r.names) > 0
	case t.kind != commaToken && t.kind != numberToken:
		r.names, r.assigning = nil, false
	}
}

// endTrailing ends a run of numbers. Two right after a list may be its size.
func (r *recogniser) endTrailing() {
	if r.afterList && len(r.beside) >= 2 {
		r.emit(candidate{kind: numbersCandidate, numbers: r.beside, follows: true})
	}
	r.beside, r.afterList, r.afterWord = nil, false, false
}

func sideOf(t token) byte {
	if t.kind != wordToken && t.kind != stringToken || len(t.text) > len("columns9") || t.kind == stringToken && !strings.HasPrefix(strings.TrimLeft(t.at.text[t.at.offset+len(t.text):], quotes+` \`), ":") {
		return 0
	}
	switch strings.TrimRight(t.text, "0123456789") {
	case "m", "M", "rows", "height":
		return 'm'
	case "n", "N", "cols", "columns", "width":
		return 'n'
	}
	return 0
}
