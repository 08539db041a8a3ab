package javascript

import (
	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// The first that matches counts. Each has the words of Node and Chrome, and then those of Safari and Firefox.
var meanings = []lang.Meaning{
	lang.Means(`Cannot (read|set) propert.* of undefined|undefined is not (an object|iterable)| is undefined`, words.NoValueThere),
	lang.Means(`Cannot assign to read only property '\d+' of string`, words.StringsAreFixed),
	lang.Means(`Assignment to constant|invalid assignment to const|because it is a constant`, words.ConstantIsSet),
	lang.Means(`before initialization|uninitialized variable`, words.UsedBeforeSet),
	lang.Means(`is not defined|Can't find variable`, words.NameIsUnknown),
	lang.Means(`is not a function`, words.NotAFunction),
	lang.Means(`(number|\d+) is not iterable`, words.NotAList),
	lang.Means(`Maximum call stack|too much recursion|stack overflow`, words.RecursesTooFar),
	lang.Means(`already been declared`, words.DeclaredTwice),
	lang.Means(`Unexpected end of file|Expected "[)\]}]" but found end of file|Unexpected "[)\]}]"`, words.BracketsDiffer),
}
