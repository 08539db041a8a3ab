//go:build !js

package words

// Advice that names a flag or a command. advice_js.go has the same for the site, which has neither.
var (
	FewerBoards   = Phrase{"The solution is slow, so it got %d of the %d boards; --boards %[2]d runs them all.", "풀이가 느려서 보드 %[2]d개 중 %[1]d개만 검사했습니다. 모두 검사하려면 --boards %[2]d 옵션을 주세요."}
	LookForWork   = Phrase{"Simpler boards do end, so look for work that is done again and again. --timeout gives it longer.", "더 단순한 보드에서는 끝나므로, 같은 일을 되풀이하는 곳을 찾아보세요. --timeout으로 시간을 늘릴 수 있습니다."}
	SeeTheExample = Phrase{"To see the example at work:\n    f4b explain --algorithm %[1]s --lang %[2]s -o example.html BBC AAA AAA BBD",
		"예시 풀이와 그 동작을 보려면:\n    f4b explain --algorithm %[1]s --lang %[2]s -o example.html BBC AAA AAA BBD"}
	NameTheLanguage = Phrase{"Give --lang, or a name that ends in one of %s; run anything else with --exec",
		"--lang을 주거나 확장자를 %s 중 하나로 하세요. 그 밖의 언어는 --exec으로 실행할 수 있습니다"}
	CheckItElsewhere = Phrase{"Add the boards of \"f4b gen --tricky --answers --format programmers\" to the test cases on Programmers, or run a program of your own with --exec",
		"\"f4b gen --tricky --answers --format programmers\"가 출력하는 보드를 프로그래머스의 테스트 케이스에 추가하거나, 직접 만든 프로그램을 --exec으로 실행하세요"}
	ChooseAFunction = Phrase{"Choose one, as in --func %s",
		"--func %s처럼 하나를 고르세요"}
	MayBeAMarker   = Phrase{"%s. If it marks an empty cell, add --empty %q", "%s. 빈칸 표시로 쓴 것이라면 --empty %q 옵션을 붙이세요"}
	TwoMarkers     = Phrase{"%q and %q are both no block, and only one can mark an empty cell: name the other with --empty", "블록이 아닌 표시가 %q, %q 두 가지인데, 자동으로는 하나만 빈칸으로 읽습니다. 둘 다 빈칸이라면 하나를 --empty 옵션으로 지정하세요"}
	TooLargeToDraw = Phrase{"a board of %d × %d is too large to draw (the limit is %d × %[3]d): use f4b solve, or f4b explain --json", "%d × %d 보드는 너무 커서 그릴 수 없습니다 (최대 %d × %[3]d). f4b solve나 f4b explain --json을 쓰세요"}
	TooManyFrames  = Phrase{"%d steps are too many for pictures (the limit is %d): use a smaller board, or -o with .html", "%d단계는 그림에 담기에 너무 많습니다 (최대 %d단계). 더 작은 보드를 쓰거나 -o에 .html을 주세요"}
	TooManyRounds  = Phrase{"%d rounds of %d × %d are too many for one picture (the limit is %d cells in all): use -o with .html, --json or f4b solve", "%[2]d × %[3]d 보드의 %[1]d라운드는 그림에 담기에 너무 많습니다 (모두 합쳐 최대 %[4]d칸). -o에 .html을 주거나 --json, f4b solve를 쓰세요"}
)
