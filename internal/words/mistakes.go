package words

// A Mistake is a sentence on what goes wrong, and one on where to look.
type Mistake struct{ Cause, Look Phrase }

// The mistakes that check can name.
var (
	SingleRound = Mistake{
		Phrase{"only the first round is counted.", "첫 라운드만 계산합니다."},
		Phrase{"Check that blocks really fall, and that the search repeats until it finds no square.",
			"블록이 실제로 떨어지는지, 2×2가 없을 때까지 탐색을 반복하는지 확인하세요."}}
	RoundLimit = Mistake{
		Phrase{"the rounds stop at a fixed number.", "정해진 횟수만큼만 라운드를 반복합니다."},
		Phrase{"Look at the outer loop: a 30 × 30 board can take 224 rounds, so stop only when nothing is removed.",
			"바깥 반복문을 보세요. 30 × 30 보드는 224라운드까지 가므로, 지워진 블록이 없을 때만 멈춰야 합니다."}}
	DoubleCount = Mistake{
		Phrase{"a block in two overlapping squares is counted twice.", "겹친 2×2에 함께 속한 블록을 두 번 셉니다."},
		Phrase{"Look where the answer grows: count the marked cells, not four for each square.",
			"답을 더하는 곳을 보세요. 2×2마다 4를 더하지 말고, 표시된 칸의 수를 세야 합니다."}}
	EagerRemoval = Mistake{
		Phrase{"a square is cleared before the squares that overlap it are seen.", "겹치는 2×2를 찾기 전에 블록을 먼저 지웁니다."},
		Phrase{"Look at the search: mark the whole board first, and remove afterwards.",
			"탐색하는 곳을 보세요. 보드 전체를 먼저 표시하고, 그다음에 한꺼번에 지워야 합니다."}}
	FloodFill = Mistake{
		Phrase{"connected blocks of the same kind go too, even outside any square.", "2×2에 속하지 않아도, 이어져 있는 같은 블록까지 지웁니다."},
		Phrase{"Look at the search that spreads to neighbours: only the four blocks of a square go.",
			"이웃으로 퍼져 나가는 탐색(DFS, BFS)을 보세요. 2×2를 이루는 네 블록만 지워야 합니다."}}
	EdgeSkipped = Mistake{
		Phrase{"squares at an edge of the board are not seen.", "보드 가장자리에 있는 2×2를 놓칩니다."},
		Phrase{"Look at the bounds of the search: a top left corner runs from row 0 to m-2 and from column 0 to n-2.",
			"탐색 범위를 보세요. 왼쪽 위 칸은 0행부터 m-2행, 0열부터 n-2열까지 올 수 있습니다."}}
	StaleTopRow = Mistake{
		Phrase{"when a column falls, its top cell is not emptied.", "블록이 떨어질 때 열의 맨 위 칸을 비우지 않습니다."},
		Phrase{"Look at row 0 in the code that moves blocks down: nothing comes from above to overwrite it.",
			"블록을 내리는 코드에서 0행을 보세요. 위에서 내려와 덮어쓸 블록이 없으니 직접 비워야 합니다."}}
	PartialFall = Mistake{
		Phrase{"blocks do not fall all the way, so holes remain.", "블록이 끝까지 떨어지지 않아 중간에 빈칸이 남습니다."},
		Phrase{"Look at the fall: a column may have several gaps, each of several cells.",
			"블록을 내리는 코드를 보세요. 한 열에 빈 곳이 여러 군데, 여러 칸씩 있을 수 있습니다."}}
	ReorderedFall = Mistake{
		Phrase{"blocks change their order as they fall.", "블록이 떨어지면서 순서가 바뀝니다."},
		Phrase{"Look at which block fills a hole: it must be the nearest one above.",
			"빈칸을 어느 블록으로 채우는지 보세요. 바로 위의 가장 가까운 블록이어야 합니다."}}
	LetterAsMarker = Mistake{
		Phrase{"a letter is treated as a mark, but every letter from A to Z is a block.", "알파벳을 표시용으로 쓰고 있는데, A부터 Z까지는 모두 블록입니다."},
		Phrase{"Look at what stands for a removed or empty cell, and use something that is no capital letter.",
			"지운 칸이나 빈칸을 무엇으로 표시하는지 보고, 대문자가 아닌 값으로 바꾸세요."}}
	EmptyCellsMatch = Mistake{
		Phrase{"four empty cells are taken for a square.", "빈칸 네 개도 2×2로 봅니다."},
		Phrase{"Look at the test for a square: it must first check that the cell holds a block.",
			"2×2를 판정하는 조건을 보세요. 그 칸에 블록이 있는지부터 확인해야 합니다."}}
	SwappedSides = Mistake{
		Phrase{"m and n are mixed up somewhere.", "어딘가에서 m과 n을 바꿔 썼습니다."},
		Phrase{"Look at each loop bound and array size: m is the number of rows, n the number of columns.",
			"반복 범위와 배열 크기를 하나씩 보세요. m은 행의 수, n은 열의 수입니다."}}
	SizeDependent = Mistake{
		Phrase{"something breaks only on large boards.", "큰 보드에서만 문제가 생깁니다."},
		Phrase{"Look for a fixed array size, a small number type, deep recursion, or keys that join row and column digits.",
			"고정된 배열 크기, 작은 정수형, 깊은 재귀, 행과 열 번호를 이어 붙인 키가 있는지 보세요."}}
	NoFall = Mistake{
		Phrase{"blocks are removed, but nothing falls.", "블록을 지우기만 하고, 떨어뜨리지 않습니다."},
		Phrase{"After each round, the blocks above an empty cell must move down, on the board that the next round searches.",
			"라운드가 끝날 때마다 빈칸 위의 블록을 내려야 합니다. 다음 라운드가 탐색하는 바로 그 보드에서 내려야 합니다."}}
)

// What a solution that is not finished lacks. Each is one sentence, which stands alone.
var (
	NothingRemoved = Mistake{Cause: Phrase{"Your solution returns 0 on every board: no block is removed, or none is counted.",
		"어떤 보드에서도 0을 반환합니다. 블록을 지우지 않거나, 지운 블록을 세지 않습니다."}}
	NoReturn = Mistake{Cause: Phrase{"Nothing is returned, on any board: the judge takes only the value that a return gives it.",
		"어떤 보드에서도 반환되는 값이 없습니다. 채점에는 return으로 돌려준 값만 쓰입니다."}}
	WrongParameters = Mistake{Cause: Phrase{"Your solution must take three parameters, m, n and the board, and no others.",
		"풀이 함수는 매개변수로 m, n, board 세 개만 받아야 합니다."}}
)

// InATable names a cause or a warning by its id. That is made of English words, so only Korean needs others.
type InATable string

// In says the name.
func (id InATable) In(l Locale) string {
	if l == Korean {
		return koreanForID[id]
	}
	return string(id)
}

var koreanForID = map[InATable]string{
	"single-round": "첫 라운드만 계산", "round-limit": "라운드 수가 고정됨", "double-count": "겹친 블록을 두 번 셈",
	"eager-removal": "너무 일찍 지움", "flood-fill": "이어진 블록까지 지움", "edge-skipped": "가장자리를 놓침",
	"stale-top-row": "맨 위 칸을 안 비움", "partial-fall": "덜 떨어짐", "reordered-fall": "떨어지며 순서가 바뀜",
	"letter-as-marker": "대문자를 빈칸 표시로 씀", "empty-cells-match": "빈칸도 2×2로 봄", "swapped-sides": "m과 n이 바뀜",
	"size-dependent": "큰 보드에서만 틀림", "no-fall": "블록이 안 떨어짐", "nothing-removed": "항상 0을 반환",
	"no-return": "반환값이 없음", "wrong-parameters": "매개변수가 다름",

	"slow": "느림", "out-of-bounds": "범위를 벗어난 접근", "missing-return": "return이 없음",
	"uninitialized": "초기화하지 않은 변수", "skipped-statement": "빼고 실행한 문장", "to-submit": "제출 전에 고칠 것",
	"leftover-test": "남겨 둔 테스트가 실패",
}
