package words

// What is said of a solution that has passed.
var (
	Reviewing   = Phrase{"Timing it against an example", "예시 풀이와 속도를 비교하는 중"}
	TimeAgainst = Phrase{
		"It takes %s for two hard boards of 30 × 30. Our example (%s) takes %s, so yours takes %.1f times as long.",
		"까다로운 30 × 30 보드 두 개를 푸는 데 %s 걸립니다. 예시 풀이(%s)가 %s이므로 그 %.1f배입니다."}
	LittleToGain = Phrase{"That is quick enough.", "이 정도면 충분히 빠릅니다."}
	InGoodTime   = Phrase{"That is still well within the judge's 10 s or so.", "그래도 제한 시간(10초 정도)에는 여유가 있습니다."}

	RunsMost = Phrase{
		"%s runs most: %s times, on a random board of 30 × 30 with %d rounds.",
		"가장 많이 실행되는 곳은 %[1]s입니다. %[3]d라운드까지 이어지는 30 × 30 무작위 보드에서 %[2]s번 실행됩니다."}
	WorkGrows = Phrase{
		"From 15 × 15 to 30 × 30 there are 4 times the cells, and your lines run %.1f times as often.",
		"보드가 15 × 15에서 30 × 30으로 커지면 칸은 4배, 코드의 실행 횟수는 %.1f배가 됩니다."}
	OutgrowsTheBoard = Phrase{
		"So the work grows faster than the board. Look for a loop that goes over the same cells again and again.",
		"칸 수보다 실행 횟수가 더 빠르게 늘어나니, 같은 칸을 여러 번 훑는 반복문이 있는지 보세요."}
	KeepsPace = Phrase{
		"That is in line with the board, so the line above need not be the slow one. One line can hide a lot of work: check any that copy, sort or search.",
		"칸 수에 비례하는 정도이므로, 위의 줄이 느린 원인은 아닐 수 있습니다. 한 줄에 많은 일이 숨어 있기도 하니 복사나 정렬, 검색을 하는 줄을 살펴보세요."}
	NotCounted = Phrase{"Its lines could not be counted.", "줄마다 몇 번 실행되는지는 셀 수 없었습니다."}

	BriefRunsMost = Phrase{"%s runs most", "%s이 가장 많이 실행됨"}
)
