package words

// Faults in the text of a board.
var (
	AtColumn = Phrase{"%s, line %d, column %d", "%s %d번째 줄 %d번째 글자"}
	Rows     = Noun{"1 row", Phrase{"%d rows", "행 %d개"}}

	NoBoard          = Phrase{"there is no board: give rows of A to Z, one to a line, or a list of rows", "보드가 없습니다. 알파벳(A~Z)으로 된 행을 한 줄에 하나씩 쓰거나, 행을 담은 리스트를 입력하세요"}
	Binary           = Phrase{"this is binary data, not text: save it as plain text or CSV", "텍스트가 아닌 바이너리 파일입니다. 일반 텍스트나 CSV로 저장하세요"}
	NotABlock        = Phrase{"%q is not a block: use A to Z, or . for an empty cell", "%q 문자는 블록이 아닙니다. 블록은 알파벳(A~Z)으로, 빈칸은 마침표(.)로 쓰세요"}
	Space            = Phrase{"a space is not a block: delete it, or write . for an empty cell", "공백은 블록이 아닙니다. 공백을 지우거나, 빈칸이라면 마침표(.)로 쓰세요"}
	Numbered         = Phrase{"the rows are numbered: delete the row numbers, and any column numbers", "행마다 번호가 붙어 있습니다. 행 번호를 지우고, 열 번호도 있다면 함께 지우세요"}
	Emoji            = Phrase{"%c is an emoji, and nothing says which block it is: use A to Z, or . for an empty cell", "%c 같은 이모지는 어떤 블록인지 알 수 없습니다. 블록은 알파벳(A~Z)으로, 빈칸은 마침표(.)로 쓰세요"}
	Digits           = Phrase{"a board of digits cannot be told from sizes and markers: print the blocks as letters, A to Z", "숫자로 된 보드는 크기나 빈칸 표시와 구별할 수 없습니다. 블록을 알파벳(A~Z)으로 출력하세요"}
	SideBySide       = Phrase{"these boards are side by side: give one board, without any numbers, brackets or arrows", "여러 보드가 옆으로 나란히 놓여 있습니다. 번호, 대괄호, 화살표는 지우고 보드 하나만 남겨 주세요"}
	BlankCell        = Phrase{"there is a blank cell before this one: write . for an empty cell", "이 칸 앞에 값이 빠진 칸이 있습니다. 빈칸은 비워 두지 말고 마침표(.)로 쓰세요"}
	NotOneCell       = Phrase{"this is more than one block, in a list of single blocks", "블록을 한 글자씩 담은 리스트인데 이 항목은 여러 글자입니다"}
	NotARow          = Phrase{"unlike the other items, this is not a row", "리스트의 다른 항목과 달리 이 항목은 행이 아닙니다"}
	EmptyRow         = Phrase{"this row is empty", "이 행은 비어 있습니다"}
	Ragged           = Phrase{"this row has %s, the others %d", "이 행에는 %s가 있는데 다른 행에는 %d개가 있습니다"}
	UnevenRow        = Phrase{"this row's blocks are neither all together nor all apart", "이 행은 블록을 일부만 띄어 썼습니다. 모두 붙여 쓰거나 모두 띄어 쓰세요"}
	RowAmidText      = Phrase{"this line seems to hold a row of the board beside it, amid other text: leave only the row", "이 줄에는 보드의 행과 다른 글자가 섞여 있는 것 같습니다. 행만 남겨 주세요"}
	TitleOrRow       = Phrase{"this line could be a title or a row: start a title with \"# \", or state the size above the board", "이 줄이 제목인지 행인지 알 수 없습니다. 제목이라면 줄 앞에 \"# \"을 붙이고, 행이라면 보드 위에 크기(m n)를 적으세요"}
	NeverClosed      = Phrase{"this list is never closed", "이 리스트의 괄호가 닫히지 않았습니다"}
	ClosedEarly      = Phrase{"this bracket closes no list: one before it has cut the board short", "짝이 없는 닫는 괄호입니다. 앞에서 괄호가 너무 일찍 닫혀 보드가 잘렸습니다"}
	Swapped          = Phrase{"m and n look swapped: m is the number of rows (%d) and n the blocks in a row (%d)", "m과 n이 서로 바뀐 것 같습니다. m은 행의 수(%d), n은 한 행의 블록 수(%d)입니다"}
	WrongM           = Phrase{"m is %d, but the board has %s", "m은 %d인데 보드에는 %s가 있습니다"}
	WrongN           = Phrase{"n is %d, but the rows have %s", "n은 %d인데 한 행에는 %s가 있습니다"}
	NothingAfterSize = Phrase{"there is no board after this size", "크기만 있고 그 뒤에 보드가 없습니다"}

	SizeTooLarge = Phrase{"this size is over the limit of 4,096 a side", "크기가 너무 큽니다. 가로와 세로는 각각 4,096칸까지입니다"}
	RowTooLong   = Phrase{"this row is over the limit of 4,096 blocks", "한 행의 블록은 4,096개를 넘을 수 없습니다"}
	TooManyRows  = Phrase{"this board is over the limit of 4,096 a side", "보드가 너무 큽니다. 가로와 세로는 각각 4,096칸까지입니다"}
	TooManyCells = Phrase{"more cells than the limit of 4,096 × 4,096", "칸이 너무 많습니다. 4,096 × 4,096칸까지만 읽을 수 있습니다"}
	TooMuchText  = Phrase{"no board ends within the limit of %d MB of other text", "한도인 %d MB를 읽는 동안 완성된 보드를 찾지 못했습니다"}
	TooDeep      = Phrase{"brackets are nested beyond the limit of %d", "괄호가 너무 깊이 중첩되어 있습니다. %d겹까지만 읽을 수 있습니다"}
)

// Notes on text that could be read two ways.
var (
	MarkerRead  = Phrase{"%q is read as an empty cell", "%q 표시는 빈칸으로 읽었습니다"}
	Parted      = Phrase{"read as the end of a board; delete it if the rows around it are one board", "이 줄에서 보드가 끝나는 것으로 읽었습니다. 위아래가 하나의 보드라면 이 줄을 지우세요"}
	OneRow      = Phrase{"read as a board of one row", "행이 하나뿐인 보드로 읽었습니다"}
	ReadAsTitle = Phrase{"read as a title, not as a row", "행이 아니라 제목으로 읽었습니다"}
	ReadAsRow   = Phrase{"read as a row; start it with \"# \" if it is a title", "제목이 아니라 행으로 읽었습니다. 제목이라면 줄 앞에 \"# \"을 붙이세요"}
	ListRead    = Phrase{"this list is read as a board, though it may be other text; name it board if it is one", "이 리스트를 보드로 읽었지만 보드가 아닐 수도 있습니다. 보드가 맞다면 변수 이름을 board로 바꾸세요"}
	ListSkipped = Phrase{"this list is not read as a board; name it board, or put its size before it", "이 리스트는 보드로 읽지 않았습니다. 보드라면 변수 이름을 board로 바꾸거나 앞에 크기(m, n)를 적으세요"}
	LastNote    = Phrase{"%s (further notes are left out)", "%s (이후의 알림은 생략합니다)"}
)
