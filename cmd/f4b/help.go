package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"friends4block/internal/words"
)

// translateHelp replaces what cobra would say in English.
func translateHelp(root *cobra.Command, l words.Locale) {
	root.PersistentFlags().BoolP("help", "h", false, l.Say(words.HelpFlag))
	root.Flags().BoolP("version", "v", false, l.Say(words.VersionFlag))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if short, ok := map[string]words.Phrase{"help": words.HelpShort, "completion": words.CompletionShort}[cmd.Name()]; ok {
			cmd.Short, cmd.Long = l.Say(short), ""
		}
	}
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		_, err := fmt.Fprint(cmd.OutOrStderr(), usage(cmd, l))
		return err
	})
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return seeHelp(cmd, flagError(err)) })
}

func usage(cmd *cobra.Command, l words.Locale) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n  %s\n", l.Say(words.UsageHeading), cmd.UseLine())
	if cmd.HasExample() {
		fmt.Fprintf(&out, "\n%s\n%s\n", l.Say(words.ExamplesHeading), cmd.Example)
	}
	if cmd.HasSubCommands() {
		fmt.Fprintf(&out, "\n%s\n", l.Say(words.CommandsHeading))
		for _, sub := range cmd.Commands() {
			if !sub.Hidden {
				fmt.Fprintf(&out, "  %-12s%s\n", sub.Name(), sub.Short)
			}
		}
	}
	cmd.InheritedFlags() // which merges them in
	flags := strings.ReplaceAll(cmd.Flags().FlagUsages(), "(default ", strings.TrimSuffix(l.Say(words.ByDefault, ""), ")"))
	fmt.Fprintf(&out, "\n%s\n%s", l.Say(words.FlagsHeading), flags)
	if !cmd.HasParent() {
		fmt.Fprintf(&out, "\n%s\n", l.Say(words.MoreHelp))
	}
	return out.String()
}

func seeHelp(cmd *cobra.Command, mistake words.Text) error {
	return words.SeeHelp.With(mistake, cmd.CommandPath())
}

func flagError(err error) words.Text {
	spelt := func(name, short string) string {
		if short != "" {
			return "-" + name
		}
		return "--" + name
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return words.UnknownFlag.With(spelt(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return words.FlagNeedsValue.With(spelt(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return words.UnknownFlag.With(e.GetSpecifiedFlag())
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		var why words.Text = words.WantNumber
		if !errors.As(e.Unwrap(), &why) && e.GetFlag().Value.Type() == "bool" {
			why = words.WantNoValue
		}
		return words.BadFlagValue.With("--"+e.GetFlag().Name, e.GetValue(), why)
	}
	return words.Verbatim.With(err.Error())
}

func noArguments(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case cmd.HasParent():
		return seeHelp(cmd, words.NoArguments.With(args[0]))
	}
	mistake := words.UnknownCommand.With(args[0])
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		mistake = words.DidYouMean.With(mistake, near[0])
	}
	return seeHelp(cmd, mistake)
}
