package words

// What is said of frames. It goes into pictures: after adding any Hangul, run tools/font.sh.
var (
	Cells = Noun{"1 cell", Phrase{"%d cells", "%d칸"}}

	RoundAndStep    = Phrase{"Round %d, step %d", "%d라운드 %d단계"}
	EndOfRound      = Phrase{"End of round %d", "%d라운드 끝"}
	PastRound       = Phrase{"After round %d", "%d라운드가 끝난 뒤"}
	StepAndLine     = Phrase{"%s · %s", "%s · %s"}
	YourBoard       = Phrase{"yours (%s)", "내 보드 (%s)"}
	YourCopy        = Phrase{"your copy (%s)", "내 복사본 (%s)"}
	YourNewGrid     = Phrase{"your new grid (%s)", "새로 만든 보드 (%s)"}
	YoursAtEnd      = Phrase{"yours, at the end", "내 보드 (끝)"}
	BoardOfANewCall = Phrase{"the new call's (%s)", "새 호출의 보드 (%s)"}
	InFunction      = Phrase{"%s in %s()", "%[2]s()의 %[1]s"}
	RightAtStart    = Phrase{"right, at the start", "올바른 보드 (시작)"}
	RightAfter      = Phrase{"right, after round %d", "올바른 보드 (%d라운드 후)"}
	RightAtEnd      = Phrase{"right, at the end", "올바른 보드 (끝)"}
	ListOf          = Phrase{"%s (%d): %s", "%s (%d개): %s"}
	EmptyList       = Phrase{"%s is empty", "%s: 비어 있음"}

	// A report says these too.
	AtLine  = Phrase{"line %d", "%d번째 줄"}
	InCell  = Phrase{"cell %d, line %d", "%d번째 셀의 %d번째 줄"}
	InFile  = Phrase{"%s, line %d", "%s %d번째 줄"}
	Nothing = Phrase{"nothing", "빈 값"}

	// What a line has done.
	CellChanges  = Phrase{"Row %d, column %d goes from %s to %s.", "%d행 %d열이 바뀝니다: %s → %s."}
	CellsChange  = Phrase{"%d cells change.", "%d칸이 바뀝니다."}
	InGrid       = Phrase{"%s: %s", "%s: %s"}
	GridDiffers  = Phrase{"%s now differs from %s in %s.", "%s의 내용이 이제 %s의 내용과 %s 다릅니다."}
	NoValue      = Phrase{"nothing", "빈칸"}
	FlagsGained  = Phrase{"%s gains %s.", "%s에 %s이 추가됩니다."}
	FlagsLost    = Phrase{"%s loses %s.", "%s에서 %s이 빠집니다."}
	FlagsAnew    = Phrase{"%s is made anew, and lacks %s that the old one had.", "%s 값을 새로 만듭니다. 이전의 %s은 들어 있지 않습니다."}
	ListChanges  = Phrase{"The length of %s goes from %d to %d.", "%s의 길이가 바뀝니다: %d → %d."}
	CountChanges = Phrase{"%s goes from %d to %d.", "%s 값이 바뀝니다: %d → %d."}
	FlagsLeft    = Phrase{"%s still has cells from an earlier round.", "%s에 이전 라운드에서 표시한 칸이 남아 있습니다."}
	BackToBoard  = Phrase{"It was a copy that changed. This is what %s has.", "방금까지 바뀐 것은 복사본입니다. %s의 내용은 이렇습니다."}
	Sentences    = Phrase{"%s %s", "%s %s"}

	// What a line has given to a call.
	NewCallDiffers  = Phrase{"The new call has its own %s, which differs in %s.", "새 호출은 %s 값을 따로 받습니다. %s이 다릅니다."}
	CountOfANewCall = Phrase{"In the new call, %s is %d.", "새 호출의 %s 값은 %d입니다."}

	// How a round ends.
	RoundEnds    = Phrase{"The round ends.", "라운드가 끝납니다."}
	RoundIsRight = Phrase{"The round ends with every block in its right place.", "모든 블록이 올바른 자리에 놓인 채로 라운드가 끝납니다."}
	RoundIsWrong = Phrase{"The round ends with %s wrong.", "%s이 틀린 채로 라운드가 끝납니다."}

	// How a solution's frames end.
	TheEnd     = Phrase{"The end", "끝"}
	ACrashEnds = Phrase{"A crash", "런타임 에러"}
	LastShown  = Phrase{"The last step shown", "보여 줄 수 있는 마지막 단계"}
	ItReturns  = Phrase{"It returns %s, and the right answer is %d.", "반환한 값은 %s, 정답은 %d입니다."}
	ItCrashes  = Phrase{"It crashes here: %s", "여기서 에러가 납니다: %s"}
	RunGoesOn  = Phrase{"The run goes on from here, but it is too long to show whole.", "이 뒤에도 계속 실행되지만, 너무 길어 전부 보여 줄 수 없습니다."}

	// The key to a picture.
	KeySquare   = Phrase{"a square", "같은 블록 2×2"}
	KeyMarked   = Phrase{"marked", "표시한 블록"}
	KeyRead     = Phrase{"just read", "방금 읽은 칸"}
	KeyWritten  = Phrase{"just written", "방금 쓴 칸"}
	KeyFlagged  = Phrase{"in %s", "%s에 든 칸"}
	KeyLeftOver = Phrase{"in %s since an earlier round", "이전 라운드부터 %s에 남은 칸"}
	KeyWrong    = Phrase{"wrong", "틀린 칸"}
)

// What stands beside frames, in a post, a page or a terminal.
var (
	ShownUntil = Phrase{
		"This run is too long to show whole. It is shown as far as round %d; a smaller board may fit.",
		"실행이 너무 길어 전부 보여 줄 수 없습니다. %d라운드까지만 보여 줍니다. 더 작은 보드로 해 보세요."}
	NeverEndsShown = Phrase{
		"This run does not end in time, so only its start is shown.",
		"실행이 제한 시간 안에 끝나지 않아 앞부분만 보여 줍니다."}
	NotCompared = Phrase{
		"This solution's board could not be matched to the rounds. So the one shown may differ from the right board without being wrong.",
		"이 풀이의 보드는 라운드별로 맞춰 볼 수 없습니다. 그래서 여기 보이는 보드가 올바른 보드와 달라도 틀린 것이 아닐 수 있습니다."}
	CannotStep = Phrase{"this solution cannot be stepped through: %s", "이 풀이는 한 단계씩 따라갈 수 없습니다: %s"}
)
