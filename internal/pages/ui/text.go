package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/arcade/pkg/screen"
)

// A Span is text in a tone.
type Span struct {
	Text string
	Tone Tone
}

// Break ends a line in [Wrap].
var Break = Span{Text: "\n"}

// Say returns text in the tone.
func (t Tone) Say(text string) Span { return Span{text, t} }

// Width returns the columns that spans take.
func Width(spans []Span) (total int) {
	for _, span := range spans {
		total += screen.Width(span.Text)
	}
	return total
}

// Fit shortens text to a width, with an ellipsis if it had to.
func Fit(text string, width int) string {
	if screen.Width(text) <= width {
		return text
	}
	if width <= 0 {
		return ""
	}
	head, _ := screen.Cut(screen.Clean(text), width-1)
	return head + "…"
}

// Abridge is [Fit] that first drops whole parts from the end of a list such as
// "Minesweeper, Expert, no guessing".
func Abridge(text string, width int) string {
	for screen.Width(text) > width && strings.Contains(text, ", ") {
		text = text[:strings.LastIndex(text, ", ")]
	}
	return Fit(text, width)
}

// Pad fits text to exactly a width.
func Pad(text string, width int) string {
	text = Fit(text, width)
	return text + strings.Repeat(" ", max(width-screen.Width(text), 0))
}

// Wrap breaks spans into lines, between words where it can.
func Wrap(width int, spans ...Span) (lines [][]Span) {
	width = max(width, 2) // the widest character
	var line []Span
	room := width
	for _, span := range spans {
		if span == Break {
			lines, line, room = append(lines, line), nil, width
			continue
		}
		for text := screen.Clean(span.Text); text != ""; {
			head, rest := screen.Cut(text, room)
			if rest == "" {
				line, room = append(line, Span{head, span.Tone}), room-screen.Width(head)
				break
			}
			if space := strings.LastIndexByte(text[:len(head)+1], ' '); space >= 0 {
				head, rest = text[:space], text[space:]
			} else if room < width {
				head, rest = "", text
			} else if head == "" { // a character wider than any line
				_, size := utf8.DecodeRuneInString(text)
				rest = text[size:]
			}
			lines = append(lines, append(line, Span{head, span.Tone}))
			line, room, text = nil, width, strings.TrimLeft(rest, " ")
		}
	}
	if line != nil {
		lines = append(lines, line)
	}
	return lines
}

// Sentence gives a phrase, such as an error's, a capital and a full stop.
func Sentence(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	if size == 0 {
		return ""
	}
	phrase = string(unicode.ToUpper(first)) + phrase[size:]
	if !strings.ContainsAny(phrase[len(phrase)-1:], ".!?") {
		phrase += "."
	}
	return phrase
}

// Meter returns a bar that is filled to done of total. Any progress shows.
func Meter(done, total, width int, tone Tone) []Span {
	width = max(width, 0)
	filled := min((done*width+total-1)/max(total, 1), width)
	if done <= 0 {
		filled = 0
	}
	return []Span{tone.Say(strings.Repeat("■", filled)), Faint.Say(strings.Repeat("·", width-filled))}
}
