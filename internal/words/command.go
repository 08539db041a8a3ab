package words

// The commands' help.
var (
	RootShort = Phrase{"Solve, explain and check Kakao's Friends 4 Block puzzle", "카카오 프렌즈4블록 문제를 풀고, 과정을 보여 주고, 풀이를 검사합니다"}
	RootLong  = Phrase{`f4b works on Kakao's Friends 4 Block puzzle (프렌즈4블록, Programmers 17679).
Every 2×2 square of one letter vanishes, blocks fall, and this repeats.
The answer is the number of blocks removed.`, `f4b는 카카오 프렌즈4블록(프로그래머스 17679) 문제를 위한 도구입니다.
같은 글자로 된 2×2가 사라지고 블록이 떨어지기를 반복할 때,
지워진 블록의 수가 답입니다.`}
	SolveShort = Phrase{"Print the number of blocks removed", "지워지는 블록의 수를 출력합니다"}
	SolveLong  = Phrase{`Solve prints the answer for each board, one to a line.

A board may be a grid, a list as code, JSON or Programmers shows it, or what your
code printed. It comes from the arguments, from files, or else from stdin.`, `보드마다 답을 한 줄씩 출력합니다.

보드는 격자, 코드·JSON·프로그래머스에서 복사한 리스트, 디버깅하며 출력한 내용
모두 됩니다. 인자나 파일로 주고, 아무것도 주지 않으면 표준 입력에서 읽습니다.`}
	ExplainShort = Phrase{"Show the cascade round by round", "라운드별 과정을 보여 줍니다"}
	ExplainLong  = Phrase{`Explain shows each round of a board's cascade: in the terminal, as a page or as
pictures. It reads boards as solve does, and draws up to %d × %[1]d.

With --algorithm, or with --solution and --steps, it shows a program at work,
one step at a time, on a board of up to %[2]d × %[2]d.`, `보드의 라운드별 과정을 터미널, 웹 페이지, 그림으로 보여 줍니다.
보드는 solve와 같은 방식으로 읽고, %d × %[1]d까지 그립니다.

--algorithm을 주거나 --solution과 --steps를 함께 주면, 프로그램이 블록을 옮기는
모습을 한 단계씩 보여 줍니다. 이때 보드는 %[2]d × %[2]d까지입니다.`}
	CheckShort = Phrase{"Find where a solution goes wrong", "풀이의 반례와 틀린 곳을 찾습니다"}
	CheckLong  = Phrase{`Check runs a solution on many boards. If one fails, it finds the smallest board
that fails too, and shows the first wrong round. Then it tries small changes
until the solution passes, and tells you the line. It never writes to your file.

A FILE is as written for Programmers, and ends in one of
  %s
A FOLDER is searched for solutions to this puzzle, and - reads a paste.
The code runs with your own rights: check is no sandbox.

The exit code is 0 for a pass, 1 for a fault, and 2 if it could not be run.`, `풀이를 여러 보드에서 실행합니다. 틀리면 가장 작은 반례를 찾고,
처음으로 틀린 라운드를 보여 줍니다. 이어서 풀이가 통과할 때까지 코드를 조금씩
바꿔 보고, 잘못된 줄을 알려 줍니다. 내 파일은 바꾸지 않습니다.

FILE은 프로그래머스에 내던 그대로 주면 됩니다. 지원하는 확장자:
  %s
FOLDER를 주면 이 문제의 풀이만 골라 검사하고, -를 주면 붙여 넣은 코드를 읽습니다.
코드는 내 컴퓨터에서 그대로 실행되니, 믿을 수 있는 코드만 검사하세요.

종료 코드는 통과하면 0, 틀리면 1, 실행하지 못하면 2입니다.`}
	GenShort = Phrase{"Print boards for your own tests", "테스트용 보드를 만듭니다"}
	GenLong  = Phrase{"Gen prints random boards, the deepest cascade, or a short set that breaks most\nwrong solutions. A seed gives the same boards on every system.",
		"무작위 보드, 연쇄가 가장 긴 보드, 또는 웬만한 오답을 잡아내는 반례 모음을\n출력합니다. seed가 같으면 어디서나 같은 보드가 나옵니다."}
	HelpShort       = Phrase{"Show help on a command", "명령의 도움말을 보여 줍니다"}
	CompletionShort = Phrase{"Print a script that completes commands in your shell", "셸 자동 완성 스크립트를 출력합니다"}

	UsageHeading    = Phrase{"Usage:", "사용법:"}
	ExamplesHeading = Phrase{"Examples:", "예:"}
	CommandsHeading = Phrase{"Commands:", "명령:"}
	FlagsHeading    = Phrase{"Flags:", "옵션:"}
	MoreHelp        = Phrase{"Run f4b COMMAND --help for more on a command.", "명령별 설명은 f4b COMMAND --help로 볼 수 있습니다."}
	ByDefault       = Phrase{"(default %s)", "(기본값 %s)"}
)

// The flags' help.
var (
	HelpFlag      = Phrase{"show this help", "이 도움말을 보여 줍니다"}
	VersionFlag   = Phrase{"show the version", "버전을 보여 줍니다"}
	LocaleFlag    = Phrase{"language, if not the system's", "시스템 언어 대신 쓸 언어"}
	EmptyFlag     = Phrase{"read `TEXT` as an empty cell", "`TEXT`를 빈칸으로 읽습니다"}
	SolveJSONFlag = Phrase{`print {"removed":15,"rounds":2} for each board`, `보드마다 {"removed":15,"rounds":2} 꼴로 출력합니다`}
	AlgorithmFlag = Phrase{"how to solve", "풀이 방법"}
	StepsJSONFlag = Phrase{"print the steps, one object for each board", "보드마다 과정을 JSON 객체 하나로 출력합니다"}
	PlayFlag      = Phrase{"animate in the terminal", "터미널에서 재생합니다"}
	PictureFlag   = Phrase{"write a .html, .gif, .png, .svg or .md `FILE`", ".html, .gif, .png, .svg, .md `FILE`로 저장합니다"}
	SolutionFlag  = Phrase{"show the board of the solution in `FILE` beside the right one", "`FILE`에 든 풀이의 보드를 올바른 보드와 나란히 보여 줍니다"}
	StepsFlag     = Phrase{"with --solution, show each line that changes its board, marks or count", "--solution의 풀이에서 보드, 표시, 개수를 바꾸는 줄을 하나씩 보여 줍니다"}
	LessonFlag    = Phrase{"show a classic algorithm at work", "대표적인 알고리즘의 동작을 보여 줍니다"}
	LangFlag      = Phrase{"the solution's `LANGUAGE`: %s", "풀이의 언어(`LANGUAGE`): %s"}
	CodeLangFlag  = Phrase{"the `LANGUAGE` of an algorithm's code: %s (the first by default);\nor of the solution: %s", "알고리즘 코드의 언어(`LANGUAGE`): %s (기본값은 첫 번째).\n또는 풀이의 언어: %s"}
	AllStepsFlag  = Phrase{"give a post or a GIF every step, and not only the key ones", "글(.md)과 GIF에 핵심 장면만이 아니라 모든 단계를 넣습니다"}
	FuncFlag      = Phrase{"call the function of this `NAME`", "이름이 `NAME`인 함수를 호출합니다"}
	ExecFlag      = Phrase{"run a `COMMAND` that reads \"m n\" and the rows, and prints the answer", "\"m n\"과 각 행을 읽고 답을 출력하는 `COMMAND`를 검사합니다"}
	BoardsFlag    = Phrase{"try `N` boards, however long that takes (default: 1000, fewer if slow)", "오래 걸려도 보드 `N`개를 모두 검사합니다 (기본값 1000, 느리면 줄임)"}
	SeedFlag      = Phrase{"choose other boards", "값을 바꾸면 다른 보드가 나옵니다"}
	TimeoutFlag   = Phrase{"time for one board, such as 5 or 500ms (default: 1 to 10 s, by size)", "보드 하나의 제한 시간. 예: 5, 500ms (기본값은 크기에 따라 1~10초)"}
	CasesFlag     = Phrase{"try the boards in `FILE` first", "`FILE`의 보드부터 검사합니다"}
	SaveFlag      = Phrase{"write the counterexample to `FILE`", "반례를 `FILE`에 저장합니다"}
	ReportFlag    = Phrase{"write the report to a .html or .md `FILE` too", "결과를 .html이나 .md `FILE`로도 저장합니다"}
	GitHubFlag    = Phrase{"github takes a pull request's changed files, and prints annotations", "github: 풀 리퀘스트에서 바뀐 파일을 받아 어노테이션을 출력합니다"}
	CheckJSONFlag = Phrase{"print the result as JSON", "결과를 JSON으로 출력합니다"}
	DiffFlag      = Phrase{"show the change with which the solution passes", "풀이가 통과하도록 고친 내용을 보여 줍니다"}
	NoFixFlag     = Phrase{"do not search for that change", "고칠 곳을 찾지 않습니다"}
	WatchFlag     = Phrase{"check again each time that the file is saved", "파일을 저장할 때마다 다시 검사합니다"}
	RowsFlag      = Phrase{"rows, from 1 to %d", "행의 수, 1~%d"}
	ColsFlag      = Phrase{"columns, from 1 to %d", "열의 수, 1~%d"}
	KindsFlag     = Phrase{"letters to draw from, starting at A", "A부터 시작해 쓸 글자의 수"}
	CountFlag     = Phrase{"boards to print", "출력할 보드의 수"}
	DeepFlag      = Phrase{"print the deepest cascade, which takes no seed or kinds", "연쇄가 가장 긴 보드를 출력합니다 (seed, kinds와 무관)"}
	TrickyFlag    = Phrase{"print a short set of boards that break most wrong solutions", "웬만한 오답을 잡아내는 반례 모음을 출력합니다"}
	AnswersFlag   = Phrase{"print each board's answer after it", "보드 뒤에 답도 출력합니다"}
	FormatFlag    = Phrase{"how to print a board", "보드의 출력 형식"}
)

// Mistakes on the command line.
var (
	SeeHelp           = Phrase{"%s; see %s --help", "%s. %s --help를 참고하세요"}
	UnknownCommand    = Phrase{"unknown command %q", "%q 명령은 없습니다"}
	DidYouMean        = Phrase{"%s (did you mean %s?)", "%s (혹시 %s인가요?)"}
	UnknownFlag       = Phrase{"unknown flag %s", "%s 옵션은 없습니다"}
	FlagNeedsValue    = Phrase{"%s needs a value", "%s 옵션에는 값이 필요합니다"}
	BadFlagValue      = Phrase{"%s cannot be %q: %s", "%s 옵션에 %q 값은 쓸 수 없습니다: %s"}
	WantNumber        = Phrase{"give a whole number", "정수를 주세요"}
	WantNoValue       = Phrase{"it takes no value", "값 없이 쓰는 옵션입니다"}
	WantChoice        = Phrase{"choose from %s", "%s 중에서 고르세요"}
	WantTime          = Phrase{"give a time above 0 and up to a day, such as 5 or 500ms", "5나 500ms처럼 0보다 크고 하루 이하인 시간을 주세요"}
	OutOfRange        = Phrase{"--%s must be from %d to %d, not %d", "--%s 값은 %d부터 %d까지여야 하는데 %d입니다"}
	NotTogether       = Phrase{"--%s and --%s do not go together", "--%s 옵션과 --%s 옵션은 함께 쓸 수 없습니다"}
	NoArguments       = Phrase{"%q is not expected here", "%q 인자는 여기에 쓸 수 없습니다"}
	WantSolution      = Phrase{"give one solution file or more, a folder, - to paste, or --exec with a command", "검사할 풀이 파일이나 폴더를 적어 주세요. 코드를 붙여 넣으려면 -를, 다른 프로그램을 검사하려면 --exec을 쓰세요"}
	WantOneFile       = Phrase{"--%s takes one solution file", "--%s 옵션은 풀이 파일 하나에만 쓸 수 있습니다"}
	WantExtension     = Phrase{"-o %q: the name must end in %s", "-o %q: 파일 이름은 %s 중 하나로 끝나야 합니다"}
	WantPage          = Phrase{"-o %q: the name must end in .html", "-o %q: 파일 이름은 .html로 끝나야 합니다"}
	StepsOfWhat       = Phrase{"--steps needs --solution with your file, or --algorithm", "--steps는 --solution(풀이 파일)이나 --algorithm과 함께 써야 합니다"}
	PlayNeedsSteps    = Phrase{"to play a solution, give --steps too", "풀이를 재생하려면 --steps도 함께 주세요"}
	PicturesNeedSteps = Phrase{"For pictures of a solution, give --steps too", "풀이를 그림으로 저장하려면 --steps도 함께 주세요"}
	WantOneBoard      = Phrase{"-o and --play take one board, but another starts on line %d", "-o와 --play는 보드 하나만 받는데, %d번째 줄에서 다른 보드가 시작됩니다"}
	Interrupted       = Phrase{"interrupted", "중단되었습니다"}
)

// Files, boards and terminals.
var (
	NoSuchFile          = Phrase{"%s: no such file or directory", "%s: 그런 파일이나 폴더가 없습니다"}
	NoPermission        = Phrase{"%s: permission denied", "%s: 권한이 없습니다"}
	IsDirectory         = Phrase{"%s: this is a directory, not a file", "%s: 파일이 아니라 폴더입니다"}
	NotAFile            = Phrase{"%s: this is not an ordinary file", "%s: 일반 파일이 아닙니다"}
	FileTooLarge        = Phrase{"%s is too large: a file may be at most %d MB, and its code %d MB", "%s: 파일이 너무 큽니다. 파일은 %d MB, 그 안의 코드는 %d MB까지만 읽습니다"}
	NotWritable         = Phrase{"%s: this is not a file that can be written", "%s: 쓸 수 있는 파일이 아닙니다"}
	AlsoAnInput         = Phrase{"%s is also an input: choose another name to write to", "%s: 입력으로도 쓰는 파일입니다. 다른 이름으로 저장하세요"}
	NotASavedBoard      = Phrase{"%s is not as --save wrote it, so it will not be replaced: choose another name, or delete it", "%s: --save로 저장한 그대로의 파일이 아니어서 덮어쓰지 않습니다. 다른 이름을 쓰거나 파일을 지우세요"}
	NotThisPostsPicture = Phrase{"%s may belong to another post, so it will not be replaced: choose another name for this post, or delete it", "%s: 다른 글의 그림일 수 있어 덮어쓰지 않습니다. 이번 글에 다른 이름을 쓰거나 이 그림을 지우세요"}
	NotOurFile          = Phrase{"%s is not as f4b wrote it, so it will not be replaced: choose another name, or delete it", "%s: f4b가 만든 그대로의 파일이 아니어서 덮어쓰지 않습니다. 다른 이름을 쓰거나 파일을 지우세요"}
	WillReplace         = Phrase{"a counterexample will replace the board in %s", "반례를 찾으면 %s의 보드를 덮어씁니다"}
	OutsidePuzzle       = Phrase{"%s: a solution takes only the puzzle's boards, and this board is outside the puzzle's limits: %d to %d a side, and no empty cell", "%s: 문제의 제한을 벗어난 보드입니다. 한 변이 %d~%d이고 빈칸이 없어야 합니다"}
	TooLargeToStep      = Phrase{"a board of %d × %d is too large to step through (the limit is %d × %[3]d, as in the puzzle)", "%d × %d 보드는 너무 커서 한 단계씩 볼 수 없습니다 (문제의 제한과 같은 %d × %[3]d까지)"}
	Settled             = Phrase{"blocks above empty cells settle first, so the board is shown settled", "빈칸 위의 블록이 먼저 내려앉으므로, 내려앉은 보드를 보여 줍니다"}
	NeedsTerminal       = Phrase{"--play needs a terminal: leave it out to print the rounds", "--play는 터미널에서만 됩니다. 빼면 라운드를 차례로 출력합니다"}
	NeedsKeyboard       = Phrase{"--play needs a keyboard: %v", "--play에는 키보드가 필요합니다: %v"}
	SmallTerminal       = Phrase{"the terminal is too small to play a board of %d × %d: enlarge it, or use -o cascade.html", "터미널이 작아 %d × %d 보드를 재생할 수 없습니다. 창을 키우거나 -o cascade.html을 쓰세요"}
	PasteCode           = Phrase{"Paste your solution, then press %s on a new line.", "풀이를 붙여 넣고, 새 줄에서 %s 키를 누르세요."}
	Arguments           = Phrase{"arguments", "인자"}
)
