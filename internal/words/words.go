// Package words is the catalogue of what f4b says in English and Korean.
package words

import (
	"fmt"
	"os"
	"strings"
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

// Say formats a phrase.
func (l Locale) Say(p Phrase, args ...any) string {
	if l == Korean {
		return fmt.Sprintf(p.ko, args...)
	}
	return fmt.Sprintf(p.en, args...)
}

// A Noun is a phrase with a number in it, and its English singular.
type Noun struct {
	one  string
	many Phrase
}

// Count formats n of something.
func (l Locale) Count(n int, noun Noun) string {
	if n == 1 && l != Korean {
		return noun.one
	}
	return l.Say(noun.many, n)
}

// List joins items as prose does.
func (l Locale) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Say(and, strings.Join(items[:last], ", "), items[last])
}

// System returns the user's locale: the environment's, or else the system's.
func System() Locale {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if tag := os.Getenv(name); tag != "" {
			return fromTag(tag)
		}
	}
	return fromTag(displayLanguage())
}

// fromTag reads both "ko_KR.UTF-8" and "ko-KR".
func fromTag(tag string) Locale {
	if end := strings.IndexAny(tag+".", "_-.@"); strings.EqualFold(tag[:end], "ko") {
		return Korean
	}
	return English
}
