// Package text is the catalogue of all that a player reads. Code makes a
// [Message] from an English format, which is also its key in the catalogue, and
// the edge that shows it picks the [Language].
package text

// A Message is a sentence or a label whose language has not been chosen yet.
// The zero message is empty in every language.
type Message struct {
	format string
	one    string // the English for a count of one, if that differs
	sense  string // tells apart messages that are the same in English
	args   []any
	raw    bool // format is the words themselves
}

// New returns a message. The format is a string literal with the verbs of fmt,
// and a whole sentence or label, so that a translation can reorder it. An
// argument that is a Message is put into the same language.
func New(format string, args ...any) Message { return Message{format: format, args: args} }

// Plural is [New] for a message whose form depends on the count n, which is the
// first argument of both formats.
func Plural(n int, one, other string, args ...any) Message {
	return Message{format: other, one: one, args: append([]any{n}, args...)}
}

// Sense is [New] for English words that stand for something else elsewhere, and so
// need a translation of their own. The sense is a literal too.
func Sense(sense, format string, args ...any) Message {
	return Message{format: format, sense: sense, args: args}
}

// Raw returns a message that is the same in every language: a name, a code, a
// command or a player's own words.
func Raw(s string) Message { return Message{format: s, raw: true} }

// IsZero reports whether m is the empty message.
func (m Message) IsZero() bool { return m.format == "" }

// String returns the message in English.
func (m Message) String() string { return English.Say(m) }

// MarshalText returns the message in English, which is the language of JSON.
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }
