package text

import (
	"fmt"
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
	if !strings.Contains(format, "%") {
		return format
	}
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Say(arg)
		case joined:
			args[i] = l.join(arg)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format, args...)
}

func (l Language) join(j joined) string {
	var parts []string
	for _, part := range j.parts {
		if !part.IsZero() {
			parts = append(parts, l.Say(part))
		}
	}
	return strings.Join(parts, j.sep)
}
