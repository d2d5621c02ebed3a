package text

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A composite makes its words from those of other messages.
type composite func(Language) string

func (c composite) message() Message { return Message{format: "%s", args: []any{c}} }

// Join returns the messages that are not empty, with sep between them.
func Join(sep string, parts ...Message) Message {
	parts = slices.DeleteFunc(slices.Clone(parts), Message.IsZero)
	if len(parts) == 0 {
		return Message{}
	}
	return composite(func(l Language) string {
		words := make([]string, len(parts))
		for i, part := range parts {
			words[i] = l.Say(part)
		}
		return strings.Join(words, sep)
	}).message()
}

// Sentence gives a phrase, such as an error's, a capital and a full stop.
func Sentence(phrase Message) Message {
	if phrase.IsZero() {
		return phrase
	}
	return composite(func(l Language) string {
		words := l.Say(phrase)
		if !strings.ContainsAny(words[len(words)-1:], ".!?") {
			words += "."
		}
		first, size := utf8.DecodeRuneInString(words)
		return string(unicode.ToUpper(first)) + words[size:]
	}).message()
}

// Date returns the day of t in UTC. A translation reorders its parts.
func Date(t time.Time) Message {
	year, month, day := t.UTC().Date()
	return New("%04[1]d-%02[2]d-%02[3]d", year, int(month), day)
}

// Time returns the day and minute of t in UTC.
func Time(t time.Time) Message { return New("%s %s UTC", Date(t), t.UTC().Format("15:04")) }
