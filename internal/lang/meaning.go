package lang

import (
	"slices"

	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A Meaning is one plain sentence for an error that learners often meet. It must be true whenever its pattern matches.
type Meaning struct {
	pattern  lazy.Pattern
	sentence words.Phrase
}

// Means takes a pattern for what a toolchain says, in any of its versions.
func Means(pattern string, sentence words.Phrase) Meaning {
	return Meaning{lazy.Regexp(pattern), sentence}
}

// MeaningOf returns the sentence for what a compiler or a crash has said, or nil.
func (l *Language) MeaningOf(said string) words.Text {
	for _, m := range l.Meanings {
		if m.pattern().MatchString(said) {
			return m.sentence
		}
	}
	return nil
}

// mostMeanings is enough, since one error often brings many after it.
const mostMeanings = 5

// explain puts a sentence for each sort of a compiler's errors above its own words.
func (s *Solution) explain(problem *source.Problem) {
	var meanings, sentences []words.Text
	for _, complaint := range problem.Complaints {
		meaning := s.Language.MeaningOf(complaint.Text)
		if meaning != nil && !slices.Contains(meanings, meaning) && len(meanings) < mostMeanings {
			meanings, sentences = append(meanings, meaning), append(sentences, s.placed(complaint.Line, meaning))
		}
	}
	problem.Explain(sentences)
}
