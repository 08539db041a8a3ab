package words

// What f4b says of a crash where the language says nothing. The Korean keeps the
// English term that a learner will meet on the judge, and can search for.
var (
	SegmentationFault  = Phrase{"segmentation fault", "잘못된 메모리 접근, segmentation fault"}
	DivisionByZero     = Phrase{"division by zero", "0으로 나눔"}
	Aborted            = Phrase{"aborted", "강제 종료, aborted"}
	IllegalInstruction = Phrase{"illegal instruction", "잘못된 명령, illegal instruction"}
	Exited             = Phrase{"exit() was called", "exit() 호출"}
	OutOfMemory        = Phrase{"out of memory", "메모리 부족"}
	FailedAssertion    = Phrase{"out of bounds: %s", "범위를 벗어난 접근: %s"}
	IndexOutside       = Phrase{"index out of bounds", "인덱스가 범위를 벗어남"}
	NoReturnOrIndex    = Phrase{"a function without return, or an index out of bounds", "return이 없는 함수, 또는 범위를 벗어난 인덱스"}
)

// Why a statement at the top of a file was not run.
var (
	LeftOut       = Phrase{"%s (its statement was left out: %s)", "%s (이 이름을 정하는 문장은 실행하지 않았습니다: %s)"}
	CallsSolution = Phrase{"it calls the solution", "풀이를 호출하는 문장입니다"}
	DoesNotEnd    = Phrase{"it does not end", "끝나지 않는 문장입니다"}
	Awaits        = Phrase{"the solution needs a value from an await at the top level", "풀이에 필요한 값을 최상위 await로 구합니다"}
	Sleeps        = Phrase{"it sleeps", "sleep을 호출하는 문장입니다"}
)
