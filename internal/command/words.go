package command

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/text"
)

// words is a command line, from which options are taken wherever they stand and
// in any letter case. What is left may belong to a game, which parses its own.
type words []string

// next takes the first word, or returns "" if there is none.
func (w *words) next() string {
	if len(*w) == 0 {
		return ""
	}
	word := (*w)[0]
	*w = (*w)[1:]
	return word
}

// rest takes all the words, as one text.
func (w *words) rest() string {
	value := strings.Join(*w, " ")
	*w = nil
	return value
}

// takeFlag takes an option without a value, and reports whether it was there.
func (w *words) takeFlag(name string) bool {
	before := len(*w)
	*w = slices.DeleteFunc(*w, func(word string) bool { return strings.EqualFold(word, name) })
	return len(*w) < before
}

// takeValue takes "name VALUE" or "name=VALUE". If it is absent, or has no
// value and so is left for the caller to refuse, the result is "".
func (w *words) takeValue(name string) string {
	for i, word := range *w {
		key, value, joined := strings.Cut(word, "=")
		switch {
		case !strings.EqualFold(key, name):
		case joined && value != "":
			*w = slices.Delete(*w, i, i+1)
			return value
		case !joined && i+1 < len(*w):
			value = (*w)[i+1]
			*w = slices.Delete(*w, i, i+2)
			return value
		}
	}
	return ""
}

// takeNumber is takeValue for a number from 1 to most.
func (w *words) takeNumber(name string, otherwise, most int) (int, error) {
	value := w.takeValue(name)
	if value == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > most {
		return 0, text.Errorf("%s takes a number from 1 to %d, not %+.20q", name, most, value)
	}
	return n, nil
}

// takeDuration is takeValue for a time such as 30m, 12h or 7d.
func (w *words) takeDuration(name string, otherwise time.Duration) (time.Duration, error) {
	value := strings.ToLower(w.takeValue(name))
	if value == "" {
		return otherwise, nil
	}
	d, err := time.ParseDuration(value)
	if number, inDays := strings.CutSuffix(value, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 15)
		d = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || d <= 0 {
		return 0, text.Errorf("%s takes a time such as 30m, 12h or 7d, not %+.20q", name, value)
	}
	return d, nil
}
