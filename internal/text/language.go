package text

import (
	"fmt"
	"slices"
	"strings"
)

// A Language is named by its ISO 639-1 code. The zero value speaks English.
type Language string

// English is the language of the formats in the code, of logs and of JSON.
const English Language = "en"

// Say puts a message into words.
func (l Language) Say(m Message) string {
	format := m.format
	if m.one != "" && m.args[0] == 1 {
		format = m.one
	}
	if m.raw || !strings.Contains(format, "%") {
		return format
	}
	args := slices.Clone(m.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Say(arg)
		case composite:
			args[i] = arg(l)
		}
	}
	return fmt.Sprintf(format, args...)
}

// Sprintf is [Language.Say] for the boards, which are public and so cannot make
// messages.
func (l Language) Sprintf(format string, args ...any) string { return l.Say(New(format, args...)) }
