package render

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// abridged returns a program with only its key frames: each kind of step the first time, the
// end of each round, and the last frame. The rule has no others, and [Subject.AllSteps] keeps them all.
func (s Subject) abridged() Subject {
	if s.Program == nil || s.AllSteps {
		return s
	}
	// A solution's kinds of step are its lines. A lesson's line may do two things, each with a gist of its own.
	type kind struct {
		line int
		gist words.Phrase
	}
	var key []frame.Frame
	isShown := map[kind]bool{}
	for i, f := range s.Program.Frames {
		isLast := i == len(s.Program.Frames)-1
		if its := (kind{f.Line, f.Gist}); f.EndsRound || isLast {
			key = append(key, f)
		} else if !isShown[its] {
			key, isShown[its] = append(key, f), true
		}
	}
	return s.withFrames(key)
}

// inFewWords puts a lesson's gists in the place of its captions, which would take a GIF over a minute to show.
func (s Subject) inFewWords() Subject {
	if s.Program == nil || s.Program.lesson == nil || s.AllSteps {
		return s
	}
	frames := slices.Clone(s.Program.Frames)
	for i, f := range frames {
		frames[i].Caption = f.Gist
	}
	s = s.withFrames(frames)
	s.Program.Ending.Text = frames[len(frames)-1].Gist.In(s.Locale)
	return s
}

// withFrames returns the subject with a program of its own.
func (s Subject) withFrames(frames []frame.Frame) Subject {
	program, run := *s.Program, *s.Program.Run
	run.Frames, program.Run, s.Program = frames, &run, &program
	return s
}
