package option

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/arcade/internal/text"
)

// ErrUnknown is the cause of the refusal of an option that is not declared.
var ErrUnknown = errors.New("unknown option")

var isOption = regexp.MustCompile(`^--\pL`).MatchString

// A Set is the options of one command or game. They may stand anywhere among its
// other words, in any letter case, as "--name VALUE" or "--name=VALUE".
type Set []Option

// A Line is what a [Set] made of some words.
type Line struct {
	// Words are those that are no part of the set's options.
	Words []string
	given []typed
}

type typed struct{ name, value string }

// Place returns how many options came before the last use of o, or -1.
func (l Line) Place(o Option) int {
	for i, given := range slices.Backward(l.given) {
		if given.name == o.declared().name {
			return i
		}
	}
	return -1
}

// Has reports whether an option was given.
func (l Line) Has(o Option) bool { return l.Place(o) >= 0 }

// Typed returns an option's last value as it was typed, or "".
func (l Line) Typed(o Option) string {
	if !l.Has(o) {
		return ""
	}
	return l.given[l.Place(o)].value
}

// Usage returns the options after the words that come before them:
// "history [--rows N] [--csv]".
func (s Set) Usage(before string) string {
	for _, o := range s {
		before += " [" + o.Usage() + "]"
	}
	return strings.TrimSpace(before)
}

// Parse is [Set.Take], but refuses other options by naming the usage.
func (s Set) Parse(words []string, usage string) (Line, error) {
	line, err := s.Take(words)
	if i := slices.IndexFunc(line.Words, isOption); i >= 0 {
		return line, text.Wrap(ErrUnknown, text.New("unknown option %+.40q: use %s", line.Words[i], usage))
	}
	return line, err
}

// Take reads the set's options from words, and leaves all others among
// the line's Words.
func (s Set) Take(words []string) (Line, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName { return pflag.NormalizedName(normal(name)) })
	for _, o := range s {
		d := o.declared()
		flags.AddFlag(&pflag.Flag{Name: strings.TrimPrefix(d.name, "--"), NoOptDefVal: d.implied})
	}
	var line Line
	err := flags.ParseAll(s.quote(words), func(flag *pflag.Flag, value string) error {
		d, value := s.find("--"+flag.Name).declared(), strings.TrimSpace(value)
		if isOption(value) {
			value = ""
		}
		line.given = append(line.given, typed{d.name, value})
		return d.check(value)
	})
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = s.find("--" + missing.GetFlag().Name).declared().check("")
	}
	if err != nil {
		return Line{}, err
	}
	for _, word := range flags.Args() {
		line.Words = append(line.Words, strings.TrimSpace(word))
	}
	return line, nil
}

// quote does for pflag what a shell's quotes would. It joins the words of one
// value, and puts a space before any word that is none of the set's options.
func (s Set) quote(words []string) (quoted []string) {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "" })
	for len(words) > 0 {
		word, o := words[0], s.find(words[0])
		words = words[1:]
		if o == nil {
			word = " " + word
		} else if span := o.declared().span; span != nil {
			name, first, _ := strings.Cut(word, "=")
			after := append(strings.Fields(first), words...)
			if n := span(after, s); n > 0 {
				word, words = name+"="+strings.Join(after[:n], " "), after[n:]
			}
		}
		quoted = append(quoted, word)
	}
	return quoted
}

// find returns the option that a word such as "--Rows=3" names, or nil.
func (s Set) find(word string) Option {
	name, _, _ := strings.Cut(word, "=")
	for _, o := range s {
		if o.declared().name == normal(name) {
			return o
		}
	}
	return nil
}

func normal(name string) string { return strings.ReplaceAll(strings.ToLower(name), "colour", "color") }
