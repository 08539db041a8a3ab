package report

import (
	"friends4block/internal/cascade"
	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// Steps words the frames of a solution.
func Steps(l words.Locale, f *source.File, s *check.Steps) render.Subject {
	c, _ := cascade.Of(s.Rows) // a board that has been run is legal
	out := &render.Program{Run: s.Run, Title: f.Name, Code: f}
	ending := func(title words.Phrase, text words.Text) {
		out.Ending = render.Caption{Title: l.Say(title), Text: text.In(l)}
	}
	switch {
	case s.NeverEnds:
		ending(words.LastShown, words.NeverEndsShown)
		out.Notes = []string{l.Say(words.NeverEndsShown)}
	case s.IsCut:
		ending(words.LastShown, words.RunGoesOn)
		out.Notes = []string{l.Say(words.ShownUntil, s.Frames[len(s.Frames)-1].Round)}
	case s.Status == runner.Crashed:
		ending(words.ACrashEnds, words.ItCrashes.With(s.Message))
	default:
		ending(words.TheEnd, words.ItReturns.With(answer(l, s.Outcome), c.Removed))
	}
	if s.Uncompared {
		out.Notes = append(out.Notes, l.Say(words.NotCompared))
	}
	return render.Subject{Cascade: c, Locale: l, Program: out}
}

// WithSteps returns the view with a solution's frames, which on a page take the place of the right cascade. They may be nil.
func (v View) WithSteps(l words.Locale, f *source.File, s *check.Steps) View {
	if s != nil {
		v.played = new(Steps(l, f, s))
	}
	return v
}
