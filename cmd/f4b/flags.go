package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"friends4block/internal/words"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   *T
	allowed []string
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("choose from %s", strings.Join(c.allowed, ", "))
	}
	*c.value = T(word)
	return nil
}

func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, allowed ...string) {
	cmd.Flags().Var(choice[T]{value, allowed}, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp)))
}

func localeFlag(cmd *cobra.Command, con *console) {
	choiceFlag(cmd, &con.locale, "locale", "language, if not the system's", string(words.Korean), string(words.English))
}

// inRange checks a flag's number.
func inRange(name string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("--%s must be from %d to %d, not %d", name, low, high, value)
	}
	return nil
}

// seconds is a duration whose unit may be left out.
type seconds time.Duration

func (s *seconds) String() string { return time.Duration(*s).String() }
func (s *seconds) Type() string   { return "TIME" }

func (s *seconds) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d <= 0 || d > 24*time.Hour {
		return errors.New("give a time above 0 and up to a day, such as 5 or 500ms")
	}
	*s = seconds(d)
	return nil
}
