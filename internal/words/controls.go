package words

// The terminal's controls.
var (
	Playing  = Phrase{"space: pause   ← →: step   PgUp PgDn: round   q: quit", "space: 일시 정지   ← →: 한 단계씩   PgUp PgDn: 라운드씩   q: 끝내기"}
	Paused   = Phrase{"space: play    ← →: step   PgUp PgDn: round   q: quit", "space: 재생   ← →: 한 단계씩   PgUp PgDn: 라운드씩   q: 끝내기"}
	Paste    = Phrase{"Paste a board, then press %s on a new line.", "보드를 붙여 넣고, 새 줄에서 %s 키를 누르세요."}
	Progress = Phrase{"%s done, %d s", "%s 완료, %d초"}
	Boards   = Noun{"1 board", Phrase{"%d boards", "보드 %d개"}}
)

// What a page says beside its captions.
var (
	NeedScript   = Phrase{"This page needs JavaScript to show the board.", "보드를 보려면 JavaScript를 켜야 합니다."}
	ShowChange   = Phrase{"Show the change", "고친 내용 보기"}
	SettledFirst = Phrase{"Blocks above empty cells have settled first. That is not a round.", "빈칸 위의 블록은 먼저 내려앉았습니다. 이것은 라운드로 치지 않습니다."}
)

// Labels are the words of the player and the report. Each %s is filled in order.
var Labels = map[string]Phrase{
	"title":        Title,
	"play":         {"Play", "재생"},
	"pause":        {"Pause", "일시 정지"},
	"back":         {"Step back", "이전 단계"},
	"forward":      {"Step forward", "다음 단계"},
	"backRound":    {"Back a round", "이전 라운드"},
	"forwardRound": {"Forward a round", "다음 라운드"},
	"position":     {"Place in the cascade", "진행 위치"},
	"round":        {"Round", "라운드"},
	"speed":        {"Speed", "속도"},
	"removed":      {"removed", "제거한 블록"},
	"keys":         {"Space plays · ← → step, with Shift by round · Home and End jump", "Space 재생 · ← → 한 단계씩, Shift와 함께 라운드씩 · Home, End"},
	"board":        {"%s × %s board", "%s × %s 보드"},
	"magnified":    {"The cells at work, magnified", "지금 다루는 칸을 확대한 모습"},
	"whichBoard":   {"Board to show", "보여 줄 보드"},
	"cell":         {"row %s, column %s: %s", "%s행 %s열: %s"},
	"empty":        {"empty", "빈칸"},
	"clickACell":   {"Click a cell to go to the step that last wrote it.", "칸을 누르면 그 칸에 마지막으로 쓴 단계로 갑니다."},
	"notWritten":   {"No step so far has changed row %s, column %s.", "%s행 %s열은 아직 바뀐 적이 없습니다."},
	"badStep":      {"The link names no step of this board, so the nearest is shown.", "링크에 적힌 단계가 이 보드에 없어, 가장 가까운 단계를 보여 줍니다."},

	"stages":       StagesColumn,
	"copyCase":     {"Copy as a test case", "테스트 케이스로 복사"},
	"copyFields":   {"Or each field of Programmers' form alone:", "프로그래머스의 입력 칸마다 따로 복사:"},
	"copyField":    {"Copy %s", "%s 복사"},
	"theAnswer":    {"answer", "답"},
	"copied":       {"Copied", "복사했습니다"},
	"notCopied":    {"This browser does not let the page copy. Copy it from here:", "이 브라우저에서는 자동으로 복사할 수 없습니다. 아래 내용을 직접 복사하세요:"},
	"everyRound":   {"Your board beside the right one", "내 보드와 올바른 보드 비교"},
	"wrongRound":   {"%s (wrong)", "%s (틀림)"},
	"rightCascade": {"The right cascade", "올바른 진행 과정"},
	"yourSteps":    {"Your code, step by step", "내 코드 한 단계씩 보기"},
	"tryFirst":     {"Try it yourself first.", "먼저 직접 고쳐 보세요."},
	"showChange":   ShowChange,
	"onlyIndented": {"A line with an arrow stays as it is, and only its indent changes.", "화살표가 붙은 줄은 내용은 그대로이고 들여쓰기만 바뀝니다."},
	"chooseARow":   {"Choose a name to see its report, and to step through its code.", "이름을 누르면 그 풀이의 결과를 보고, 코드를 한 단계씩 따라갈 수 있습니다."},
	"theCode":      {"The algorithm's code", "알고리즘의 코드"},
	"yourCode":     {"Your code", "내 코드"},
	"line":         {"line %s", "%s번째 줄"},
}
