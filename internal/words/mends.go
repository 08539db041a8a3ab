package words

// Why a statement at the top of a file cannot be run.
var (
	LeftOut               = Phrase{"this statement was left out (%s).", "이 문장은 빼고 실행했습니다 (%s)."}
	StatementTakesTooLong = Phrase{"it does not finish within %s", "%s 안에 끝나지 않습니다"}
	StatementReadsInput   = Phrase{"it reads input that the judge does not give", "채점 서버가 주지 않는 입력을 읽습니다"}
	StatementAwaits       = Phrase{"f4b cannot wait for an await at the top level", "f4b는 최상위 await를 기다리지 못합니다"}
	StatementLacksAModule = Phrase{"the module %s is not to be had here", "%s 모듈은 여기서 쓸 수 없습니다"}
	StatementDoesMore     = Phrase{"it uses %s, which may do more than compute", "계산 이외의 일을 할 수도 있는 기능(%s)을 씁니다"}
)

// What gets a file past what stops it as it is written, and how the function does then.
var (
	UsePlainSpaces = Phrase{"The code has no-break or invisible spaces, as a web page gives. Replace them with plain ones.",
		"웹 페이지에서 복사할 때 생기는 특수 공백(보이지 않는 문자)이 있습니다. 보통 공백으로 바꾸세요."}
	AddIncludes   = Phrase{"Add what is missing at the top: %s.", "빠진 것을 맨 위에 추가하세요: %s."}
	DropStatement = Phrase{"The judge runs every statement outside the function too. Remove the one that fails.",
		"채점 서버는 함수 밖의 문장도 모두 실행합니다. 실패하는 문장을 지우세요."}
	DropUntried = Phrase{"Remove the statement that may do more than compute too, since f4b could not try it.",
		"계산 이외의 일을 할 수도 있는 문장은 f4b가 실행해 보지 못했으므로 함께 지우세요."}
	DropMain = Phrase{"The error is in code that the function does not use. The judge needs none of that, so remove it.",
		"에러는 풀이 함수가 쓰지 않는 코드에 있습니다. 채점에는 필요 없으니 지우세요."}
	TestChangesGlobals = Phrase{"A leftover test calls the function before the judge does, and changes what it starts from. Remove the test.",
		"남겨 둔 테스트가 채점보다 먼저 함수를 호출해, 함수가 쓰는 값을 바꿔 놓습니다. 이 테스트를 지우세요."}

	ChangeIsOn      = Phrase{"The change is on %s.", "고칠 곳은 %s입니다."}
	RightApart      = Phrase{"Apart from that, your function is right: it passes all %s boards.", "그것만 빼면 함수는 맞습니다. 보드 %s개를 모두 통과합니다."}
	WrongApart      = Phrase{"After that change it still fails, on solution(%s). %s", "그렇게 고친 뒤에도 solution(%s)에서 실패합니다. %s"}
	WrongApartLarge = Phrase{"After that change it still fails, on a board of %d × %d. %s", "그렇게 고친 뒤에도 %d × %d 보드에서 실패합니다. %s"}
	UnknownApart    = Phrase{"f4b cannot tell whether the function is right apart from that: %s", "그것 말고는 함수가 맞는지 확인하지 못했습니다: %s"}
	BriefRightApart = Phrase{"right but for this: %s", "이것만 빼면 정답: %s"}
	TestFailsToo    = Phrase{"this leftover test stops the file as it loads (%s), so the function was checked without it.",
		"남겨 둔 이 테스트에서 파일 실행이 멈추므로 (%s), 테스트를 빼고 함수를 검사했습니다."}
)

// What a right solution has for an IDE, and must lose before it is submitted.
var (
	ToSubmit      = Phrase{"To submit it:", "제출하려면:"}
	Rename        = Phrase{"rename %s to %s.", "%s의 이름을 바꾸세요. 채점 서버가 찾는 이름은 %s입니다."}
	MoveToTheTop  = Phrase{"make it a plain function at the top level of the file: %s", "파일 맨 바깥의 보통 함수로 만드세요: %s"}
	WrapTheScript = Phrase{"this script was checked as the body of a function. The judge needs that function: put the code inside “%s”, drop what sets m, n and board, and return the answer instead of printing it.",
		"이 스크립트는 함수의 본문으로 보고 검사했습니다. 채점 서버에는 함수가 필요합니다. 코드를 “%s” 안에 넣고, m, n, board를 정하는 줄은 지우고, 답은 출력하지 말고 return 하세요."}
	MoveToClass = Phrase{"make it a method of a class Solution, at the top level of the file.", "파일 맨 바깥에 있는 Solution 클래스의 메서드로 만드세요."}
	MakePublic  = Phrase{"make the method public.", "메서드를 public으로 바꾸세요."}
	DropPublic  = Phrase{"remove public from this class, since the judge names the file Solution.java.", "채점 서버의 파일 이름은 Solution.java이므로, 이 클래스의 public을 지우세요."}
	DropPackage = Phrase{"remove the package line.", "package 줄을 지우세요."}
	DropLibrary = Phrase{"remove this import and what uses it. The judge has only the standard library.", "이 import와, 이것을 쓰는 코드를 지우세요. 채점 서버에는 표준 라이브러리만 있습니다."}
	DropImport  = Phrase{"remove this import.", "이 import를 지우세요."}
	DropHeader  = Phrase{"remove this #include, which belongs to Visual Studio or Windows.", "Visual Studio나 Windows 전용인 이 #include를 지우세요."}
	DropTests   = Phrase{"remove this test, which needs a test runner.", "테스트 도구가 있어야 실행되는 이 테스트를 지우세요."}
	DropInput   = Phrase{"remove this reading of input, and what uses it. The judge passes m, n and the board to the function.",
		"입력을 읽는 이 문장과, 그 값을 쓰는 문장을 지우세요. 채점 서버는 m, n, board를 함수의 인자로 줍니다."}
	DropPrint = Phrase{"remove this print. The solution prints over %d KB for one board, and too much output fails a submission.",
		"이 출력문을 지우세요. 보드 하나에 %d KB 넘게 출력하는데, 출력이 너무 많으면 ‘출력 크기 초과’로 실패합니다."}
	PasteOwnFile = Phrase{"paste in the code of the file that this brings in. The judge takes one file.", "이 줄이 불러오는 파일의 코드를 여기에 붙여 넣으세요. 채점 서버는 파일 하나만 받습니다."}
	PasteFile    = Phrase{"paste in the code of %s. The judge takes one file.", "%s의 코드를 이 파일에 붙여 넣으세요. 채점 서버는 파일 하나만 받습니다."}
)
