package python

import (
	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// The first that matches counts.
var meanings = []lang.Meaning{
	lang.Means(`pop from (an )?empty|KeyError|not in (list|deque)`, words.NothingToTake),
	lang.Means(`IndexError`, words.PastTheEdge),
	lang.Means(`'str' object (does not support item|doesn't support item|has no attribute '(append|pop|insert|remove)')`, words.StringsAreFixed),
	lang.Means(`'tuple' object (does not support item|doesn't support item|has no attribute '(append|pop|insert|remove)')`, words.TuplesAreFixed),
	lang.Means(`'NoneType'`, words.NoneIsUsed),
	lang.Means(`unhashable type: 'list'`, words.ListInASet),
	lang.Means(`indices must be integers|'float' object cannot be interpreted`, words.NotAnIndex),
	lang.Means(`'int' object is not (subscriptable|iterable)|non-iterable int`, words.NotAList),
	lang.Means(`UnboundLocalError`, words.NotThisFunctions),
	lang.Means(`NameError`, words.NameIsUnknown),
	lang.Means(`AttributeError`, words.NoSuchMember),
	lang.Means(`(takes|missing) .*positional argument|takes exactly one argument`, words.ArgumentsDiffer),
	lang.Means(`unsupported operand|can only concatenate|not supported between|expected str instance`, words.TypesDiffer),
	lang.Means(`changed size during iteration|mutated during iteration`, words.ChangedInALoop),
	lang.Means(`RecursionError`, words.RecursesTooFar),
	lang.Means(`IndentationError|TabError`, words.BadIndentation),
	lang.Means(`expected ':'`, words.NoColon),
	lang.Means(`was never closed|unmatched '|does not match opening`, words.BracketsDiffer),
}
