package main

import (
	"fmt"
	"slices"
	"strings"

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
