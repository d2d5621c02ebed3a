package ui

import (
	"strings"
	"unicode/utf8"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A Span is a message in a tone. Widgets take no bare strings, so that all they
// show is in the player's language.
type Span struct {
	Text text.Message
	Tone Tone
	// copies is what a click on it puts on the clipboard, if anything.
	copies string
}

// Say returns a message in the tone.
func (t Tone) Say(m text.Message) Span { return Span{Text: m, Tone: t} }

func (t Tone) raw(s string) Span { return t.Say(text.Raw(s)) }

// part returns some of the span's words, in its manner.
func (s Span) part(words string) Span {
	s.Text = text.Raw(words)
	return s
}

// Space returns n blank columns.
func Space(n int) Span { return Plain.raw(strings.Repeat(" ", max(n, 0))) }

// Width returns the columns that spans take.
func (l *Look) Width(spans ...Span) (total int) {
	for _, span := range spans {
		total += screen.Width(l.Say(span.Text))
	}
	return total
}

// Fit shortens a message to a width, with an ellipsis if it had to.
func (l *Look) Fit(m text.Message, width int) text.Message { return text.Raw(fit(l.Say(m), width)) }

func fit(words string, width int) string {
	if screen.Width(words) <= width {
		return words
	}
	if width <= 0 {
		return ""
	}
	head, _ := screen.Cut(screen.Clean(words), width-1)
	return head + "…"
}

// Abridge is [Look.Fit] that first drops whole parts from the end of a list such as
// "Minesweeper, Expert, no guessing".
func (l *Look) Abridge(m text.Message, width int) text.Message {
	return text.Raw(abridge(l.Say(m), width))
}

func abridge(words string, width int) string {
	for screen.Width(words) > width && strings.Contains(words, ", ") {
		words = words[:strings.LastIndex(words, ", ")]
	}
	return fit(words, width)
}

// pad fits words to exactly a width.
func pad(words string, width int) string {
	words = fit(words, width)
	return words + strings.Repeat(" ", max(width-screen.Width(words), 0))
}

// Wrap breaks spans into lines, between words where it can.
func (l *Look) Wrap(width int, spans ...Span) (lines [][]Span) {
	width = max(width, 2) // the widest character
	var line []Span
	room := width
	for _, span := range spans {
		for words := screen.Clean(l.Say(span.Text)); words != ""; {
			head, rest := screen.Cut(words, room)
			if rest == "" {
				line, room = append(line, span.part(head)), room-screen.Width(head)
				break
			}
			if space := strings.LastIndexByte(words[:len(head)+1], ' '); space >= 0 {
				head, rest = words[:space], words[space:]
			} else if room < width {
				head, rest = "", words
			} else if head == "" { // a character wider than any line
				_, size := utf8.DecodeRuneInString(words)
				rest = words[size:]
			}
			lines = append(lines, append(line, span.part(head)))
			line, room, words = nil, width, strings.TrimLeft(rest, " ")
		}
	}
	if line != nil {
		lines = append(lines, line)
	}
	return lines
}

// WrapEvenly is Wrap for text that is centred: the lines are as few, but of about
// one length, so that no word is left alone on the last.
func (l *Look) WrapEvenly(width int, spans ...Span) [][]Span {
	lines := l.Wrap(width, spans...)
	if len(lines) < 2 {
		return lines
	}
	narrow := l.Width(spans...)/len(lines) - 1
	for _, span := range spans {
		for word := range strings.FieldsSeq(l.Say(span.Text)) {
			narrow = max(narrow, screen.Width(word))
		}
	}
	for ; narrow < width; narrow++ {
		if even := l.Wrap(narrow, spans...); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

// Highlight returns a message in a tone, and in the accent where it names a command.
func (l *Look) Highlight(tone Tone, m text.Message, command string) []Span {
	before, after, found := strings.Cut(l.Say(m), command)
	if !found {
		return []Span{tone.Say(m)}
	}
	return []Span{tone.raw(before), Accent.raw(command), tone.raw(after)}
}

// Meter returns a bar that is filled to done of total. Any progress shows.
func Meter(done, total, width int, tone Tone) []Span {
	width = max(width, 0)
	filled := min((done*width+total-1)/max(total, 1), width)
	if done <= 0 {
		filled = 0
	}
	return []Span{tone.raw(strings.Repeat("■", filled)), Faint.raw(strings.Repeat("·", width-filled))}
}
