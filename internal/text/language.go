package text

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/message"
)

// A Language puts messages into words. The zero value is [English].
type Language struct {
	*translation
	ascii bool
}

// English is the language of the formats in the code, of logs and of JSON.
var English Language

// Code returns the language's ISO 639 code, such as "de".
func (l Language) Code() string {
	if l.translation == nil {
		return "en"
	}
	return l.code
}

// Name returns what the language calls itself.
func (l Language) Name() Message {
	if l.translation == nil {
		return Raw("English")
	}
	return Raw(l.name)
}

// DecimalMark returns what stands between a number and its decimals.
func (l Language) DecimalMark() string {
	if l.translation == nil {
		return "."
	}
	return strings.Trim(l.printer.Sprint(0.5), "05")
}

// InASCII returns the language as it is spelled without letters of its own.
func (l Language) InASCII() Language { return Language{l.translation, l.translation != nil} }

// Say puts a message into words. One that has no translation stays in English.
func (l Language) Say(m Message) string {
	words := m.format
	if m.one != "" && m.args[0] == 1 {
		words = m.one
	}
	switch {
	case m.raw || m.IsZero():
	case l.translation != nil:
		words = l.translate(m, words)
	case strings.Contains(words, "%"):
		// A printer would group the thousands, which scripts do not expect.
		words = fmt.Sprintf(words, l.sayAll(m.args)...)
	}
	if l.ascii {
		return l.spelling.Replace(words)
	}
	return words
}

func (l Language) translate(m Message, english string) string {
	if label, ready := l.labels[Key(m.sense, m.format)]; ready && len(m.args) == 0 {
		return label
	}
	return l.printer.Sprintf(message.Key(Key(m.sense, m.format), english), l.sayAll(m.args)...)
}

// sayAll words the arguments that are messages themselves.
func (l Language) sayAll(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Say(arg)
		case composite:
			args[i] = arg(l)
		}
	}
	return args
}

// Sprintf is [Language.Say] for the boards, which are public and so cannot make
// messages.
func (l Language) Sprintf(format string, args ...any) string { return l.Say(New(format, args...)) }
