package render

import (
	"slices"

	"friends4block/internal/words"
)

// abridged returns the subject with only its program's key frames: each kind of step the first time, the end
// of each round, and the last frame. They keep their numbers, so that a reader sees where some are left out.
// A cascade without a program stays as it is, since all its frames start or end a round.
func (s Subject) abridged() Subject {
	if s.Program == nil || s.AllSteps {
		return s
	}
	// A solution's kinds of step are its lines. A lesson's line may do two things, each with a gist of its own.
	type kind struct {
		line int
		gist words.Phrase
	}
	frames, isShown := s.Program.Frames, map[kind]bool{}
	s.isLeftOut = make([]bool, len(frames))
	for i, f := range frames[:len(frames)-1] {
		if its := (kind{f.Line, f.Gist}); !f.EndsRound {
			s.isLeftOut[i], isShown[its] = isShown[its], true
		}
	}
	return s
}

func (s Subject) leavesOut(frame int) bool { return s.isLeftOut != nil && s.isLeftOut[frame] }

func (s Subject) leavesAnyOut() bool { return slices.Contains(s.isLeftOut, true) }

// stepsShown returns how many of a program's frames are shown after the start.
func (s Subject) stepsShown() (steps int) {
	for i := 1; i < len(s.Program.Frames); i++ {
		if !s.leavesOut(i) {
			steps++
		}
	}
	return steps
}
