package words

// What a trace shows.
var (
	NoWrongRound  = Phrase{"No round is wrong, and your answer is right.", "틀린 라운드가 없고, 답도 맞습니다."}
	RightSoFar    = Phrase{"The recording reached its limit after %s, with none wrong.", "%s까지 기록하고 한도에 이르렀습니다. 그때까지 틀린 라운드는 없습니다."}
	YourAnswer    = Phrase{"Expected %d; your solution returned %s.", "기댓값은 %d, 풀이가 반환한 값은 %s입니다."}
	RoundNotThere = Phrase{"not played", "진행하지 않음"}

	AtStart    = Phrase{"start", "시작"}
	AfterRound = Phrase{"after round %d", "%d라운드 후"}
	Yours      = Phrase{"yours (%s)", "내 보드 (%s)"}
	YoursThen  = Phrase{"yours then (%s)", "그때의 내 보드 (%s)"}
	YourPicks  = Phrase{"picked (%s)", "내가 고른 칸 (%s)"}
	Right      = Phrase{"right", "올바른 보드"}
	PartShown  = Phrase{"Only part of the board is shown.", "보드의 일부만 표시했습니다."}

	MovedHere   = Phrase{"Blocks are moved here:", "블록을 옮기는 곳:"}
	ChosenHere  = Phrase{"Blocks are picked here:", "지울 블록을 고르는 곳:"}
	ChangedHere = Phrase{"The board is changed here:", "보드를 바꾸는 곳:"}
	CountedHere = Phrase{"Blocks are counted here:", "개수를 세는 곳:"}
	StopsHere   = Phrase{"This line decides to stop:", "멈추기로 결정하는 줄:"}
	CrashedHere = Phrase{"It crashes here:", "에러가 난 곳:"}
	BusiestHere = Phrase{"This runs most often:", "가장 많이 실행되는 곳:"}
	LoopsHere   = Phrase{"This loop does not end:", "끝나지 않는 반복문:"}
)

// Why there is no trace.
var (
	CannotFollow     = Phrase{"f4b cannot follow this solution round by round: %s.", "이 풀이는 라운드별로 따라갈 수 없습니다: %s."}
	NoBoardVariable  = Phrase{"no variable was seen to hold the board", "보드를 담은 변수를 찾지 못했습니다"}
	NoRounds         = Phrase{"no variable shows the whole board after each round", "라운드마다 보드 전체를 보여 주는 변수가 없습니다"}
	RecordingTooLong = Phrase{"the run is too long to record", "실행이 너무 길어 기록할 수 없습니다"}
	RecordingDiffers = Phrase{"it does something else while it is recorded", "기록하는 동안에는 다르게 동작합니다"}
	NoRecorder       = Phrase{"there is no recorder for %s", "%s 풀이는 실행 과정을 기록할 수 없습니다"}
	RecorderFailed   = Phrase{"the recorder could not be added to this code", "이 코드의 실행 과정을 기록하지 못했습니다"}
)
