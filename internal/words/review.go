package words

// What is said of a solution that has passed.
var (
	Reviewing   = Phrase{"Timing it against an example", "예시 풀이와 속도를 비교하는 중"}
	TimeAgainst = Phrase{
		"It takes %s for two hard boards of 30 × 30. Our example (%s) takes %s, so yours takes %.1f times as long.",
		"까다로운 30 × 30 보드 두 개에 %s 걸립니다. 예시 풀이(%s, %s)의 %.1f배입니다."}
	LittleToGain = Phrase{"There is little to gain.", "이 정도면 속도는 충분합니다."}
	InGoodTime   = Phrase{"The judge gives about 10 s, so this is no danger, only something to learn from.", "제한 시간은 10초 정도이므로 통과에는 문제가 없지만, 더 빠르게 고쳐 볼 수 있습니다."}
	RunsMost     = Phrase{
		"%s runs most: %s times, on a random board of 30 × 30 with %d rounds.",
		"가장 많이 실행되는 곳은 %[1]s입니다. %[3]d라운드짜리 무작위 30 × 30 보드에서 %[2]s번 실행됩니다."}
	WorkGrows = Phrase{
		"From 15 × 15 to 30 × 30 there are 4 times the cells, and your lines run %.1f times as often.",
		"보드가 15 × 15에서 30 × 30으로 커지면 칸은 4배가 되고, 줄의 실행 횟수는 %.1f배가 됩니다."}
	OutgrowsTheBoard = Phrase{
		"So the work grows faster than the board. Look for a loop that goes over the same cells again and again.",
		"보드보다 작업량이 더 빨리 늘어납니다. 같은 칸을 여러 번 훑는 반복문이 있는지 보세요."}
	KeepsPace = Phrase{
		"So they keep pace with the board. But a line counts once however much it does, so look too at those that copy, sort or search.",
		"실행 횟수는 보드 크기만큼만 늘어납니다. 다만 한 줄에서 많은 일을 해도 한 번으로 세므로, 복사나 정렬, 검색을 하는 줄도 살펴보세요."}
	NotCounted = Phrase{"Its lines could not be counted.", "줄마다 몇 번 실행되는지는 셀 수 없었습니다."}

	BriefRunsMost = Phrase{"%s runs most", "%s이 가장 많이 실행됨"}
)
