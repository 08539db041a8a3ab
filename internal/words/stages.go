package words

// A Stage has a short name for a row of all six, a name for a sentence, and what it must do.
type Stage struct{ Short, Name, Must Phrase }

// Stages has them by id.
var Stages = map[string]Stage{
	"find": Stage{Phrase{"find", "찾기"}, Phrase{"the search", "2×2 찾기"},
		Phrase{"Go through every 2×2 of the board. If its four letters are the same, note its four cells in a set or a grid of flags. Remove nothing yet, since squares may overlap.",
			"보드의 모든 2×2를 훑으면서, 네 글자가 같으면 그 네 칸을 집합이나 표시용 배열에 적어 두세요. 2×2끼리 겹칠 수 있으니 아직 지우지는 마세요."}},
	"count": Stage{Phrase{"count", "세기"}, Phrase{"the count", "개수 세기"},
		Phrase{"Add each block that was found to the answer once, even if it is in two squares, and return the answer.",
			"찾은 블록을 하나씩 답에 더하고, 그 답을 return 하세요. 두 2×2에 함께 속한 블록도 한 번만 셉니다."}},
	"fall": Stage{Phrase{"fall", "내리기"}, Phrase{"the fall", "블록 내리기"},
		Phrase{"Empty the cells that were found, with a value that is no capital letter. Then, in each column, move the other blocks to the bottom, in their order.",
			"찾은 칸을 대문자가 아닌 값으로 비우세요. 그런 다음 열마다 남은 블록을 순서대로 바닥까지 내리세요."}},
	"repeat": Stage{Phrase{"repeat", "반복"}, Phrase{"repeating the rounds", "반복하기"},
		Phrase{"Repeat the search, the count and the fall until a search finds nothing. Start each round with no marks, and make sure that empty cells never count as a square.",
			"2×2가 더 나오지 않을 때까지 찾기, 세기, 내리기를 되풀이하세요. 라운드마다 표시를 새로 시작하고, 빈칸을 블록으로 보지 않게 하세요."}},
	"letters": Stage{Short: Phrase{"letters", "글자"}, Name: Phrase{"taking every letter", "모든 글자 처리하기"}},
	"sizes":   Stage{Short: Phrase{"sizes", "크기"}, Name: Phrase{"taking every size", "모든 크기 처리하기"}},
}

// StageStates has the states of a stage, by their names in JSON.
var StageStates = map[string]Phrase{
	"right": {"right", "맞음"}, "wrong": {"wrong", "틀림"}, "missing": {"missing", "없음"}, "unknown": {"not seen", "확인 못 함"},
}

// What a report says of the stages. A clause is one of the flaws below.
var (
	NextIs         = Phrase{"Next: %s.", "다음 할 일: %s."}
	InRound        = Phrase{"In round %d, %s.", "%d라운드에서 %s."}
	AfterARound    = Phrase{"After round %d, %s.", "%d라운드가 끝난 뒤 %s."}
	Also           = Phrase{"Also: %s.", "그 밖에: %s."}
	AlsoAt         = Phrase{"Also: %s (%s).", "그 밖에: %s (%s)."}
	BelongsAfter   = Phrase{"It belongs after %s.", "%s 다음에 넣으세요."}
	BelongsOutside = Phrase{"It belongs after %s, outside the statement that starts on %s.", "%s 다음, %s에서 시작한 문장의 바깥에 넣으세요."}
	BelongsAround  = Phrase{"The loop belongs around %s to %s.", "%s부터 %s까지를 반복문으로 감싸세요."}
	StageUnseen    = Phrase{"f4b cannot see which stage is at fault.", "어느 단계의 잘못인지는 확인하지 못했습니다."}
	TurnedRight    = Phrase{"Turned right: %s.", "이제 맞는 단계: %s."}
	StagesColumn   = Phrase{"stages", "단계"}
	StagesKey      = Phrase{"The stages are %s: ✓ right, ✗ wrong, – missing, ? not seen.", "단계는 %s 순서입니다: ✓ 맞음, ✗ 틀림, – 없음, ? 확인 못 함."}
	MustOnlyFall   = Phrase{"In each column, move the blocks that are left to the bottom, in their order.", "열마다 남은 블록을 순서대로 바닥까지 내리세요."}
	MustReturn     = Phrase{"End the function with a return of the answer. What it prints does not count.", "함수 끝에서 답을 return 하세요. 출력한 내용은 채점되지 않습니다."}
	BelongsFirst   = Phrase{"It belongs in the function, before the return.", "함수 안, return 앞에 넣으세요."}
	BelongsHere    = Phrase{"it belongs here", "여기에 넣으세요"}
	LettersHere    = Phrase{"The code names letters here:", "코드에서 글자를 쓴 곳:"}
	EachOf         = Phrase{"each of %s", "글자 %s"}
	LinesAnd       = Phrase{"lines %s and %s", "%s, %s번째 줄"}
	LinesFromTo    = Phrase{"lines %s to %s", "%s~%s번째 줄"}
)

// The flaws of a stage, each as a clause.
var (
	NoSearchYet     = Phrase{"nothing looks for squares yet", "아직 2×2를 찾는 코드가 없습니다"}
	FindsNothing    = Phrase{"there is a square, but no block is picked", "2×2가 있는데도 블록을 하나도 고르지 않습니다"}
	PicksTooFew     = Phrase{"a block of a square is not picked", "2×2에 속한 블록을 빠뜨립니다"}
	PicksTooMany    = Phrase{"a block is picked that is in no square", "2×2에 속하지 않은 블록까지 고릅니다"}
	TakesTooFew     = Phrase{"every square is found, but not all of their blocks go", "2×2는 다 찾지만, 그 블록을 다 지우지는 않습니다"}
	RemovesTooSoon  = Phrase{"blocks go before the search is over, and a square is missed", "다 찾기 전에 블록을 지우고, 2×2를 놓칩니다"}
	FallsTooSoon    = Phrase{"blocks fall before the search is over, and a square is missed", "다 찾기 전에 블록을 내리고, 2×2를 놓칩니다"}
	SearchCrashes   = Phrase{"it crashes before the search is over", "2×2를 다 찾기 전에 런타임 에러가 납니다"}
	SearchNeverEnds = Phrase{"the search never ends", "2×2 찾기가 끝나지 않습니다"}

	ReturnsZero    = Phrase{"it returns 0 on every board", "어떤 보드에서도 0을 반환합니다"}
	ReturnsNothing = Phrase{"it returns nothing, on any board", "어떤 보드에서도 반환하는 값이 없습니다"}
	Miscounts      = Phrase{"it picks the right blocks, but the number that it returns is wrong", "블록은 맞게 고르는데, 반환하는 개수가 틀립니다"}
	CountsTwice    = Phrase{"it counts 4 for each square, so a block in two squares counts twice", "2×2마다 4씩 세므로, 겹친 블록을 두 번 셉니다"}
	CountCrashes   = Phrase{"it picks the right blocks, but crashes before it returns their number", "블록은 맞게 고르는데, 그 개수를 반환하기 전에 런타임 에러가 납니다"}

	NothingGoes      = Phrase{"no block leaves the board, so nothing falls", "블록이 하나도 지워지지 않아, 아무것도 떨어지지 않습니다"}
	ChangesACopy     = Phrase{"%s changes only its own copy of the board, so %s stays as it was", "%s 함수는 보드의 복사본만 바꾸므로, %s의 내용은 그대로입니다"}
	NothingFalls     = Phrase{"blocks go, but nothing falls", "블록이 지워지기만 하고, 떨어지지 않습니다"}
	BlocksHang       = Phrase{"blocks hang above holes", "빈칸 위에 블록이 떠 있습니다"}
	BlocksRise       = Phrase{"blocks have moved up, and not down", "블록이 아래가 아니라 위로 옮겨 가 있습니다"}
	OrderChanged     = Phrase{"the blocks of a column have changed their order", "한 열 안에서 블록의 순서가 바뀌어 있습니다"}
	ColumnChanged    = Phrase{"blocks have moved to another column", "블록이 다른 열로 옮겨 가 있습니다"}
	BlockLost        = Phrase{"a block is gone that was in no square", "2×2에 속하지 않은 블록이 사라져 있습니다"}
	BlockStayed      = Phrase{"a block of a square is still there", "2×2에 속한 블록이 그대로 남아 있습니다"}
	MarkStayed       = Phrase{"a block that was marked to go is still there", "지우려고 표시한 블록이 그대로 남아 있습니다"}
	BlockDoubled     = Phrase{"a block is there twice", "블록 하나가 두 곳에 들어 있습니다"}
	OtherBlocks      = Phrase{"a column has the wrong blocks", "열에 남은 블록이 올바른 보드와 다릅니다"}
	FallCrashes      = Phrase{"it crashes after the search, before the round is over", "2×2를 다 찾은 뒤, 라운드를 끝내기 전에 런타임 에러가 납니다"}
	CrashesOnASquare = Phrase{"it crashes once it has found a square", "2×2를 찾은 뒤에 런타임 에러가 납니다"}
	TwoBoards        = Phrase{"the search reads the variable %s, but blocks are removed from %s", "2×2는 %s에서 찾는데, 블록은 %s에서 지웁니다"}
	FallNeverEnds    = Phrase{"it gets stuck after the search, and the round never ends", "2×2를 다 찾은 뒤 무한 루프에 빠져, 라운드가 끝나지 않습니다"}

	OneRound     = Phrase{"the fall has made a new square, but there is no second round", "블록이 떨어져 새 2×2가 생겼는데, 다음 라운드를 하지 않습니다"}
	EmptiesMatch = Phrase{"four empty cells are taken for a square", "빈칸 네 개를 2×2로 봅니다"}
	MarksLeft    = Phrase{"the marks of the round before are still there", "앞 라운드의 표시가 그대로 남아 있습니다"}
	GoesOn       = Phrase{"no square is left, but the loop goes on", "남은 2×2가 없는데도 반복문이 계속 돕니다"}
	StopsEarly   = Phrase{"it stops while a square remains", "2×2가 남아 있는데 멈춥니다"}
	LaterRound   = Phrase{"something goes wrong that went right in the first round", "첫 라운드에는 없던 문제가 생깁니다"}

	LetterIsAMarker = Phrase{"%s is a block like any other, but your code takes it for a mark", "%s도 다른 글자와 똑같은 블록인데, 코드에서 표시용으로 쓰고 있습니다"}
	LetterMatters   = Phrase{"%s is a block like any other, but the result changes when a letter is renamed to it", "%s도 다른 글자와 똑같은 블록인데, 다른 글자를 이 글자로 바꾸기만 해도 결과가 달라집니다"}
	OnlySomeLetters = Phrase{"all of A to Z are blocks, but only %s are treated alike", "A부터 Z까지 모두 블록인데, %s만 똑같이 처리합니다"}

	OnlyEqualSides = Phrase{"m and n are mixed up, so the result changes when they differ", "m과 n을 바꿔 써서, 둘이 다르면 결과가 달라집니다"}
	OnlySmall      = Phrase{"what works on a small board fails on a large one", "작은 보드에서는 되는 것이 큰 보드에서는 안 됩니다"}
	OnlySomeSizes  = Phrase{"the result depends on the size of the board", "보드의 크기에 따라 결과가 달라집니다"}
	TakesTooLong   = Phrase{"simpler boards end, but this one takes too long", "더 단순한 보드는 끝나는데, 이 보드는 너무 오래 걸립니다"}
)
