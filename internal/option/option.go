// Package option declares the options of commands and games. One declaration
// gives an option its parsing, its refusals and its line in the help.
package option

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/text"
)

// An Option is an [Of] of any type.
type Option interface {
	// Usage returns the option as the help shows it: "--rows N".
	Usage() string
	// Meaning says what it does.
	Meaning() text.Message
	declared() declaration
}

type declaration struct {
	name, placeholder string
	meaning           text.Message
	check             func(value string) error
	// implied, if set, is the value of the option when it stands alone.
	implied string
	// span, if set, says how many of the words after the option are its value.
	span func(words []string, among Set) int
}

func (d declaration) declared() declaration { return d }

func (d declaration) Usage() string { return strings.TrimSpace(d.name + " " + d.placeholder) }

func (d declaration) Meaning() text.Message { return d.meaning }

// Of is an option whose value is a T. It is immutable, so that one variable
// serves all sessions.
type Of[T any] struct {
	declaration

	read func(value string) (T, error)
}

// New declares an option such as "--lang". If the value is missing, read is given
// "" and must refuse it.
func New[T any](name, placeholder string, read func(value string) (T, error), meaning text.Message) Of[T] {
	check := func(value string) error {
		_, err := read(value)
		return err
	}
	return Of[T]{declaration{name: name, placeholder: placeholder, meaning: meaning, check: check}, read}
}

// In returns the option's last value in a line, or else the zero value.
func (o Of[T]) In(line Line) T {
	var zero T
	return o.Or(line, zero)
}

// Or returns the option's last value in a line, or else usual.
func (o Of[T]) Or(line Line, usual T) T {
	if !line.Has(o) {
		return usual
	}
	value, _ := o.read(line.Typed(o)) // it was checked when the line was parsed
	return value
}

// Implying lets the option stand alone for a value. The word after it is its
// value only if isValue says so.
func (o Of[T]) Implying(value string, isValue func(word string) bool) Of[T] {
	o.implied, o.placeholder = value, "["+o.placeholder+"]"
	o.span = func(words []string, _ Set) int {
		if len(words) > 0 && isValue(words[0]) {
			return 1
		}
		return 0
	}
	return o
}

// Refusal is the error for a value, perhaps an empty one, that is not what the
// named option takes.
func Refusal(name string, takes text.Message, value string) error {
	if value == "" {
		return text.Errorf("%s takes %s", name, takes)
	}
	return text.Errorf("%s takes %s, not %+.20q", name, takes, value)
}

// Switch declares an option without a value.
func Switch(name string, meaning text.Message) Of[bool] {
	const on = "on"
	o := New(name, "", func(value string) (bool, error) {
		if value != on {
			return false, text.Errorf("%s takes no value: give it alone or leave it out", name)
		}
		return true, nil
	}, meaning)
	o.implied = on
	return o
}

// Word declares an option that takes any one word.
func Word(name, placeholder string, meaning text.Message) Of[string] {
	return New(name, placeholder, func(value string) (string, error) {
		if value == "" {
			return "", text.Errorf("%[1]s needs a value: use %[1]s %[2]s", name, placeholder)
		}
		return value, nil
	}, meaning)
}

// Number declares an option that takes a whole number from least to most.
func Number(name string, least, most int, meaning text.Message) Of[int] {
	return New(name, "N", func(value string) (int, error) {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return 0, Refusal(name, text.New("a number from %d to %d", least, most), value)
		}
		return n, nil
	}, meaning)
}

// Choice declares an option that takes one of two or more words in lower case.
func Choice[T ~string](name string, choices []T, meaning text.Message) Of[T] {
	var words []string
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	last := len(words) - 1
	return New(name, strings.Join(words, "|"), func(value string) (T, error) {
		choice := T(strings.ToLower(value))
		if !slices.Contains(choices, choice) {
			return "", Refusal(name, text.New("%s or %s", strings.Join(words[:last], ", "), words[last]), value)
		}
		return choice, nil
	}, meaning)
}

// Duration declares an option that takes a time such as 30m, 12h or 7d.
func Duration(name string, meaning text.Message) Of[time.Duration] {
	return New(name, "TIME", func(value string) (time.Duration, error) {
		value = strings.ToLower(value)
		d, err := time.ParseDuration(value)
		if number, inDays := strings.CutSuffix(value, "d"); inDays {
			var days uint64
			days, err = strconv.ParseUint(number, 10, 15)
			d = time.Duration(days) * 24 * time.Hour
		}
		if err != nil || d <= 0 {
			return 0, Refusal(name, text.New("a time such as 30m, 12h or 7d"), value)
		}
		return d, nil
	}, meaning)
}
