package trace

import "slices"

// A change is seen at the step after it. The functions here find the step whose line made it.

// stepThatWrote returns that for a grid. If a call has just returned, it is the call's last line, or else the line that uses its result.
func (p *replay) stepThatWrote(seenAt int) int {
	last := seenAt - 1
	switch {
	case !p.lines[p.steps[last].line].onlyEndsACall:
		return last
	case p.steps[seenAt].start == seenAt:
		return p.stepThatCalled(seenAt)
	}
	return p.stepInCall(p.steps[seenAt].call, seenAt)
}

// stepThatCalled takes a call's first step. In "play(fall(board))", the step before that is in fall, which does not name play.
func (p *replay) stepThatCalled(start int) int {
	for waiting := range p.stack(p.steps[start].caller) {
		if slices.Contains(p.lines[p.steps[waiting].line].called, p.functions[p.steps[start].scope]) {
			return waiting
		}
	}
	return start - 1
}

// stepThatCounted returns it for the count, which a line cannot change without naming it.
func (p *replay) stepThatCounted(seenAt int) int {
	writer := p.stepThatWrote(seenAt)
	if !p.changesAt(p.counter, seenAt) || p.isGivenToACall(p.counter, seenAt) || p.namesTheCount(writer) {
		return writer
	}
	return p.stepInCall(p.steps[seenAt].call, seenAt)
}

func (p *replay) namesTheCount(step int) bool {
	name, scope := withoutScope(p.counter), p.steps[step].scope
	if hasItsOwn := scope != scopeOf(p.counter) && p.valueAt(scope+":"+name, step) != nil; hasItsOwn && p.isLocal(p.counter) {
		return false
	}
	return slices.ContainsFunc(p.lines[p.steps[step].line].terms, func(t term) bool { return isNameOf(name, t.text) })
}
