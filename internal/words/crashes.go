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
