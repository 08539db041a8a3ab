package words

// Toolchains, and how to get them.
var (
	NotInstalled = Phrase{"%s is not installed (looked for %s on the PATH): %s", "설치가 필요합니다: %s (PATH에서 찾아본 이름: %s). %s"}
	OrLater      = Phrase{"%s or later", "%s 이상"}
	CompilerOf   = Phrase{"%s's compiler", "%s 컴파일러"}
	CompilerName = Phrase{"A C++ compiler", "C++ 컴파일러"}
	JDKName      = Phrase{"A Java JDK, version 11 or later,", "Java JDK 11 이상"}
	GetFrom      = Phrase{"get it from %s", "%s 에서 받으세요"}
	GetCompiler  = Phrase{"on macOS run xcode-select --install, on Windows install https://www.msys2.org/ and run pacman -S mingw-w64-ucrt-x86_64-gcc in it, on Linux install g++",
		"macOS에서는 xcode-select --install을 실행하고, Windows에서는 https://www.msys2.org/ 를 설치한 뒤 그 창에서 pacman -S mingw-w64-ucrt-x86_64-gcc를 실행하고, Linux에서는 g++를 설치하세요"}
	OnlyVisualStudio = Phrase{"f4b cannot use Visual Studio's compiler, and needs g++ or clang++: %s",
		"f4b는 Visual Studio의 컴파일러를 쓸 수 없고, g++나 clang++가 필요합니다. %s"}
	NoSuchCompiler = Phrase{"CXX is %s, but there is no such program: mend it, or unset it", "CXX 환경 변수에 적힌 프로그램(%s)이 없습니다. 값을 고치거나 지우세요"}
	CompilerTooOld = Phrase{"%s is too old for this code or for C++20, which the judge has, so the fault may not be in your code. Get a newer compiler: %s",
		"컴파일러(%s)가 오래되어 이 코드나 채점 서버의 C++20을 다 지원하지 못하므로, 코드의 잘못이 아닐 수 있습니다. 새 컴파일러가 필요합니다. %s"}
	CompilerBroken = Phrase{"%s cannot build even a small program of ours. Install a compiler anew: %s",
		"컴파일러(%s)가 아주 간단한 프로그램도 만들지 못합니다. 다시 설치해야 합니다. %s"}
	ToolchainTooOld = Phrase{"%s: the %s here is too old for what this code uses, so the fault may not be in your code (%s)",
		"%s: 이 컴퓨터의 %s 버전이 낮아 코드가 쓰는 기능이 없으므로, 코드의 잘못이 아닐 수 있습니다 (%s)"}
	GetANewer = Phrase{"For a newer one, %s", "새 버전은 %s"}
	ItSaid    = Phrase{"It said:\n%s", "컴파일러의 메시지:\n%s"}
)

// Why a solution cannot be run.
var (
	UnknownLanguage  = Phrase{"%s: cannot tell its language", "%s: 어떤 언어인지 알 수 없습니다"}
	NoDriver         = Phrase{"%s: f4b cannot run %s", "%s: f4b는 %s 코드를 실행하지 못합니다"}
	SourceTooLarge   = Phrase{"%s: a solution may be at most %d MB", "%s: 풀이는 %d MB를 넘을 수 없습니다"}
	IsEmpty          = Phrase{"%s is empty", "%s 파일이 비어 있습니다"}
	StartFromThis    = Phrase{"Start from the judge's skeleton, and check it again after each step:\n\n%s", "채점 서버의 기본 코드에서 시작해, 한 단계 쓸 때마다 다시 검사해 보세요:\n\n%s"}
	NoCode           = Phrase{"%s has no block of code with a solution in it", "%s에 풀이가 든 코드 블록이 없습니다"}
	BadNotebook      = Phrase{"%s is not a notebook that can be read: %v", "%s: 노트북을 읽을 수 없습니다: %v"}
	NotCompiled      = Phrase{"%s does not compile:\n%s", "%s 컴파일 에러:\n%s"}
	NotCompiledSince = Phrase{"%s does not compile:\n%s\n\n%s", "%s 컴파일 에러:\n%s\n\n%s"}
	NotUTF8          = Phrase{"%s is not in UTF-8: save the file as UTF-8", "%s의 인코딩이 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요"}
	WithANote        = Phrase{"%s\n%s", "%s\n%s"}
	NotCode          = Phrase{"%s, %s: %.60q is not code", "%s %s: 코드가 아닌 글이 있습니다 (%.60q)"}
	PasteOnlyCode    = Phrase{"Paste only the code, without the text around it", "앞뒤의 글은 빼고 코드만 붙여 넣으세요"}
	NotLoaded        = Phrase{"%s could not be loaded: %s", "%s 파일을 불러오지 못했습니다: %s"}
	OurFailure       = Phrase{"%s: f4b could not run this code. That is a failure of f4b, and says nothing against your solution",
		"%s: f4b가 이 코드를 실행하지 못했습니다. f4b의 문제이며, 풀이가 틀렸다는 뜻이 아닙니다"}
	ReportIt       = Phrase{"For a bug report:\n%s", "버그 신고에 쓸 내용:\n%s"}
	CannotBeCalled = Phrase{"%s: %s cannot be called as the judge calls it:\n\n    %s", "%s: %s 함수를 채점 서버와 같은 방식으로 호출할 수 없습니다. 아래 형태여야 합니다:\n\n    %s"}
	NoObject       = Phrase{"%s: f4b cannot make an object of the class %s. Give it a constructor without parameters, as the judge wants too",
		"%s: %s 클래스의 객체를 만들 수 없습니다. 채점 서버에서도 매개변수가 없는 생성자가 필요합니다"}
	IsInside = Phrase{"%s, %s: %s is inside %s, where the judge cannot call it. Move it out, to the top level of the file",
		"%s %s: %s 함수가 %s 안에 있어 채점 서버가 호출할 수 없습니다. 파일의 맨 바깥으로 꺼내세요"}
	CopyNotRun = Phrase{"%s: f4b could run only a changed copy of this code, and a copy must not touch files, processes or the network (%s)",
		"%s: 이 코드는 고친 사본으로만 실행할 수 있는데, 사본은 파일, 프로세스, 네트워크를 건드리면 안 됩니다 (%s)"}
	NotStarted         = Phrase{"the solution did not start within %s", "풀이가 %s 안에 시작되지 않았습니다"}
	NotFinished        = Phrase{"%s did not finish within %s", "%s 실행이 %s 안에 끝나지 않았습니다"}
	CommandNotRun      = Phrase{"the command could not be run (%v):\n%s", "명령을 실행하지 못했습니다 (%v):\n%s"}
	NoSuchFunction     = Phrase{"%s has no function %s", "%s에 %s 함수가 없습니다"}
	NoFunction         = Phrase{"%s has no function solution(m, n, board)", "%s에 solution(m, n, board) 함수가 없습니다"}
	NotThreeParameters = Phrase{"%s: %s must take three parameters, m, n and the board:\n\n    %s", "%s: %s 함수는 매개변수로 m, n, board 세 개를 받아야 합니다:\n\n    %s"}
	MakeAFunction      = Phrase{"If it is a script, move its code into this function, drop the lines that set or read m, n and board, and return the answer instead of printing it:\n\n    %s",
		"스크립트라면 코드를 아래 함수 안으로 옮기고, m, n, board를 정하거나 입력받는 줄은 지우고, 답은 출력하지 말고 return 하세요:\n\n    %s"}
	SeveralFunctions   = Phrase{"%s has several functions that could be the solution: %s", "%s에 풀이일 수 있는 함수가 여러 개 있습니다: %s"}
	ModuleNotInstalled = Phrase{"%s, %s: the module %s is not installed", "%s %s: %s 모듈이 설치되어 있지 않습니다"}
	InstallModule      = Phrase{"Install it with \"%s\", or do without it",
		"\"%s\" 명령으로 설치하거나, 이 모듈 없이 풀어 보세요"}
)
