// Package words is the catalogue of what f4b says in English and Korean.
package words

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// A Locale is a language of the catalogue.
type Locale string

// The locales.
const (
	English Locale = "en"
	Korean  Locale = "ko"
)

// A Phrase is one format string in each locale.
type Phrase struct{ en, ko string }

// A Text can be put in either language. A phrase's arguments may be Texts.
type Text interface{ In(Locale) string }

// Say formats a phrase.
func (l Locale) Say(p Phrase, args ...any) string {
	args = slices.Clone(args)
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			args[i] = text.In(l)
		}
	}
	if l == Korean {
		return fmt.Sprintf(p.ko, args...)
	}
	return fmt.Sprintf(p.en, args...)
}

// SayAll returns phrases by name for a page, which fills in their arguments itself.
func (l Locale) SayAll(phrases map[string]Phrase) map[string]string {
	all := map[string]string{}
	for name, p := range phrases {
		all[name] = p.en
		if l == Korean {
			all[name] = p.ko
		}
	}
	return all
}

// In says a phrase that takes no arguments.
func (p Phrase) In(l Locale) string { return l.Say(p) }

// A Message is a phrase with its arguments, kept until the language is known.
// It is how errors reach the user in Korean.
type Message struct {
	Phrase Phrase
	Args   []any
	brief  Text // nil if its first line will do
}

// With gives a phrase its arguments.
func (p Phrase) With(args ...any) *Message { return &Message{Phrase: p, Args: args} }

// In says the message.
func (m *Message) In(l Locale) string { return l.Say(m.Phrase, m.Args...) }

func (m *Message) Error() string { return m.In(English) }

// Then adds advice, which a table has no room for, as a sentence of its own.
func (m *Message) Then(advice Text) *Message { return twoSentences.With(m, advice).Briefly(m) }

// Briefly sets what stands for the message in a table.
func (m *Message) Briefly(brief Text) *Message {
	m.brief = brief
	return m
}

func (m *Message) short() Text { return m.brief }

// phrase passes over any advice that [Message.Then] has added.
func (m *Message) phrase() Phrase {
	if m.Phrase == twoSentences {
		return m.Args[0].(*Message).phrase()
	}
	return m.Phrase
}

// IsOf reports an error that is a message of the phrase, or embeds one.
func (p Phrase) IsOf(err error) bool {
	var message interface{ phrase() Phrase }
	return errors.As(err, &message) && message.phrase() == p
}

// Brief words an error on one line.
func (l Locale) Brief(err error) string {
	var message interface{ short() Text } // a Message, or an error that embeds one
	if errors.As(err, &message) && message.short() != nil {
		return message.short().In(l)
	}
	first, _, _ := strings.Cut(l.Tell(err), "\n")
	return first
}

// Tell words an error. One from the system or a library stays as it is.
func (l Locale) Tell(err error) string {
	var text Text
	if errors.As(err, &text) {
		return text.In(l)
	}
	return err.Error()
}

// A Noun is a phrase with a number in it, and its English singular.
type Noun struct {
	one  string
	many Phrase
}

// Of returns n of something.
func (noun Noun) Of(n int) Text {
	if n == 1 {
		return Phrase{noun.one, Korean.Say(noun.many, n)}
	}
	return noun.many.With(n)
}

// Count formats n of something.
func (l Locale) Count(n int, noun Noun) string { return noun.Of(n).In(l) }

// Duration returns a time to about two digits.
func Duration(d time.Duration) Text {
	switch {
	case d >= time.Second:
		return inSeconds.With(d.Round(100 * time.Millisecond).Seconds())
	case d >= 10*time.Millisecond:
		return inMilliseconds.With(float64(d.Milliseconds()))
	}
	return inMilliseconds.With(float64(max(1, d.Microseconds()/100)) / 10)
}

var (
	twoSentences   = Phrase{"%s. %s", "%s. %s"}
	inSeconds      = Phrase{"%g s", "%g초"}
	inMilliseconds = Phrase{"%g ms", "%gms"}
)

// List joins items as prose does.
func (l Locale) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Say(and, strings.Join(items[:last], ", "), items[last])
}

// System returns the user's locale.
func System() Locale { return choose(os.Getenv, displayLanguage()) }

// choose lets a Korean system win over LANG, which VS Code's terminal sets to
// English by itself. Nothing sets the other two unasked.
func choose(getenv func(string) string, system string) Locale {
	if tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES")); tag != "" {
		return fromTag(tag)
	}
	if fromTag(system) == Korean {
		return Korean
	}
	return fromTag(getenv("LANG"))
}

// fromTag reads both "ko_KR.UTF-8" and "ko-KR".
func fromTag(tag string) Locale {
	if end := strings.IndexAny(tag+".", "_-.@"); strings.EqualFold(tag[:end], "ko") {
		return Korean
	}
	return English
}
