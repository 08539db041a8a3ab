package jvm

import (
	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// The first that matches counts. Kotlin shares those of a crash.
var meanings = []lang.Meaning{
	lang.Means(`symbol: +method length\(\)`, words.ArrayLength),
	lang.Means(`symbol: +variable length\b`, words.StringLength),
	lang.Means(`symbol: +(class|variable) (Arrays|Collections|(Array|Linked)?List|(Hash|Tree)?(Set|Map)|Queue|(Array)?Deque|Stack)\b`, words.ImportIsMissing),
	lang.Means(`symbol: +(method|variable) .*\n.*location: +variable`, words.NoSuchMember),
	lang.Means(`cannot find symbol`, words.NameIsUnknown),
	lang.Means(`array required, but String found`, words.UseCharAt),
	lang.Means(`(?s)unexpected type.*charAt.*required: +variable`, words.StringsAreFixed),
	lang.Means(`incompatible types|incomparable types|bad operand types`, words.TypesDiffer),
	lang.Means(`cannot be applied to given types|no suitable method`, words.ArgumentsDiffer),
	lang.Means(`might not have been initialized`, words.UsedBeforeSet),
	lang.Means(`is already defined`, words.DeclaredTwice),
	lang.Means(`from a static context`, words.NotStatic),
	lang.Means(`missing return statement`, words.ReturnIsMissing),
	lang.Means(`unreachable statement`, words.NeverReached),
	lang.Means(`';' expected`, words.NoSemicolon),
	lang.Means(`reached end of file while parsing`, words.BracketsDiffer),
	lang.Means(`IndexOutOfBoundsException`, words.PastTheEdge),
	lang.Means(`NullPointerException`, words.NullIsUsed),
	lang.Means(`EmptyStackException|NoSuchElementException`, words.NothingToTake),
	lang.Means(`ConcurrentModificationException`, words.ChangedInALoop),
	lang.Means(`StackOverflowError`, words.RecursesTooFar),
}
