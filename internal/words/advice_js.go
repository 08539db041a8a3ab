package words

// The advice of advice_command.go, as it can be followed on the site.
var (
	FewerBoards = Phrase{"The solution is slow, so it got %d of the %d boards.", "풀이가 느려서 보드 %[2]d개 중 %[1]d개만 검사했습니다."}
	LookForWork = Phrase{"Simpler boards do end, so look for work that is done again and again. A browser, above all on a phone, may be slower than the judge.",
		"더 단순한 보드에서는 끝나므로, 같은 일을 되풀이하는 곳을 찾아보세요. 브라우저는, 특히 휴대폰에서는 채점 서버보다 느릴 수 있습니다."}
	SeeTheExample    = Phrase{"To see the example at work, go to Explore a board, and choose “%[3]s”.", "예시 풀이와 그 동작을 보려면 보드 살펴보기에서 ‘%[3]s’ 항목을 고르세요."}
	NameTheLanguage  = Phrase{"Choose it from the menu (%s)", "메뉴에서 언어를 골라 주세요 (%s)"}
	CheckItElsewhere = Phrase{"Add tricky boards to the test cases on Programmers instead", "대신 까다로운 보드를 프로그래머스의 테스트 케이스에 추가하세요"}
	ChooseAFunction  = Phrase{"Choose one, such as %s, from the Function menu below the editor.", "편집기 아래의 함수 메뉴에서 %s처럼 하나를 고르세요."}

	MayBeAMarker = Phrase{"%s. If it marks an empty cell, write %q, without the quotes, in the box “Empty cell is” of Explore a board", "%s. 빈칸 표시로 쓴 것이라면 보드 살펴보기의 ‘빈칸 표시’ 칸에 %q 표시를 따옴표 없이 적으세요"}
	TwoMarkers   = Phrase{"neither %q nor %q is a block, and only one can mark an empty cell: write the other in the box “Empty cell is”",
		"블록이 아닌 표시가 %q, %q 두 가지인데, 자동으로는 하나만 빈칸으로 읽습니다. 둘 다 빈칸이라면 하나를 ‘빈칸 표시’ 칸에 적으세요"}

	TooLargeToDraw = Phrase{"a board of %d × %d is too large to draw (the limit is %d × %[3]d)", "%d × %d 보드는 너무 커서 그릴 수 없습니다 (최대 %d × %[3]d)"}
	TooManyFrames  = Phrase{"%d steps are too many for pictures (the limit is %d): use a smaller board, or share the link",
		"%d단계는 그림에 담기에 너무 많습니다 (최대 %d단계). 더 작은 보드를 쓰거나 링크를 공유하세요"}
	TooManyRounds = Phrase{"%d rounds of %d × %d are too many for one picture (the limit is %d cells in all): use a smaller board, or share the link",
		"%[2]d × %[3]d 보드의 %[1]d라운드는 그림에 담기에 너무 많습니다 (모두 합쳐 최대 %[4]d칸). 더 작은 보드를 쓰거나 링크를 공유하세요"}
)
