package words

// FirstOfSeveral is for a paste into the site, which shows one board.
var FirstOfSeveral = Phrase{"There are %d boards here; the first is shown.", "보드 %d개 중 첫 번째를 보여 줍니다."}

// RuleInstead follows the reason why an algorithm cannot be shown.
var RuleInstead = Phrase{"The rule is shown instead: %s.", "대신 규칙을 보여 줍니다: %s."}

// SavedSettled is said beside a file that the site has saved.
var SavedSettled = Phrase{"Blocks above empty cells settle first, so it shows the board settled.", "빈칸 위의 블록이 먼저 내려앉으므로, 파일에는 내려앉은 보드가 담겼습니다."}

// StackOverflow stands for what each browser says in its own words.
var StackOverflow = Phrase{"a stack overflow", "스택 오버플로, stack overflow"}

// What a browser cannot do. BrowserLimit and SomeUnchecked take one of the others.
var (
	BrowserLimit = Phrase{"This is a limit of the browser, and says nothing against your solution: %s.",
		"브라우저의 한계이며, 풀이가 틀렸다는 뜻이 아닙니다: %s."}
	SomeUnchecked = Phrase{"%s could not be checked. This is a limit of the browser: %s. A right solution may go so deep, and the f4b command can tell.",
		"%s는 검사하지 못했습니다. 브라우저의 한계입니다: %s. 올바른 풀이도 이만큼 깊어질 수 있으며, f4b 명령으로 확인할 수 있습니다."}

	RecursionTooDeep = Phrase{"on a board of %d × %d, the recursion goes deeper than it allows", "%d × %d 보드에서 재귀가 브라우저의 허용치보다 깊어집니다"}
	NoExceptions     = Phrase{"C++ has no try, catch or throw here", "여기서는 C++의 try, catch, throw를 쓸 수 없습니다"}
	ArraysTooLarge   = Phrase{"the global arrays take more than the %d MB that it gives", "전역 배열이 여기서 쓸 수 있는 %d MB보다 큽니다"}
	NotInABrowser    = Phrase{"there is no %s here", "여기에는 %s 기능이 없습니다"}
)

// SiteLabels are the site's words, beside [Labels]. Each %s is filled in order.
var SiteLabels = map[string]Phrase{
	"check":         {"Check my code", "내 코드 검사"},
	"explore":       {"Explore a board", "보드 살펴보기"},
	"sections":      {"Sections", "메뉴"},
	"otherLanguage": {"한국어", "English"},
	"footer":        {"Kakao's Friends 4 Block puzzle, Programmers 17679. Your code runs in this browser, and is sent nowhere.", "카카오 프렌즈4블록, 프로그래머스 17679번. 코드는 이 브라우저에서만 실행되고 어디에도 전송되지 않습니다."},
	"licences":      {"Licences", "라이선스"},

	"pitch":             {"Both samples pass, and it is still wrong?", "예제는 다 맞는데 제출하면 틀리나요?"},
	"pitchDetail":       {"Paste your solution as it is. You get a small board that breaks it, the first round that goes wrong, and the line to change.", "풀이를 그대로 붙여 넣으세요. 작은 반례와 처음 틀린 라운드, 그 원인이 된 줄까지 찾아 드립니다."},
	"pitchUnfinished":   {"Not finished, or not begun? It is welcome too: you are told what works, and what to write next.", "아직 다 못 풀었거나 시작 전이어도 괜찮습니다. 어디까지 맞는지, 다음에 무엇을 쓸지 알려 드립니다."},
	"skeleton":          {"Start from the skeleton", "기본 코드로 시작하기"},
	"turnedRight":       TurnedRight,
	"pitchRuns":         {"%s run here, with nothing to install.", "%s 풀이를 설치 없이 여기서 실행합니다."},
	"seeExample":        {"See an example", "오답 예시 보기"},
	"pasteMine":         {"Paste my code", "내 코드 붙여 넣기"},
	"exampleIs":         {"Passes both samples, but fails when submitted", "예제는 둘 다 맞는데 제출하면 틀립니다"},
	"exampleFinds":      {"find the 2x2 squares", "2x2 블록 찾기"},
	"exampleFalls":      {"remove them, and let the blocks fall", "지우고 위의 블록 내리기"},
	"earlier":           {"Earlier code", "이전 코드"},
	"lineCount":         {"lines: %s", "%s줄"},
	"placeholder":       {"Paste your solution here", "풀이를 여기에 붙여 넣으세요"},
	"editorKeys":        {"Ctrl+Enter checks. Esc, then Tab, leaves the editor.", "Ctrl+Enter로 검사합니다. Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다."},
	"language":          {"Language", "언어"},
	"automatic":         {"Automatic", "자동"},
	"detected":          {"Automatic: %s", "자동: %s"},
	"function":          {"Function", "함수"},
	"run":               {"Check", "검사하기"},
	"stop":              {"Stop", "중지"},
	"stopped":           {"Stopped.", "중지했습니다."},
	"example":           {"Try a wrong example", "오답 예시 넣어 보기"},
	"restore":           {"Back to my code", "내 코드로 되돌리기"},
	"noCode":            {"Paste a solution first, start from the skeleton, or try the example.", "먼저 풀이를 붙여 넣거나, 기본 코드로 시작하거나, 오답 예시를 넣어 보세요."},
	"noLanguage":        {"The language cannot be told from this text. Choose it from the menu.", "어떤 언어인지 알 수 없습니다. 메뉴에서 언어를 골라 주세요."},
	"calling":           {"There is no function named solution, so %s was called.", "solution 함수가 없어 %s 함수를 호출했습니다."},
	"preparing":         Preparing,
	"shrinking":         Shrinking,
	"reviewing":         Reviewing,
	"seeking":           SeekingAFix,
	"apply":             {"Apply it to my code", "내 코드에 적용"},
	"undoApply":         {"Undo the change", "적용 취소"},
	"editedSince":       {"Your code has changed since this check, so check it again.", "검사한 뒤에 코드가 바뀌었습니다. 다시 검사해 주세요."},
	"checkAgain":        {"Check again", "다시 검사하기"},
	"oldReport":         {"This report is from before your last change.", "바꾸기 전의 검사 결과입니다."},
	"lineMoved":         {"%s (now %s)", "%s (지금은 %s번째)"},
	"lineGone":          {"%s (gone)", "%s (지워짐)"},
	"checkAll":          {"Check every board", "모든 보드 검사하기"},
	"choose":            {"Choose", "선택"},
	"checking":          {"Checking: %s boards so far", "검사 중: 보드 %s개"},
	"downloading":       {"Fetching %s: %s of %s MB, only this once", "%s 내려받는 중: %s / %s MB (처음 한 번만)"},
	"downloaded":        {"%s has been fetched (%s MB). Starting it", "%s 내려받기 완료 (%s MB). 시작하는 중"},
	"lacks":             {"This browser lacks what the site needs: %s. Update it, or use a recent Chrome, Safari or Firefox.", "이 브라우저에는 필요한 기능이 없습니다: %s. 브라우저를 업데이트하거나 최신 Chrome, Safari, Firefox를 쓰세요."},
	"notStarted":        {"This browser could not start a part of the site, which says nothing against your solution. It said: %s", "이 브라우저에서 필요한 프로그램을 시작하지 못했습니다. 풀이가 틀렸다는 뜻은 아닙니다. 브라우저의 메시지: %s"},
	"notFetched":        {"A part of this site could not be fetched. Check your connection, and try again.", "필요한 파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요."},
	"retry":             {"Try again", "다시 시도"},
	"notHere":           {"%s cannot run in a browser.", "%s 코드는 브라우저에서 실행할 수 없습니다."},
	"onAComputer":       {"Check it on a computer", "컴퓨터에서 검사하기"},
	"getCommand":        {"Download the f4b command, and unpack it:", "f4b 명령을 내려받아 압축을 푸세요:"},
	"useCommand":        {"Save your code in the unpacked folder as %s, open a terminal there (on Windows, PowerShell), and run this. If it needs something installed, it says what.", "압축을 푼 폴더에 코드를 %s 파일로 저장하고, 그 폴더에서 터미널(Windows는 PowerShell)을 열어 실행하세요. 더 설치할 것이 있으면 알려 줍니다."},
	"unsigned":          {"The program is not signed. If macOS refuses it, first run: xattr -d com.apple.quarantine f4b", "서명되지 않은 프로그램입니다. macOS에서 열리지 않으면 먼저 xattr -d com.apple.quarantine f4b 명령을 실행하세요."},
	"onTheJudge":        {"Or try tricky boards on Programmers", "또는 프로그래머스에서 까다로운 보드로 시험하기"},
	"useExec":           {"Make your %s code a program that reads m, n and the rows, and prints the answer. Put it in the unpacked folder, open a terminal there, and run this, with the command that starts it between the quotes:", "%s 코드를 m, n과 각 행을 입력받아 답을 출력하는 프로그램으로 만드세요. 압축을 푼 폴더에 넣고, 그 폴더에서 터미널을 연 뒤, 따옴표 안에 그 프로그램을 시작하는 명령을 적어 실행하세요:"},
	"useTricky":         {"Add these to its test cases. Each is m, n, board and the answer, and a button copies one of those. Together they break most wrong solutions.", "아래 보드를 테스트 케이스에 추가하세요. 한 줄이 m, n, board, 답이고, 버튼으로 하나씩 복사합니다. 웬만한 오답은 여기서 걸립니다."},
	"copyAll":           {"Copy them all", "모두 복사"},
	"stepOn":            {"A board to step through your code on", "내 코드를 한 단계씩 볼 보드"},
	"stepThrough":       {"Step through it", "한 단계씩 보기"},
	"yourBoard":         {"Make a board", "보드 만들기"},
	"itsCascade":        {"Its cascade", "진행 과정"},
	"oldAnswer":         {"This answer is for the last board that could be read.", "마지막으로 읽을 수 있었던 보드의 결과입니다."},
	"working":           {"Working out the new board…", "새 보드를 계산하는 중…"},
	"drawing":           {"Drawing %s: %s s so far", "%s 그리는 중: %s초째"},
	"ready":             {"%s is ready.", "%s 파일이 준비되었습니다."},
	"holdThePicture":    {"If no download has begun, press and hold the picture to save it.", "다운로드가 시작되지 않으면 아래 그림을 길게 눌러 저장하세요."},
	"useAnotherBrowser": {"If no download has begun, open this page's link in Chrome or Safari.", "다운로드가 시작되지 않으면 이 페이지의 링크를 Chrome이나 Safari에서 여세요."},
	"redo":              {"Redo", "취소 되돌리기"},
	"tapToPaint":        {"Or choose a block, and tap cells to paint them.", "블록을 고른 뒤 칸을 눌러 칠할 수도 있습니다."},
	"pasteBoard":        {"Paste a board: rows, a list, or what your code printed", "보드 붙여 넣기: 행, 리스트, 코드가 출력한 내용 모두 됩니다"},
	"pasted":            {"Board", "보드"},
	"marker":            {"Empty cell is", "빈칸 표시"},
	"paint":             {"Or paint it. Arrow keys move, a letter paints, and Delete empties.", "직접 칠할 수도 있습니다. 방향키로 움직이고, 글자 키로 칠하고, Delete로 비웁니다."},
	"brush":             {"Block to paint", "칠할 블록"},
	"rows":              {"Rows", "행"},
	"cols":              {"Columns", "열"},
	"undo":              {"Undo", "실행 취소"},
	"sample":            {"Sample %s", "예제 %s"},
	"random":            {"Random", "무작위"},
	"deepest":           {"Deepest cascade", "가장 긴 연쇄"},
	"playedBy":          {"Show", "보기"},
	"codeIn":            {"Code in", "코드 언어"},
	"theRule":           {"The rule", "규칙"},
	"inplace":           InPlaceTitle,
	"columns":           ColumnsTitle,
	"queue":             QueueTitle,
	"copyLink":          {"Copy the link", "링크 복사"},
	"save":              {"Save", "저장"},
	"post":              {"Blog post", "블로그 글"},
	"damagedLink":       {"This link is damaged or cut short, so a sample is shown instead of its board.", "링크가 손상되었거나 잘려 있어, 대신 예제 보드를 보여 줍니다."},
	"loadingRules":      {"Loading…", "불러오는 중…"},
}
