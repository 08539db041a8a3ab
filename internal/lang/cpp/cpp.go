// Package cpp makes a C++ solution ready to be called, and to be recorded.
//
// It reads declarations and statements only as far as brackets and keywords show
// them. Where it misreads, the recorded copy does not compile, and there is no trace.
package cpp

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/token"
)

// A Solution is a file without its leftover tests. Its lines are the file's.
type Solution struct {
	Text     string
	Function string
	Call     string // the expression that names the function
	// Stateless says that it has no global or static variable to carry one board into the next.
	Stateless bool
}

// An item is one thing in a file, a namespace or a class.
type item struct {
	from, to int // tokens
	name     string
	open     int // a function's parameters
	body     int // its brace, or that of a namespace or class; 0 if it has none
	class    bool
}

func (it item) isFunction() bool { return it.open > 0 && it.body > 0 }

// items cuts [from, to) at each semicolon, and after each body.
func items(t token.List, from, to int) (all []item) {
	for from < to {
		it := item{from: from}
		assigned, i := false, from
		for ; i < to && !t[i].Is(";"); i = t[i].Close + 1 {
			assigned = assigned || t[i].Is("=") && !t.At(i-1).Is("operator") && it.open == 0
			if t[i].Is("(") && it.open == 0 && !assigned {
				it.open, it.name = i, t.At(i-1).Text
			}
			if !t[i].Is("{") || assigned || it.body > 0 {
				continue
			}
			if keyword := t.Find(from, i, "struct", "class", "namespace"); it.open == 0 && keyword < i {
				it.body, it.class, it.name = i, !t[keyword].Is("namespace"), t[keyword+1].Text
			} else if initialises := t.Find(it.open, i, ":") < i && !t[i-1].Is(")", "}"); it.open > 0 && !initialises {
				it.body = i
			}
			if it.body > 0 && !it.class {
				i = t[i].Close
				break
			}
		}
		it.to = min(i+1, to)
		all, from = append(all, it), it.to
	}
	return all
}

// Prepare finds the function to call, and takes out main and whatever else only tests it.
func Prepare(f *source.File) (Solution, error) {
	t := token.Split(f.Text)
	var defined, fitting []string
	uses, calls := source.Uses{}, map[string]string{}
	stateless := !slices.Contains(t.Names(0, len(t)), "static") && !strings.Contains(f.Text, `#include "`)
	var visit func(from, to int, owner string)
	visit = func(from, to int, owner string) {
		for _, it := range items(t, from, to) {
			isMember, endsAtBody := strings.HasSuffix(owner, "."), it.body > 0 && it.to-t[it.body].Close <= 2
			stateless = stateless && (isMember || endsAtBody || t[it.from].Is("using", "typedef", "const", "constexpr", ";"))
			switch {
			case it.isFunction():
				defined, uses[it.name] = append(defined, it.name), append(uses[it.name], t.Names(it.body, it.to)...)
				if _, known := calls[it.name]; !known || owner == "" {
					calls[it.name] = owner + it.name
				}
				if t.At(it.open - 2).Is("::") {
					calls[it.name] = t.At(it.open-3).Text + "()." + it.name
				}
				if takesABoard(t, it) {
					fitting = append(fitting, it.name)
				}
			case it.class:
				visit(it.body+1, t[it.body].Close, owner+it.name+"().")
			case it.body > 0 && it.name != "{":
				visit(it.body+1, t[it.body].Close, owner+it.name+"::")
			case it.body > 0:
				visit(it.body+1, t[it.body].Close, owner)
			}
		}
	}
	visit(0, len(t), "")
	function, err := f.Choose(defined, uses.Outermost(fitting))
	if err != nil {
		// A macro or a lambda may define it, or the compiler may have a better complaint.
		if function = cmp.Or(f.Function, "solution"); !slices.Contains(t.Names(0, len(t)), function) {
			return Solution{}, err
		}
	}

	var edits token.Edits
	needed := uses.From(function)
	for _, it := range items(t, 0, len(t)) {
		leftover := slices.Contains([]string{"main", "wmain", "_tmain"}, it.name) || !needed[it.name] && uses.From(it.name)[function]
		assigned := t.Find(it.from, it.to, "=")
		if it.isFunction() && leftover {
			edits.Replace(t[it.from].Start, t[it.to-1].End, "")
		} else if assigned < it.to && it.body == 0 && t.At(assigned+1).Is(function) && t.At(assigned+2).Is("(") {
			edits.Replace(t[assigned+1].Start, t[t[assigned+2].Close].End, "0")
		}
	}
	return Solution{edits.Apply(f.Text), function, cmp.Or(calls[function], function), stateless}, nil
}

func takesABoard(t token.List, it item) bool {
	end := t[it.open].Close
	second := t.Find(t.Find(it.open+1, end, ",")+1, end, ",")
	return second < end && t.Find(second+1, end, ",") == end && t.Find(it.open+1, second, "<") == second &&
		slices.Contains(t.Names(second, end), "string") && t.Find(it.from, it.open, "void", "bool") == it.open
}

// Rename gives the solution's own uses of a name a new one, for when the
// library's headers have taken it.
func Rename(text, name string) string {
	t := token.Split(text)
	var edits token.Edits
	for i := range t {
		if t[i].Is(name) && !t.At(i-2).Is("std") && !(t.At(i-1).Is(".", "->") && t.At(i+1).Is("(")) {
			edits.Insert(t[i].End, "_")
		}
	}
	return edits.Apply(text)
}
