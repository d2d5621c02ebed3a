package ui

import (
	"strings"
	"unicode/utf8"

	"example.com/arcade/pkg/screen"
)

// An Editor is a line of text that is typed at its end.
type Editor struct {
	Text string
	// Limit is the most characters that it takes.
	Limit int
}

// Handle takes typing and pasting, and reports whether the event was either.
func (e *Editor) Handle(event screen.Event) bool {
	switch {
	case event.Kind == screen.Paste:
		e.add(strings.TrimSpace(event.Text))
	case event.Key >= ' ':
		e.add(string(event.Key))
	case event.Key == screen.KeyBackspace:
		_, size := utf8.DecodeLastRuneInString(e.Text)
		e.Text = e.Text[:len(e.Text)-size]
	case event.Key == screen.KeyCtrlU:
		e.Text = ""
	default:
		return false
	}
	return true
}

func (e *Editor) add(text string) {
	runes := []rune(screen.Clean(e.Text + text))
	e.Text = string(runes[:min(len(runes), e.Limit)])
}

// Span returns the end of the text, in exactly width columns.
func (e *Editor) Span(width int, focused bool) Span {
	text := e.Text
	if focused {
		text += "█"
	}
	for over := screen.Width(text) - max(width, 1); over > 0; over = screen.Width(text) - max(width, 1) {
		_, text = screen.Cut(text, max(over, 2))
	}
	return Field.Say(Pad(text, width))
}
