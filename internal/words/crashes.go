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

// Why a statement at the top of a file cannot be run.
var (
	LeftOut               = Phrase{"this statement was left out (%s).", "이 문장은 빼고 실행했습니다 (%s)."}
	StatementTakesTooLong = Phrase{"it does not finish within %s", "%s 안에 끝나지 않습니다"}
	StatementReadsInput   = Phrase{"it reads input that the judge does not give", "채점 서버가 주지 않는 입력을 읽습니다"}
	StatementAwaits       = Phrase{"f4b cannot wait for an await at the top level", "f4b는 최상위 await를 기다리지 못합니다"}
	StatementLacksAModule = Phrase{"the module %s is not to be had here", "%s 모듈은 여기서 쓸 수 없습니다"}
	StatementDoesMore     = Phrase{"it uses %s, which may do more than compute", "계산 이외의 일을 할 수도 있는 기능(%s)을 씁니다"}
)
