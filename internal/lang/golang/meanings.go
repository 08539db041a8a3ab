package golang

import (
	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// The first that matches counts.
var meanings = []lang.Meaning{
	lang.Means(`index out of range|slice bounds out of range`, words.PastTheEdge),
	lang.Means(`cannot assign to .*(neither addressable|value of type byte)`, words.StringsAreFixed),
	lang.Means(`has no field or method`, words.NoSuchMember),
	lang.Means(`undefined:`, words.NameIsUnknown),
	lang.Means(`and not used`, words.NotUsed),
	lang.Means(`missing return`, words.ReturnIsMissing),
	lang.Means(`mismatched types|cannot use`, words.TypesDiffer),
	lang.Means(`(not enough|too many) arguments`, words.ArgumentsDiffer),
}
