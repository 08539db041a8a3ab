package words

// The captions of the three algorithms. They go into pictures: after adding any Hangul, run tools/font.sh.
var (
	InPlaceTitle = Phrase{"In place, with minus signs", "제자리에서 음수로 표시하기"}
	ColumnsTitle = Phrase{"A list for each column", "열마다 리스트 하나"}
	QueueTitle   = Phrase{"A queue of corners", "꼭짓점을 큐에 모으기"}

	Corners = Noun{"1 corner", Phrase{"%d corners", "꼭짓점 %d개"}}

	ScanPasses = Phrase{"The scan passes %s with no square. %s", "2×2를 이루지 않는 %s을 지나갑니다. %s"}
	ScanEnds   = Phrase{
		"The scan is over, with %d blocks marked. They may go only now, since all the squares of a round vanish at once.",
		"탐색이 끝났고, 표시한 블록은 %d개입니다. 한 라운드의 2×2는 한꺼번에 사라지므로 탐색이 끝난 지금 지웁니다."}
	AllHaveFallen = Phrase{
		"Every column has fallen. Blocks that have just met may make new squares, so the scan starts again.",
		"모든 열이 다 떨어졌습니다. 새로 만난 블록이 2×2를 이룰 수 있으므로 처음부터 다시 탐색합니다."}
	AnotherRoundEnds = Phrase{
		"This round went the same way, and %d blocks have now gone. The scan starts once more.",
		"이번 라운드도 같은 방법으로 진행해, 지금까지 %d개를 지웠습니다. 한 번 더 탐색합니다."}
	NoMoreSquares = Phrase{
		"A whole scan finds no square, so nothing more can change. The count is the answer: %d.",
		"끝까지 탐색해도 2×2가 없으므로 더 바뀔 것이 없습니다. 지금까지 센 %d개가 답입니다."}

	InPlaceGrid = Phrase{
		`The board is one grid of numbers: a letter's code, or 0 for an empty cell. That leaves the minus sign free to mean "marked".`,
		"보드를 숫자 배열 하나에 담습니다. 블록은 글자의 코드, 빈칸은 0이므로 음수를 '지울 블록' 표시로 쓸 수 있습니다."}
	InPlaceScanStarts = Phrase{
		"The scan starts at (1, 1), and compares each cell with the three up and left of it. So it never looks off the board.",
		"(1, 1)에서 시작해 각 칸을 위쪽, 왼쪽, 왼쪽 위 칸과 비교합니다. 그래서 보드 밖을 읽는 일이 없습니다."}
	InPlaceSquare = Phrase{
		"(%d, %d) matches up and left, so all four get a minus sign. Marks go only up and left, so no cell is marked before the scan reaches it.",
		"(%d, %d) 칸이 위쪽, 왼쪽의 세 칸과 같아 네 칸을 음수로 바꿉니다. 표시는 위와 왼쪽으로만 하므로, 새로 보는 칸에는 아직 표시가 없습니다."}
	InPlaceOverlap = Phrase{
		"(%d, %d) completes a square that overlaps another. The comparison drops the sign, so -%c still matches %[3]c. An erased block would not.",
		"(%d, %d) 칸의 2×2는 앞의 것과 겹칩니다. 부호를 떼고 비교하므로 -%c 칸도 %[3]c 블록으로 봅니다. 바로 지웠다면 놓쳤을 것입니다."}
	InPlacePointers = Phrase{
		"Column %d has marks. Two pointers climb it: read looks at each cell, and write is where the next block that stays belongs.",
		"%d열에는 표시가 있습니다. 포인터 둘이 아래에서 올라갑니다. read는 칸을 읽고, write는 남는 블록이 놓일 자리를 가리킵니다."}
	InPlaceCounts = Phrase{
		"read passes -%c and counts it: %d removed so far. write waits, since there is now a gap to fill.",
		"read가 -%c 칸을 지나며 셉니다. 지금까지 %d개입니다. 채울 자리가 생겼으므로 write는 기다립니다."}
	InPlaceCopies = Phrase{
		"read finds %c in row %d, and it is copied down to write, in row %d. Both then climb, so the blocks keep their order.",
		"read가 %[2]d행에서 찾은 %[1]c 블록을 write가 있는 %[3]d행에 복사합니다. 둘 다 한 칸씩 올라가므로 순서가 유지됩니다."}
	InPlaceZeros = Phrase{
		"read has run out of blocks. The %d cells from write upward are set to 0, so that their old values are not taken for blocks.",
		"read가 더 읽을 블록이 없습니다. write부터 위로 남은 %d칸을 0으로 만듭니다. 그대로 두면 남은 값을 블록으로 착각합니다."}

	Lists        = Phrase{"lists", "리스트"}
	Mask         = Phrase{"mask", "표시용 배열"}
	ColumnsLists = Phrase{
		"Each column becomes a list, bottom block first, with a mask beside it for marks. A list has no empty cells, so it needs no marker.",
		"열마다 맨 아래 블록부터 리스트에 담고, 표시용 배열을 따로 둡니다. 리스트에는 빈칸이 없으므로 빈칸을 나타낼 값도 필요 없습니다."}
	ColumnsSquare = Phrase{
		"Lists %d and %d match at heights %d and %d, so the mask gets four marks. The blocks stay, since another square may need them.",
		"%d번과 %d번 리스트의 높이 %d, %d에 있는 블록이 모두 같아 표시용 배열에 표시합니다. 다른 2×2와 겹칠 수 있으므로 블록은 그대로 둡니다."}
	ColumnsOverlap = Phrase{
		"Lists %d and %d have a square with %d of its four marks set already. Setting a mark again changes nothing, so no block counts twice.",
		"%d번과 %d번 리스트의 이 2×2는 네 칸 중 %d칸이 이미 표시되어 있습니다. 다시 표시해도 그대로이므로 두 번 세지 않습니다."}
	ColumnsCloseUp = Phrase{
		"List %d drops its marked blocks, and its length goes from %d to %d. A list has no gaps, so closing up is the whole fall.",
		"%d번 리스트에서 표시한 블록을 빼면 %d개 중 %d개가 남습니다. 리스트에는 틈이 없으므로 따로 떨어뜨릴 필요가 없습니다."}
	ColumnsDiffer = Phrase{
		"Lists %d and %d now have lengths %d and %d. So the scan compares neighbours only as high as the shorter, or it would read past its end.",
		"%d번과 %d번 리스트의 길이가 각각 %d, %d입니다. 범위를 벗어나지 않으려면 짧은 쪽 높이까지만 비교해야 합니다."}
	ColumnsNewMask = Phrase{
		"New neighbours may make new squares, so the scan starts again. It has a new mask, since old marks would remove the wrong blocks.",
		"새로 맞닿은 블록이 2×2를 이룰 수 있으므로 다시 탐색합니다. 이전 표시가 남으면 엉뚱한 블록을 지우므로 표시용 배열은 새로 만듭니다."}

	QueueStarts = Phrase{
		"The scan will only collect squares, each by its top left corner, in a queue. The board stays as it is, so no overlap can be missed.",
		"탐색하는 동안에는 2×2의 왼쪽 위 칸(꼭짓점)을 큐에 모으기만 합니다. 보드를 바꾸지 않으므로 겹친 2×2도 놓치지 않습니다."}
	QueueJoins = Phrase{
		"(%d, %d) matches right and below, so it joins the queue. Its blocks stay, since another square may need them.",
		"(%d, %d) 칸이 오른쪽, 아래쪽의 세 칸과 같아 큐에 넣습니다. 다른 2×2와 겹칠 수 있으므로 블록은 그대로 둡니다."}
	QueueIsFull = Phrase{
		"The scan is over, with %s in the queue. Every square is known, so the board may change now.",
		"탐색이 끝났고, 큐에는 %s가 있습니다. 2×2를 모두 찾았으므로 이제 보드를 바꿔도 됩니다."}
	QueueMarks = Phrase{
		"(%d, %d) leaves the queue, and its four cells are counted: %d removed so far. Their mark is -1, since any letter could be a real block.",
		"큐에서 (%d, %d) 꼭짓점을 꺼내 네 칸을 셉니다. 지금까지 %d개입니다. 글자는 진짜 블록과 헷갈리므로 -1로 표시합니다."}
	QueueShares = Phrase{
		"(%d, %d) leaves the queue, and marks only %d more: %d removed so far. The rest are marked already, and a shared block counts once.",
		"큐에서 (%d, %d) 꼭짓점을 꺼내 %d칸만 새로 표시합니다. 지금까지 %d개입니다. 겹친 블록은 한 번만 세기 때문입니다."}
	QueueShifts = Phrase{
		"The blocks above the mark at (%d, %d) shift down one, over it. Marks are taken from the top down, so that none is ever shifted.",
		"(%d, %d) 표시 위의 블록을 한 칸씩 내려 표시를 덮습니다. 위쪽 표시부터 처리하므로 표시가 밀려 내려가는 일은 없습니다."}
	QueueShiftsNothing = Phrase{
		"Only empty cells are above the mark at (%d, %d), so the shift leaves it empty.",
		"(%d, %d) 표시 위에는 빈칸뿐이므로, 한 칸씩 내리면 이 칸도 빈칸이 됩니다."}
	QueueEmptiesTop = Phrase{
		"Nothing shifts into the top cell of column %d, so it is emptied. Otherwise its block would be there twice.",
		"%d열의 맨 위 칸에는 내려올 것이 없으므로 직접 비웁니다. 비우지 않으면 같은 블록이 두 개가 됩니다."}
	QueueMarkAtTop = Phrase{
		"The mark at (0, %d) has nothing above it to shift down. So only emptying the top cell removes it.",
		"(0, %d) 표시 위에는 내려올 블록이 없습니다. 그래서 맨 위 칸을 직접 비워야만 사라집니다."}
)

// The same in a few words, for a GIF, which cannot be paused.
var (
	ScanEndsGist = Phrase{"All squares are marked, so now they may go.", "다 표시했으니 이제 지워도 됩니다."}
	RepeatsGist  = Phrase{"All have fallen. Scan again.", "다 떨어졌으니 다시 탐색합니다."}
	ReturnsGist  = Phrase{"No square is found, so the count is the answer.", "2×2가 없으니 지금까지 센 수가 답입니다."}

	InPlaceGridGist       = Phrase{"Blocks are numbers, and 0 is empty.", "블록은 숫자로, 빈칸은 0으로 둡니다."}
	InPlaceScanStartsGist = Phrase{"Compare each cell with those up and left.", "각 칸을 위쪽, 왼쪽 칸과 비교합니다."}
	InPlaceSquareGist     = Phrase{"A square! Its blocks get minus signs.", "2×2를 찾으면 네 칸을 음수로 바꿉니다."}
	InPlaceOverlapGist    = Phrase{"Signs are ignored, so an overlap is found too.", "부호를 떼고 보므로 겹친 것도 찾습니다."}
	InPlacePointersGist   = Phrase{"read and write start at the bottom.", "read와 write가 맨 아래에서 출발합니다."}
	InPlaceCountsGist     = Phrase{"read counts a marked block. write waits.", "read는 음수를 세고, write는 기다립니다."}
	InPlaceCopiesGist     = Phrase{"A block that stays is copied down to write.", "남는 블록은 write 자리로 내립니다."}
	InPlaceZerosGist      = Phrase{"What is left at the top becomes 0.", "위에 남은 칸은 0으로 비웁니다."}

	ColumnsListsGist   = Phrase{"Each column is a list, bottom block first.", "열마다 아래 블록부터 리스트에 담습니다."}
	ColumnsSquareGist  = Phrase{"A square! The mask gets four marks.", "2×2를 찾으면 표시용 배열에 적습니다."}
	ColumnsOverlapGist = Phrase{"A block that is marked twice counts once.", "두 번 표시해도 한 번만 셉니다."}
	ColumnsCloseUpGist = Phrase{"The list closes up, and that is the fall.", "리스트에서 빼기만 하면 저절로 떨어집니다."}
	ColumnsDifferGist  = Phrase{"Compare only as high as the shorter list.", "짧은 리스트의 높이까지만 비교합니다."}

	QueueStartsGist     = Phrase{"The scan only collects squares, in a queue.", "탐색할 때는 2×2를 큐에 모으기만 합니다."}
	QueueJoinsGist      = Phrase{"A square! Its top left corner joins the queue.", "2×2를 찾으면 왼쪽 위 칸을 큐에 넣습니다."}
	QueueIsFullGist     = Phrase{"All squares are known, so now they may go.", "다 찾았으니 이제 지워도 됩니다."}
	QueueMarksGist      = Phrase{"A corner's four cells are counted, and set to -1.", "하나씩 꺼내 네 칸을 세고 -1로 바꿉니다."}
	QueueSharesGist     = Phrase{"A cell that is -1 already is not counted again.", "이미 -1인 칸은 다시 세지 않습니다."}
	QueueShiftsGist     = Phrase{"The blocks above a mark move down one.", "표시 위의 칸을 한 칸씩 내려 덮습니다."}
	QueueEmptiesTopGist = Phrase{"The top cell has to be emptied.", "맨 위 칸은 직접 비웁니다."}
)
