package words

// What check reports.
var (
	Passed         = Phrase{"Passed: right on %s (seed %d).", "통과: %s 모두 정답입니다 (seed %d)."}
	SlowestBoard   = Phrase{"The slowest board was %d × %d, and took %s.", "가장 오래 걸린 보드는 %d × %d 크기로, %s 걸렸습니다."}
	WrongAnswer    = Phrase{"Wrong answer: expected %d, got %s.", "오답: 기댓값은 %d, 결괏값은 %s입니다."}
	Crash          = Phrase{"Crash: expected %d, but the solution ended with %s.", "런타임 에러: 기댓값은 %d인데, 풀이가 중단되었습니다 (%s)."}
	CrashSince     = Phrase{"Crash: the right answer is %d. %s\n%s", "런타임 에러: 기댓값은 %d입니다. %s\n%s"}
	RanOutOfMemory = Phrase{"Crash: expected %d, but the solution ran out of memory.", "런타임 에러: 기댓값은 %d인데, 메모리가 부족해 풀이가 중단되었습니다."}
	NeverEnds      = Phrase{"Timeout: the solution never ends. Expected %d; it was stopped after %s.", "시간 초과: 풀이가 끝나지 않습니다(무한 루프). 기댓값은 %d이고, %s 뒤에 중단했습니다."}
	TooSlow        = Phrase{"Timeout: the solution is too slow. Expected %d, but there was no answer within %s.", "시간 초과: 풀이가 너무 느립니다. 기댓값은 %d인데, %s 안에 답이 나오지 않았습니다."}
	DidNotFinish   = Phrase{"Timeout: the solution did not finish within %[2]s. It may be slow, out of memory, or in an endless loop. Expected %[1]d.",
		"시간 초과: 풀이가 %[2]s 안에 끝나지 않았습니다. 느리거나, 메모리가 부족하거나, 무한 루프일 수 있습니다. 기댓값은 %[1]d입니다."}
	Flaky         = Phrase{"Flaky: one board got two different answers, %s and then %s. Expected %d.", "결과가 일정하지 않음: 같은 보드에서 한 번은 %s, 한 번은 %s입니다. 기댓값은 %d입니다."}
	ACrash        = Phrase{"a crash (%s)", "런타임 에러(%s)"}
	LookForMemory = Phrase{"Look for an array far larger than a board of 30 × 30 needs, or a list that grows for ever.", "30 × 30 보드에 비해 지나치게 큰 배열이나, 끝없이 늘어나는 리스트가 있는지 보세요."}
	LookForLuck   = Phrase{"Look for chance, the time of day, the order of a set, or memory that is never set.", "난수, 현재 시각, 집합의 순서, 초기화하지 않은 메모리를 살펴보세요."}
	LargeBoard    = Phrase{"The board is %d × %d, and has %s.", "보드는 %d × %d 크기이고, %s까지 이어집니다."}
	SeeTheRest    = Phrase{"To see every round, add -o report.html, or keep the board with --save for f4b explain.", "모든 라운드를 보려면 -o report.html을 붙이거나, --save로 보드를 저장해 f4b explain으로 보세요."}
	Printed       = Phrase{"On this board the solution printed:", "이 보드에서 풀이가 출력한 내용:"}
	Complained    = Phrase{"Its error output:", "에러 출력:"}
	LikelyCause   = Phrase{"Likely cause: %s", "유력한 원인: %s"}
	NoCause       = Phrase{"No known mistake fits. Print your board after each round, and compare it with the right one.", "알려진 실수 중에는 들어맞는 것이 없습니다. 라운드마다 보드를 출력해 올바른 보드와 비교해 보세요."}
	BlockChecked  = Phrase{"Several blocks of code have a solution. The one that was checked starts on %s.", "solution이 든 코드 블록이 여러 개 있습니다. %s에서 시작하는 블록을 검사했습니다."}
	Calling       = Phrase{"there is no solution, so %s is called", "solution 함수가 없어 %s 함수를 호출합니다"}

	Cell = Phrase{"cell %d", "%d번째 셀"}

	Placed   = Phrase{"%s: %s", "%s: %s"}
	Joined   = Phrase{"%s, %s", "%s, %s"}
	Verbatim = Phrase{"%s", "%s"}

	Preparing = Phrase{"Getting the solution ready", "풀이를 준비하는 중"}
	Checking  = Phrase{"Checking: %d of %d", "검사 중: %d / %d"}
	Shrinking = Phrase{"Found a counterexample; making it smaller", "반례를 찾았습니다. 더 작게 줄이는 중"}
)

// Warnings.
var (
	Warning       = Phrase{"Warning: %s", "경고: %s"}
	Slow          = Phrase{"a board of %d × %d took %s. The judge's machine may be slower, and gives about 10 s.", "%d × %d 보드에 %s 걸렸습니다. 채점 서버는 더 느릴 수 있고, 제한 시간은 10초 정도입니다."}
	MissingReturn = Phrase{"this function can end without returning a value, which may crash on the judge. Return one, or make it void.", "이 함수는 값을 반환하지 않고 끝날 수 있어, 채점 서버에서 런타임 에러가 날 수 있습니다. 값을 반환하거나 void로 바꾸세요."}
	OutOfBounds   = Phrase{"this reaches outside a vector, string or array. The judge may let it pass, crash, or give a wrong answer.", "vector, string이나 배열의 범위를 벗어납니다. 채점 서버에서는 그냥 넘어갈 수도, 런타임 에러나 오답이 날 수도 있습니다."}
	Uninitialized = Phrase{"a variable is read before it is set, so the judge may see another value.", "초기화하지 않은 변수를 읽고 있어, 채점 서버에서는 값이 다를 수 있습니다."}
)

// A table of several files, and --watch.
var (
	GroupTitle        = Phrase{"Friends 4 Block: results", "프렌즈4블록 검사 결과"}
	NameColumn        = Phrase{"name", "이름"}
	LanguageColumn    = Phrase{"language", "언어"}
	TimeOrCauseColumn = Phrase{"time, or cause", "실행 시간 또는 원인"}
	VerdictColumn     = Phrase{"verdict", "결과"}
	TimeColumn        = Phrase{"time", "실행 시간"}
	CauseColumn       = Phrase{"cause", "원인"}
	Verdicts          = map[string]Phrase{
		"pass": {"pass", "통과"}, "wrong-answer": {"wrong answer", "오답"}, "crash": {"crash", "런타임 에러"},
		"timeout": {"timeout", "시간 초과"}, "flaky": {"flaky", "일정하지 않음"}, "error": {"error", "실행 불가"},
		"skipped": {"not run", "실행 안 함"},
	}
	BriefNext         = Phrase{"next: %s", "다음: %s"}
	BriefEndless      = Phrase{"never ends", "무한 루프"}
	BriefUnfinished   = Phrase{"does not finish", "끝나지 않음"}
	BriefSlow         = Phrase{"too slow", "너무 느림"}
	BriefAnswer       = Phrase{"expected %d, got %s", "기댓값 %d, 결괏값 %s"}
	TableSum          = Phrase{"%d of %d passed.", "%[2]d개 중 %[1]d개 통과."}
	UnableSum         = Phrase{"Could not be run: %s.", "%s는 실행할 수 없었습니다."}
	NotRunSum         = Phrase{"Not run: %s.", "%s는 실행하지 않았습니다."}
	NameIt            = Phrase{"To check one anyway, name it.", "검사하려면 파일 이름을 직접 지정하세요."}
	NoSignOfThePuzzle = Phrase{"it takes a board, but may solve another problem", "보드를 받는 함수가 있지만, 다른 문제의 풀이일 수 있음"}
	OtherParameters   = Phrase{"its solution does not seem to take m, n and a board", "풀이 함수가 m, n, board를 받지 않는 것으로 보임"}
	SeeTheFaults      = Phrase{"For the counterexamples, add -o report.html, or check one file alone.", "반례를 보려면 -o report.html을 붙이거나, 파일 하나만 따로 검사하세요."}
	TimeKey           = Phrase{"A time is for two hard boards of 30 × 30, and × compares it with our quickest example in that language.",
		"실행 시간은 까다로운 30 × 30 보드 두 개로 쟀고, 괄호 안은 같은 언어의 가장 빠른 예시 풀이와 비교한 값입니다."}
	TimeAndRatio    = Phrase{"%s (%.1f×)", "%s (%.1f배)"}
	NothingToCheck  = Phrase{"There is no solution to this puzzle among these files.", "이 파일들 중에는 이 문제의 풀이가 없습니다."}
	NotThere        = Phrase{"skipped %s that cannot be found, as if deleted", "찾을 수 없는 %s는 삭제된 것으로 보고 건너뛰었습니다"}
	MoreAnnotations = Phrase{"There are %d more like these, which GitHub has no room for. The report of -o has every file.", "GitHub에 다 표시할 수 없어 %d개는 뺐습니다. -o로 만든 보고서에는 모든 파일이 나옵니다."}
	SectionsLeftOut = Phrase{"To stay within the size that GitHub shows, this leaves out the details of %s.", "GitHub에 표시할 수 있는 크기를 넘어, %s의 자세한 내용은 뺐습니다."}
	SkippedFiles    = Phrase{"skipped %s with no solution to this puzzle", "이 문제의 풀이가 아닌 %s는 건너뛰었습니다"}
	Files           = Noun{"1 file", Phrase{"%d files", "파일 %d개"}}
	NoneFound       = Phrase{"found no solution to this puzzle; name a file to check it anyway", "이 문제의 풀이를 찾지 못했습니다. 파일 이름을 직접 주면 그대로 검사합니다"}

	Watching    = Phrase{"watching %s: save it to check again, or press Ctrl-C to stop", "%s 파일을 지켜보는 중입니다. 저장하면 다시 검사하고, Ctrl-C를 누르면 끝납니다"}
	SavedAgain  = Phrase{"The file was saved.", "파일이 저장되었습니다."}
	StillFails  = Phrase{"That board still fails.", "아까 그 보드에서 여전히 틀립니다."}
	NextFailure = Phrase{"That board passes now; here is the next.", "아까 그 보드는 이제 통과합니다. 다음 반례입니다."}
	AllMended   = Phrase{"That board passes now, and so do the rest.", "아까 그 보드도, 나머지도 이제 모두 통과합니다."}
	NewFailure  = Phrase{"It passed before this change.", "이번 수정 전에는 통과했습니다."}
)
