package words

// Captions. They go into pictures, whose font has only the Hangul that is used: after adding any, run tools/font.sh.
var (
	Blocks = Noun{"1 block", Phrase{"%d blocks", "블록 %d개"}}
	Rounds = Noun{"1 round", Phrase{"%d rounds", "%d라운드"}}

	Start     = Phrase{"Start", "시작"}
	StartText = Phrase{"%d × %d board", "%d × %d 보드"}
	Round     = Phrase{"Round %d", "%d라운드"}
	RoundText = Phrase{"%s removed, %d so far", "%s 제거, 지금까지 %d개"}
	OfKind    = Phrase{"%d %c", "%[2]c %[1]d개"}
	OfKinds   = Phrase{"%d blocks of %d kinds", "%[2]d종류 %[1]d개"}
	FallText  = Phrase{"blocks fall, %d so far", "블록이 떨어짐, 지금까지 %d개"}
	Answer    = Phrase{"Answer %d", "답은 %d"}
	EndText   = Phrase{"%s removed in %s", "%s를 %s에 걸쳐 제거"}
	NoSquare  = Phrase{"no square, so nothing is removed", "2×2가 없어 제거되는 블록 없음"}
	Title     = Phrase{"Friends 4 Block", "프렌즈4블록"}

	Marked   = Phrase{"marked", "표시"}
	Gone     = Phrase{"removed", "제거"}
	Fallen   = Phrase{"fallen", "떨어진 뒤"}
	StripAlt = Phrase{"%s. The board with its squares marked, with them removed, and after the fall.", "%s. 2×2를 표시한 보드, 제거한 보드, 블록이 떨어진 보드."}

	and = Phrase{"%s and %s", "%s, %s"}
)
