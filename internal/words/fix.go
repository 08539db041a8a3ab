package words

// What a search for a fix has found.
var (
	FaultIsOn     = Phrase{"The fault is on %s.", "%s이 잘못되었습니다."}
	LineIsMissing = Phrase{"A line is missing after %s.", "%s 다음에 한 줄이 빠졌습니다."}
	LoopIsMissing = Phrase{"A loop is missing, at %s.", "%s에 반복문이 빠졌습니다."}
	MissingHere   = Phrase{"a line is missing here", "여기에 한 줄이 빠졌습니다"}
	CrashesOn     = Phrase{"The crash is on %s.", "에러가 난 곳은 %s입니다."}

	// Each of these starts one of the two after them.
	WithOneChange       = Phrase{"With one small change there", "그곳을 조금만 고치면"}
	WithOneChangeInEach = Phrase{"With one small change, made in each place", "모두 같은 방법으로 조금만 고치면"}
	WithChanges         = Phrase{"With %d small changes", "%d가지만 고치면"}
	WithThatAdded       = Phrase{"With that added", "그것만 더하면"}
	ItPasses            = Phrase{"%s, your solution passes all %s boards.", "%s 보드 %s개를 모두 통과합니다."}
	StageIsRight        = Phrase{"%s, %s is right. Still to do then: %s.", "%s %s 단계가 맞게 됩니다. 그러고도 남는 단계: %s."}

	TryItFirst   = Phrase{"Try it yourself first, or see the change with --diff.", "먼저 직접 고쳐 보세요. 고친 내용은 --diff를 붙이면 볼 수 있습니다."}
	NoFixFound   = Phrase{"f4b found no small change with which it passes.", "조금만 고쳐서 통과하는 방법은 찾지 못했습니다."}
	SearchFailed = Phrase{"The search for a fix has failed, through a fault of f4b (%s). The rest of this report holds.",
		"f4b의 오류로 고칠 방법을 찾지 못했습니다(%s). 이 보고서의 나머지 내용은 그대로 유효합니다."}
	NoSearch = Phrase{"f4b did not search for a fix: a changed copy of your code must not be able to touch files, processes or the network (%s).",
		"고치는 방법은 찾아보지 않았습니다. 바꿔 본 코드가 파일, 프로세스, 네트워크를 건드리면 안 되기 때문입니다 (%s)."}
	SeekingAFix = Phrase{"Trying small changes, to find the line", "잘못된 줄을 찾으려고 코드를 조금씩 바꿔 보는 중"}
	BriefGap    = Phrase{"a line missing after %s", "%s 다음에 한 줄이 빠짐"}
	BriefFix    = Phrase{"fault on %s", "%s이 잘못됨"}
)
