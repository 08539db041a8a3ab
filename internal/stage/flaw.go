package stage

import "friends4block/internal/words"

// A Flaw is what is plain to see of a stage that goes wrong.
type Flaw struct {
	Stage ID
	Says  words.Phrase // a clause
	Cause string       // the id of the cause that it shows by itself, if any
	// IsMissing says that nothing does the stage's work, as against doing it wrongly.
	IsMissing bool
	// IsVague says that a fault of an earlier stage could look the same.
	IsVague bool
}

// The flaws.
var (
	NoSearch        = &Flaw{Stage: Find, Says: words.NoSearchYet, IsMissing: true}
	FindsNothing    = &Flaw{Stage: Find, Says: words.FindsNothing}
	PicksTooFew     = &Flaw{Stage: Find, Says: words.PicksTooFew}
	PicksTooMany    = &Flaw{Stage: Find, Says: words.PicksTooMany}
	TakesTooFew     = &Flaw{Stage: Find, Says: words.TakesTooFew}
	RemovesTooSoon  = &Flaw{Stage: Find, Says: words.RemovesTooSoon}
	FallsTooSoon    = &Flaw{Stage: Find, Says: words.FallsTooSoon}
	SearchCrashes   = &Flaw{Stage: Find, Says: words.SearchCrashes}
	SearchNeverEnds = &Flaw{Stage: Find, Says: words.SearchNeverEnds}

	ReturnsZero    = &Flaw{Stage: Count, Says: words.ReturnsZero, Cause: "nothing-removed", IsMissing: true}
	ReturnsNothing = &Flaw{Stage: Count, Says: words.ReturnsNothing, Cause: "no-return", IsMissing: true}
	Miscounts      = &Flaw{Stage: Count, Says: words.Miscounts, IsVague: true}
	CountsTwice    = &Flaw{Stage: Count, Says: words.CountsTwice, Cause: "double-count"}
	CountCrashes   = &Flaw{Stage: Count, Says: words.CountCrashes}

	NothingGoes      = &Flaw{Stage: Fall, Says: words.NothingGoes, IsMissing: true, IsVague: true}
	ChangesACopy     = &Flaw{Stage: Fall, Says: words.ChangesACopy, IsVague: true}
	NothingFalls     = &Flaw{Stage: Fall, Says: words.NothingFalls, Cause: "no-fall", IsMissing: true}
	BlocksHang       = &Flaw{Stage: Fall, Says: words.BlocksHang, Cause: "partial-fall"}
	BlocksRise       = &Flaw{Stage: Fall, Says: words.BlocksRise}
	OrderChanged     = &Flaw{Stage: Fall, Says: words.OrderChanged, Cause: "reordered-fall"}
	ColumnChanged    = &Flaw{Stage: Fall, Says: words.ColumnChanged, IsVague: true}
	BlockLost        = &Flaw{Stage: Fall, Says: words.BlockLost, IsVague: true}
	BlockStayed      = &Flaw{Stage: Fall, Says: words.BlockStayed, IsVague: true}
	MarkStayed       = &Flaw{Stage: Fall, Says: words.MarkStayed}
	BlockDoubled     = &Flaw{Stage: Fall, Says: words.BlockDoubled, IsVague: true}
	OtherBlocks      = &Flaw{Stage: Fall, Says: words.OtherBlocks, IsVague: true}
	FallCrashes      = &Flaw{Stage: Fall, Says: words.FallCrashes, IsVague: true}
	CrashesOnASquare = &Flaw{Stage: Fall, Says: words.CrashesOnASquare, IsVague: true}
	TwoBoards        = &Flaw{Stage: Fall, Says: words.TwoBoards}
	FallNeverEnds    = &Flaw{Stage: Fall, Says: words.FallNeverEnds}

	OneRound     = &Flaw{Stage: Repeat, Says: words.OneRound, Cause: "single-round", IsMissing: true}
	EmptiesMatch = &Flaw{Stage: Repeat, Says: words.EmptiesMatch, Cause: "empty-cells-match"}
	MarksLeft    = &Flaw{Stage: Repeat, Says: words.MarksLeft}
	GoesOn       = &Flaw{Stage: Repeat, Says: words.GoesOn}
	StopsEarly   = &Flaw{Stage: Repeat, Says: words.StopsEarly, IsVague: true}
	LaterRound   = &Flaw{Stage: Repeat, Says: words.LaterRound, IsVague: true}

	LetterIsAMarker = &Flaw{Stage: Letters, Says: words.LetterIsAMarker, Cause: "letter-as-marker"}
	LetterMatters   = &Flaw{Stage: Letters, Says: words.LetterMatters, Cause: "letter-as-marker"}
	LetterCrashes   = &Flaw{Stage: Letters, Says: words.LetterMatters}
	OnlySomeLetters = &Flaw{Stage: Letters, Says: words.OnlySomeLetters}

	OnlyEqualSides = &Flaw{Stage: Sizes, Says: words.OnlyEqualSides, Cause: "swapped-sides"}
	OnlySmall      = &Flaw{Stage: Sizes, Says: words.OnlySmall, Cause: "size-dependent"}
	OnlySomeSizes  = &Flaw{Stage: Sizes, Says: words.OnlySomeSizes}
	TooSlow        = &Flaw{Stage: Sizes, Says: words.TakesTooLong}
)

// With returns the stage of a solution that has the flaw.
func (f *Flaw) With(board []string, lines []int) Stage {
	s := Stage{ID: f.Stage, State: Wrong, Flaw: f, Says: f.Says, Lines: lines, Board: board}
	if f.IsMissing {
		s.State = Missing
	}
	return s
}
