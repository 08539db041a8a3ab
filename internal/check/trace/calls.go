package trace

import (
	"iter"
	"strings"
)

// A recorder has one name for a function's variable, though each call has a variable of its own.
// The functions here tell the calls apart, so that one's value is not taken for another's.

// noCaller stands for the caller of the outermost call, which is our driver.
const noCaller = -1

// placeInCalls returns, for a step that is about to be added, the first step of its call and the step that made that call.
func (r *run) placeInCalls(s step) (start, caller int) {
	next := len(r.steps)
	outer := next - 1
	for outer != noCaller && r.steps[outer].call > s.call {
		outer = r.steps[outer].caller
	}
	switch {
	case outer == noCaller || r.steps[outer].call < s.call:
		return next, outer
	case r.steps[outer].scope != s.scope: // the second call of a line, as in "find() + remove()"
		return next, r.steps[outer].caller
	}
	return r.steps[outer].start, r.steps[outer].caller
}

// stack yields a step, and then the step at which each of its callers is waiting.
func (r *run) stack(step int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for step != noCaller && yield(step) {
			step = r.steps[step].caller
		}
	}
}

// outermost returns the last of a step's stack.
func (r *run) outermost(step int) (outer int) {
	for outer = range r.stack(step) {
	}
	return outer
}

func scopeOf(variable string) string {
	scope, _, _ := strings.Cut(variable, ":")
	return scope
}

// isLocal reports a function's variable, as against a global or a field of a class.
func (r *run) isLocal(variable string) bool { return r.isAFunction[scopeOf(variable)] }

// belongsToAHelper reports a local variable of another function than the one that we called.
func (r *run) belongsToAHelper(variable string) bool {
	return r.isLocal(variable) && scopeOf(variable) != r.outermostScope
}

// exists reports a variable that a step can have. A recorder goes on showing those of calls that have returned.
func (r *run) exists(variable string, step int) bool {
	for waiting := range r.stack(step) {
		if r.steps[waiting].scope == scopeOf(variable) {
			return true
		}
	}
	return !r.isLocal(variable)
}

// isGivenToACall reports that a variable's value at a step is the one with which a new call starts.
func (r *run) isGivenToACall(variable string, step int) bool {
	return r.steps[step].start == step && r.steps[step].scope == scopeOf(variable)
}

// isBackFromACall reports that a name stands for an outer call's variable again, since a recursion has returned.
func (r *run) isBackFromACall(variable string, step int) bool {
	hasReturned := step > 0 && r.steps[step-1].call > r.steps[step].call && r.steps[step].start < step
	if !hasReturned || !r.isLocal(variable) {
		return false
	}
	return sameValue(r.valueAt(variable, step), r.valueAt(variable, r.stepInCall(r.steps[step].call, step)))
}

func sameValue(a, b *change) bool { return a != nil && b != nil && a.text == b.text }
