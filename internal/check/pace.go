package check

import "time"

const (
	// Every board is run until this part of the allowed time has passed. Most solutions are done by then.
	unhurriedDivisor = 10
	// The time for a board is averaged over about this many groups.
	averagedGroups = 4
	// Boards that take under quickBoard go to each core boardsPerCore at a time.
	quickBoard, boardsPerCore = 5 * time.Millisecond, 16
)

// A pace thins out the boards of a slow solution, so that every size is still tried.
type pace struct {
	allowed time.Duration // 0 for no limit
	spent   time.Duration
	left    int     // boards
	each    float64 // the recent seconds for a board
	// credit grows with each board by the share of the rest that there is time for.
	// Running a board costs 1.
	credit float64
}

// ran is told the time spent so far, after each group of boards.
func (p *pace) ran(boards int, spent time.Duration) {
	latest := (spent - p.spent).Seconds() / float64(boards)
	p.each += (latest - p.each) / averagedGroups
	p.spent = spent
}

// together returns how many boards to give to some cores, so that they seldom wait for
// each other or for the next batch, and the pace is still looked at often.
func (p *pace) together(cores int, inBatches bool) int {
	if (cores > 1 || inBatches) && p.each < quickBoard.Seconds() {
		return boardsPerCore * cores
	}
	return cores
}

func (p *pace) admits(board planned) bool {
	p.left--
	spent := p.spent
	switch {
	case p.allowed == 0, spent < p.allowed/unhurriedDivisor, board.priority == always:
		return true
	case spent > p.allowed:
		return false
	}
	timeLeft, timeNeeded := (p.allowed - spent).Seconds(), p.each*float64(p.left+1)
	p.credit += min(1, timeLeft/timeNeeded)
	if p.credit < 1 {
		return board.priority == whileThereIsTime
	}
	p.credit--
	return true
}
