package cpp

import (
	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// libraryName leaves out those that learners also give to their variables, such as map.
const libraryName = `(cout|endl|vector|string|memset|sort)`

// The first that matches counts. Each has the words of Clang, and then those of g++.
var meanings = []lang.Meaning{
	lang.Means(`(undeclared identifier|template named|unknown type name) '`+libraryName+`'|['‘]`+libraryName+`['’] (was not declared|does not name)`, words.IncludeIsMissing),
	lang.Means(`undeclared identifier|was not declared in this scope`, words.NameIsUnknown),
	lang.Means(`no member named|has no member named`, words.NoSuchMember),
	lang.Means(`reference to .* is ambiguous`, words.NameIsTaken),
	lang.Means(`redefinition of|redeclaration of|conflicting declaration`, words.DeclaredTwice),
	lang.Means(`comparison between pointer and integer|incompatible pointer to integer|invalid conversion from|no viable conversion|invalid operands to binary`, words.TypesDiffer),
	lang.Means(`no matching (member )?function for call|too (few|many) arguments to function`, words.ArgumentsDiffer),
	lang.Means(`expected (['‘],['’] or )?['‘];['’]`, words.NoSemicolon),
	lang.Means(`expected ['‘]}['’]|extraneous closing brace`, words.BracketsDiffer),
	lang.Means(`^out of bounds: .*empty`, words.NothingToTake),
	lang.Means(`^out of bounds|^index out of bounds|out_of_range|_M_range_check`, words.PastTheEdge),
}
