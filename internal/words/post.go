package words

// The prose of a post. It is Markdown.
var (
	PostTitle         = Phrase{"Friends 4 Block, round by round", "프렌즈4블록, 그림으로 이해하기"}
	PostTitleOfLesson = Phrase{"Friends 4 Block in %s: %s", "프렌즈4블록 %s 풀이: %s"}

	PuzzleHeading     = Phrase{"The puzzle", "문제"}
	IdeaHeading       = Phrase{"The idea", "아이디어"}
	CodeHeading       = Phrase{"The code", "코드"}
	StepsHeading      = Phrase{"Step by step", "한 단계씩 따라가기"}
	ComplexityHeading = Phrase{"Complexity", "복잡도"}

	TheRule = Phrase{`[Friends 4 Block](https://school.programmers.co.kr/learn/courses/30/lessons/17679) is problem 17679 on Programmers, and comes from Kakao's 2018 coding test.

We get a board of m rows and n columns, each from 2 to 30, with a letter on every block. Wherever four blocks of one letter make a 2×2 square, they vanish. Squares may overlap, and all of them go at once. The blocks above then fall, which may make new squares. Call that one round. How many blocks are gone when no square is left?`,
		`[프렌즈4블록](https://school.programmers.co.kr/learn/courses/30/lessons/17679)(프로그래머스 17679번)은 2018 카카오 블라인드 채용 코딩 테스트에 나온 문제입니다.

글자가 적힌 블록으로 채워진 m × n 보드가 주어집니다(m과 n은 2 이상 30 이하). 같은 글자 네 개가 2×2로 붙어 있으면 사라지는데, 2×2끼리 겹쳐 있어도 한꺼번에 사라집니다. 그러고 나면 위에 있던 블록이 떨어지고, 그러면서 새로운 2×2가 생기기도 합니다. 여기까지를 한 라운드라고 부르겠습니다. 더 지울 것이 없을 때까지 반복했을 때, 사라진 블록이 모두 몇 개인지 구하면 됩니다.`}
	TakeThisBoard  = Phrase{"Take this %d × %d board.", "다음 %d × %d 보드를 예로 들어 보겠습니다."}
	FirstRemoves   = Phrase{"In the first round, these blocks go: %s.", "첫 라운드에서는 %s가 사라집니다."}
	NextRemoves    = Phrase{"After the fall, more go: %s. That makes %d so far.", "블록이 떨어지고 나면 이번에는 %s가 사라집니다. 여기까지 모두 %d개입니다."}
	NothingIsLeft  = Phrase{"There is no square on the board now, so the answer is **%d**.", "이제 보드에 2×2가 없으므로 답은 **%d**입니다."}
	NeverASquare   = Phrase{"This board has no square, so the answer is **0**.", "이 보드에는 2×2가 없으므로 답은 **0**입니다."}
	PlayedToTheEnd = Phrase{"In all, %s go, in %s.", "끝까지 진행하면 %[2]s 동안 %[1]s가 사라집니다."}

	StepsFollow = Phrase{
		"Here is the code at work on our board. Rows and columns count from 0 at the top left.",
		"앞의 보드에서 코드가 어떻게 동작하는지 보겠습니다. 행과 열은 왼쪽 위에서 0부터 셉니다."}
	OnlyKeySteps = Phrase{
		"The same steps come again and again, so we look at each only once, and then at the end of each round.",
		"같은 동작이 여러 번 반복되므로, 처음 나올 때와 라운드가 끝날 때만 그림으로 실었습니다."}
	StepsAlt = Phrase{"The board at: %s", "각 단계의 보드: %s"}

	HowManyRounds = Phrase{
		"Each round removes at least four blocks, so the number of rounds, R, is at most mn / 4. On a board of 30 × 30, that is at most 225 rounds of 900 cells. Some 200,000 looks at a cell are well within the time limit.",
		"라운드마다 블록이 적어도 네 개는 사라지므로, 라운드 수 R은 많아야 mn / 4입니다. 30 × 30 보드라면 900칸을 많아야 225번, 다 합쳐 20만 칸쯤 보는 셈이어서 제한 시간은 걱정하지 않아도 됩니다."}
	MarkFirst = Phrase{
		"It is tempting to erase a square as soon as we find it. But that breaks any square that overlaps it, before we get there. So a round has two halves: first find every square, and only then remove the blocks and let the rest fall.",
		"2×2를 찾자마자 지우고 싶어지지만, 그러면 그것과 겹쳐 있던 2×2를 놓치게 됩니다. 그래서 한 라운드를 둘로 나눕니다. 먼저 2×2를 전부 찾고, 다 찾은 뒤에 한꺼번에 지우고 떨어뜨립니다."}
)

// An Essay is what a post says of one algorithm, after [MarkFirst] and before [HowManyRounds].
type Essay struct {
	Idea []Phrase // its paragraphs
	Cost Phrase
}

// The essays.
var (
	InPlaceEssay = Essay{
		Idea: []Phrase{
			{
				"We need no second array to remember what we have found. Keep each block as its letter's code, and mark it by making that negative. Its absolute value is still the same letter, so it still matches in an overlapping square.",
				"찾은 블록을 적어 둘 배열을 따로 만들 필요는 없습니다. 블록을 글자의 코드 값으로 저장해 두고, 지울 블록은 음수로 바꿔 표시하면 됩니다. 절댓값은 그대로이므로 겹친 2×2도 빠짐없이 찾을 수 있습니다."},
			{
				"For the fall, two pointers climb each column. `read` looks at every block, and `write` stays where the next block belongs. A negative cell is counted and passed over, and any other is copied down to `write`. Whatever is left at the top becomes 0, for empty.",
				"떨어뜨릴 때는 열마다 포인터 두 개를 씁니다. `read`는 아래에서부터 한 칸씩 읽고, `write`는 다음 블록이 놓일 자리를 가리킵니다. 읽은 값이 음수면 개수만 세고 넘어가고, 양수면 `write` 자리로 옮깁니다. 마지막으로 위에 남은 칸을 빈칸(0)으로 만듭니다."},
		},
		Cost: Phrase{
			"The scan and the fall each go over the board once, so a round takes O(mn), and R rounds take O(Rmn) time. The one grid takes O(mn) memory.",
			"찾을 때와 떨어뜨릴 때 보드를 한 번씩 훑으므로 한 라운드에 O(mn)이 걸립니다. 라운드가 R번이면 시간 복잡도는 O(Rmn)입니다. 배열은 하나만 쓰므로 공간 복잡도는 O(mn)입니다."},
	}
	ColumnsEssay = Essay{
		Idea: []Phrase{
			{
				"The fall is the fiddly part, so let us choose a shape that does it for us. Keep each column as a list, with its bottom block first. Take some blocks out of such a list, and those above have already fallen. There are no empty cells to skip, either.",
				"이 문제에서 실수하기 쉬운 곳은 블록을 떨어뜨리는 부분입니다. 그런데 열마다 맨 아래 블록부터 리스트에 담아 두면 이 부분을 따로 짤 필요가 없습니다. 리스트에서 블록을 빼기만 하면 위에 있던 블록이 저절로 당겨지기 때문입니다. 빈칸도 아예 생기지 않습니다."},
			{
				"The scan marks each square in `mask`, where a block that is marked twice is still one block. The one thing to watch is that the lists soon differ in length, so two neighbours are compared only as high as the shorter.",
				"찾은 2×2는 표시용 배열 `mask`에 적어 둡니다. 같은 칸을 두 번 표시해도 달라지는 것이 없으니 중복해서 셀 일도 없습니다. 다만 리스트마다 길이가 달라지므로, 이웃한 두 열은 짧은 쪽 높이까지만 비교해야 합니다."},
		},
		Cost: Phrase{
			"A round makes a mask, scans the lists and copies each once. That takes O(mn), so R rounds take O(Rmn) time. The lists and the mask take O(mn) memory.",
			"한 라운드에서 하는 일은 표시용 배열 만들기, 탐색, 리스트 새로 만들기이고 모두 O(mn)입니다. 라운드가 R번이면 시간 복잡도는 O(Rmn)입니다. 리스트와 표시용 배열을 합쳐 공간 복잡도는 O(mn)입니다."},
	}
	QueueEssay = Essay{
		Idea: []Phrase{
			{
				"The scan leaves the board alone, and only puts each square's top left corner in `queue`. Then we take the corners out, and set their four cells to -1. A cell counts only if it was not -1 already, so a shared block counts once. A letter such as X would not do for the mark, since it could be a real block.",
				"탐색하는 동안에는 보드를 건드리지 않고, 2×2의 왼쪽 위 칸(꼭짓점)만 `queue`에 넣어 둡니다. 탐색이 끝나면 하나씩 꺼내 네 칸을 -1로 바꿉니다. 이때 아직 -1이 아닌 칸만 세면 겹친 블록도 한 번만 세게 됩니다. X 같은 글자는 진짜 블록일 수도 있으므로 표시로 쓰면 안 됩니다."},
			{
				"For the fall, go through the marks from the top down, and shift all that is above each one down by a row. Nothing shifts into the top cell, so we must empty it ourselves.",
				"떨어뜨릴 때는 위에서부터 -1을 찾아, 그 위의 블록을 한 칸씩 내립니다. 맨 위 칸에는 내려올 것이 없으므로 직접 비워 주어야 합니다."},
		},
		Cost: Phrase{
			"A round goes over the board twice, in O(mn). Each removed block also makes at most m cells shift down, and at most mn blocks ever go. So R rounds take O(Rmn + m²n) time. The grid and the queue take O(mn) memory.",
			"라운드마다 보드를 두 번 훑는 데 O(mn)이 걸립니다. 여기에 블록 하나가 사라질 때마다 최대 m칸을 내리는데, 사라지는 블록은 다 합쳐도 mn개를 넘지 않습니다. 따라서 라운드가 R번이면 시간 복잡도는 O(Rmn + m²n)입니다. 보드와 큐를 합쳐 공간 복잡도는 O(mn)입니다."},
	}
)

// ExampleComments has every comment of the solutions in the folder examples.
var ExampleComments = []Phrase{
	{"A block is its letter's code, and an empty cell is 0.", "블록은 글자의 코드 값, 빈칸은 0"},
	{"Mark each square with minus signs.", "2×2를 찾아 음수로 표시한다"},
	{"Count the marks, and copy the rest down.", "표시한 블록은 세고, 나머지는 아래로 내린다"},
	{"Each column is a list, bottom block first.", "열마다 맨 아래 블록부터 리스트에 담는다"},
	{"Mark each square in a new mask.", "2×2를 찾아 새 표시용 배열에 표시한다"},
	{"Keep only the blocks that are not marked.", "표시하지 않은 블록만 남긴다"},
	{"Collect the top left corner of each square.", "2×2의 왼쪽 위 칸을 큐에 모은다"},
	{"Mark their cells, and count each only once.", "네 칸을 -1로 표시하되, 한 번씩만 센다"},
	{"From the top down, shift the blocks over each mark.", "위에서부터 -1을 찾아, 그 위의 블록을 한 칸씩 내린다"},
}
