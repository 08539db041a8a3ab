package words

// What check reports.
var (
	Passed      = Phrase{"Passed: right on %s (seed %d).", "통과: %s 모두 정답입니다 (seed %d)."}
	WrongAnswer = Phrase{"Wrong answer: expected %d, got %s.", "오답: 기댓값은 %d, 결괏값은 %s입니다."}
	Crash       = Phrase{"Crash: expected %d, but the solution ended with %s.", "런타임 에러: 기댓값은 %d인데, 풀이가 중단되었습니다 (%s)."}
	Timeout     = Phrase{"Timeout: expected %d, but there was no answer within %v.", "시간 초과: 기댓값은 %d인데, %v 안에 답이 나오지 않았습니다."}
	Nothing     = Phrase{"nothing", "빈 값"}
	OnlySlow    = Phrase{"If the solution is only slow, raise --timeout.", "풀이가 느릴 뿐이라면 --timeout을 늘려 보세요."}
	TooDeep     = Phrase{"The cascade has %d rounds: keep the board with --save, and see them with f4b explain.",
		"연쇄가 %d라운드나 됩니다. --save로 보드를 저장한 뒤 f4b explain으로 보세요."}
	Printed     = Phrase{"On this board the solution printed:", "이 보드에서 풀이가 출력한 내용:"}
	Complained  = Phrase{"Its error output:", "에러 출력:"}
	LikelyCause = Phrase{"Likely cause: %s", "유력한 원인: %s"}
	NoCause     = Phrase{"No known mistake fits. Compare your board with the right one after each round.",
		"알려진 실수 중에는 들어맞는 것이 없습니다. 라운드마다 자신의 보드를 올바른 보드와 비교해 보세요."}
	Unconfirmed = Phrase{"%s failed once, but passed in a new process: look for chance, time or unset memory",
		"%s에서 한 번 틀렸지만 새 프로세스에서는 맞았습니다. 난수, 시간, 초기화하지 않은 메모리를 살펴보세요"}

	Preparing = Phrase{"Getting the solution ready", "풀이를 준비하는 중"}
	Checking  = Phrase{"Checking: %d of %d", "검사 중: %d / %d"}
	Shrinking = Phrase{"Found a counterexample; making it smaller", "반례를 찾았습니다. 더 작게 줄이는 중"}
)

// The sorts of board.
var (
	OwnBoards    = Phrase{"from --cases", "--cases의 보드"}
	SampleBoards = Phrase{"the puzzle's samples", "문제의 예제"}
	TinyBoards   = Phrase{"tiny", "아주 작은 보드"}
	LetterBoards = Phrase{"one letter as a square", "글자 하나로 된 2×2"}
	ThinBoards   = Phrase{"thin", "좁고 긴 보드"}
	WideBoards   = Phrase{"wide", "넓고 낮은 보드"}
	LargeBoards  = Phrase{"large, up to 30 × 30", "큰 보드, 최대 30 × 30"}
	DeepBoards   = Phrase{"deep cascades", "연쇄가 긴 보드"}
	RandomBoards = Phrase{"random, of few kinds", "종류가 적은 무작위 보드"}
)

// The evidence for a diagnosis.
var (
	ModelFits = Phrase{"A model with this mistake gave your answer on all %d boards compared.",
		"이 실수를 넣은 모델이, 비교한 보드 %d개 모두에서 풀이와 같은 결과를 냈습니다."}
	RenamingCures = Phrase{"The boards that fail pass when %c is renamed.",
		"틀린 보드에서 %c만 다른 글자로 바꾸면 정답이 나옵니다."}
	MarkersMatch = Phrase{"The solution never ends once a block goes, nor on a 2×2 of its own mark for an empty cell.",
		"블록이 하나라도 지워지면 풀이가 끝나지 않고, 풀이의 빈칸 표시로 채운 2×2에서도 끝나지 않습니다."}
	SquaresPass = Phrase{"All %d boards with m = n passed, among them this one padded to that shape.",
		"m = n인 보드 %d개는 모두 정답이었고, 이 보드도 그 모양으로 채우면 정답이 나옵니다."}
	SmallBoardsPass = Phrase{"All %d boards up to %d a side passed, but a simple cascade fails at 30 × 30.",
		"한 변이 %[2]d 이하인 보드 %[1]d개는 모두 정답이었지만, 단순한 연쇄도 30 × 30에서는 틀립니다."}
)
