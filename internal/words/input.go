package words

// Faults in the text of a board.
var (
	AtColumn = Phrase{"%s, line %d, column %d", "%s %d번째 줄 %d번째 글자"}
	Rows     = Noun{"1 row", Phrase{"%d rows", "행 %d개"}}

	NoBoard      = Phrase{"there is no board: give rows of the letters A to Z, one to a line, or a list of rows", "보드가 없습니다. 알파벳(A~Z)으로 된 행을 한 줄에 하나씩 쓰거나, 행을 담은 리스트를 입력하세요"}
	Binary       = Phrase{"this is binary data, not text: save it as plain text or CSV", "텍스트가 아닌 바이너리 파일입니다. 일반 텍스트나 CSV로 저장하세요"}
	MayNotBeUTF8 = Phrase{"%s. If the file is not in UTF-8, save it as UTF-8", "%s. 파일이 UTF-8이 아니라면 UTF-8로 저장하세요"}

	NotABlock          = Phrase{"%q is not a block: use A to Z, or . for an empty cell", "%q 문자는 블록이 아닙니다. 블록은 알파벳(A~Z)으로, 빈칸은 마침표(.)로 쓰세요"}
	Space              = Phrase{"a space is not a block: delete it, or write . for an empty cell", "공백은 블록이 아닙니다. 공백을 지우거나, 빈칸이라면 마침표(.)로 쓰세요"}
	BlankCell          = Phrase{"a cell is left blank here: write . for an empty cell", "여기에 값이 빠진 칸이 있습니다. 빈칸은 비워 두지 말고 마침표(.)로 쓰세요"}
	NotOneCell         = Phrase{"this is not one block, though it stands among single blocks", "블록을 한 글자씩 쓴 행인데 이 항목은 블록 하나가 아닙니다"}
	NotARow            = Phrase{"unlike the other items, this is not a row", "리스트의 다른 항목과 달리 이 항목은 행이 아닙니다"}
	EmptyRow           = Phrase{"this row is empty", "이 행은 비어 있습니다"}
	Arithmetic         = Phrase{"lists are not added or repeated here: write out every row", "리스트의 덧셈이나 반복은 계산하지 않습니다. 모든 행을 그대로 적어 주세요"}
	Wrapped            = Phrase{"this line could be a board, or more rows of the one above: join the lines, or put a blank line between them", "이 줄이 새 보드인지 윗줄에서 이어지는 행인지 알 수 없습니다. 두 줄을 합치거나 사이에 빈 줄을 넣으세요"}
	OrATitle           = Phrase{"%s; if it is a title, start it with \"## \"", "%s. 제목이라면 줄 앞에 \"## \"을 붙이세요"}
	Ragged             = Phrase{"this row has %s, the others %d", "이 행에는 %s가 있는데 다른 행에는 %d개가 있습니다"}
	NeverClosed        = Phrase{"this list is never closed", "이 리스트의 괄호가 닫히지 않았습니다"}
	CommentNeverClosed = Phrase{"this comment is never closed", "이 주석이 닫히지 않았습니다"}
	ClosedEarly        = Phrase{"this bracket closes no list: one is missing before it, or has cut the board short", "짝이 없는 닫는 괄호입니다. 앞에서 여는 괄호가 빠졌거나 괄호가 너무 일찍 닫혔습니다"}
	Swapped            = Phrase{"m and n look swapped: m is the number of rows (%d) and n the blocks in a row (%d)", "m과 n이 서로 바뀐 것 같습니다. m은 행의 수(%d), n은 한 행의 블록 수(%d)입니다"}
	WrongM             = Phrase{"m is %d, but the board has %s", "m은 %d인데 보드에는 %s가 있습니다"}
	WrongN             = Phrase{"n is %d, but the rows have %s", "n은 %d인데 한 행에는 %s가 있습니다"}
	NothingAfterSize   = Phrase{"these numbers are read as a size, but no board of the letters A to Z follows", "이 숫자들을 크기로 읽었는데, 뒤에 알파벳(A~Z)으로 된 보드가 없습니다"}

	RowTooLong  = Phrase{"this row is over the limit of 4,096 blocks", "한 행의 블록은 4,096개를 넘을 수 없습니다"}
	TooManyRows = Phrase{"this board is over the limit of 4,096 a side", "보드가 너무 큽니다. 가로와 세로는 각각 4,096칸까지입니다"}
	LineTooLong = Phrase{"this line is over the limit of %d MB: put each row on a line of its own", "한 줄은 %d MB를 넘을 수 없습니다. 행을 한 줄에 하나씩 쓰세요"}
	TooMuchText = Phrase{"no board ends within the limit of %d MB of other text", "한도인 %d MB를 읽는 동안 완성된 보드를 찾지 못했습니다"}
	TooDeep     = Phrase{"brackets are nested beyond the limit of %d", "괄호가 너무 깊이 중첩되어 있습니다. %d겹까지만 읽을 수 있습니다"}
)

// Text that could be read in two ways. Each says what to change.
var (
	TitleOrRow       = Phrase{"this line could be a title or a row: start a title with \"## \", or write a row just as the others are", "이 줄이 제목인지 행인지 알 수 없습니다. 제목이라면 줄 앞에 \"## \"을 붙이고, 행이라면 다른 행과 똑같은 방식으로 쓰세요"}
	Headings         = Phrase{"this line could be a spreadsheet's headings or a row: delete it, or state the size (m n) above the board", "이 줄이 스프레드시트의 열 이름인지 행인지 알 수 없습니다. 열 이름이라면 지우고, 행이라면 보드 위에 크기(m n)를 적으세요"}
	RuleOrRow        = Phrase{"this line could part two boards, or be a row of empty cells: make it a blank line, or write . for each cell", "이 줄이 두 보드를 나누는 선인지 빈칸으로 된 행인지 알 수 없습니다. 선이라면 빈 줄로 바꾸고, 행이라면 칸마다 마침표(.)를 쓰세요"}
	CommentInGrid    = Phrase{"this comment could be inside one board or between two: delete it, or put a blank line above it", "이 주석이 보드 안에 있는지 두 보드 사이에 있는지 알 수 없습니다. 주석을 지우거나, 두 보드 사이라면 주석 위에 빈 줄을 넣으세요"}
	LoneRow          = Phrase{"this line could be a title, or a row of the board next to it: start a title with \"## \", or delete what parts it from the board", "이 줄이 제목인지 바로 옆 보드의 행인지 알 수 없습니다. 제목이라면 줄 앞에 \"## \"을 붙이고, 행이라면 보드와의 사이에 있는 것을 지우세요"}
	WrittenOtherwise = Phrase{"from here on the rows are written in another way: write them all alike, or put a blank line between two boards", "여기서부터 행을 쓴 방식이 달라집니다. 모두 같은 방식으로 쓰거나, 두 보드라면 사이에 빈 줄을 넣으세요"}
	OneColumn        = Phrase{"these could be one column, or a board with a cell on each line: state the size (m n), or put each row on one line", "열이 하나뿐인 보드인지, 한 줄에 한 칸씩 쓴 보드인지 알 수 없습니다. 크기(m n)를 적거나 한 행을 한 줄에 쓰세요"}
	UnevenGaps       = Phrase{"the gaps of this line are unequal, as if boards were side by side: give one board, evenly spaced, with . for an empty cell", "보드 여러 개를 나란히 놓은 것처럼 칸 사이의 간격이 고르지 않습니다. 보드 하나만 같은 간격으로 쓰고, 빈칸은 마침표(.)로 쓰세요"}
	SideBySide       = Phrase{"these could be boards side by side: put one under the other, or if each line is a board, put a blank line between them", "보드 여러 개가 옆으로 나란히 놓인 것 같습니다. 보드를 위아래로 놓으세요. 한 줄이 보드 하나라면 줄 사이에 빈 줄을 넣으세요"}
	Numbered         = Phrase{"the rows are numbered: delete the row numbers, and any column numbers", "행마다 번호가 붙어 있습니다. 행 번호를 지우고, 열 번호도 있다면 함께 지우세요"}
)

// Notes on how text was read.
var (
	MarkerRead  = Phrase{"%q is read as an empty cell", "%q 표시는 빈칸으로 읽었습니다"}
	Parted      = Phrase{"read as the end of a board; delete it if the rows around it are one board", "이 줄에서 보드가 끝나는 것으로 읽었습니다. 위아래가 하나의 보드라면 이 줄을 지우세요"}
	OneRow      = Phrase{"read as a board of one row", "행이 하나뿐인 보드로 읽었습니다"}
	ReadAsTitle = Phrase{"read as a title, not as a row", "행이 아니라 제목으로 읽었습니다"}
	NotRead     = Phrase{"this is not read as a board; if it is one, put its size (m n) before it", "보드로 읽지 않았습니다. 보드가 맞다면 앞에 크기(m n)를 적으세요"}
	InComment   = Phrase{"this is in a comment, and is not read as a board", "주석 안에 있으므로 보드로 읽지 않았습니다"}
	LastNote    = Phrase{"%s (further notes are left out)", "%s (이후의 알림은 생략합니다)"}
)
