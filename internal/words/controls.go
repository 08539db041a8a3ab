package words

// The page's and the terminal's controls.
var (
	Play       = Phrase{"Play", "재생"}
	Pause      = Phrase{"Pause", "일시 정지"}
	Back       = Phrase{"Step back", "이전 단계"}
	Forward    = Phrase{"Step forward", "다음 단계"}
	Position   = Phrase{"Place in the cascade", "진행 위치"}
	Speed      = Phrase{"Speed", "속도"}
	Removed    = Phrase{"removed", "제거한 블록"}
	PageKeys   = Phrase{"Space plays and pauses · ← → step · Home and End jump", "Space 재생·정지 · ← → 한 단계씩 · Home, End 처음과 끝"}
	NeedScript = Phrase{"This page needs JavaScript to show the board.", "보드를 보려면 JavaScript를 켜야 합니다."}

	Playing  = Phrase{"space: pause   ← →: step   q: quit", "space: 일시 정지   ← →: 한 단계씩   q: 끝내기"}
	Paused   = Phrase{"space: play    ← →: step   q: quit", "space: 재생   ← →: 한 단계씩   q: 끝내기"}
	Paste    = Phrase{"Paste a board, then press %s on a new line.", "보드를 붙여 넣고, 새 줄에서 %s 키를 누르세요."}
	Progress = Phrase{"%s done, %d s", "%s 완료, %d초"}
	Boards   = Noun{"1 board", Phrase{"%d boards", "보드 %d개"}}
)
