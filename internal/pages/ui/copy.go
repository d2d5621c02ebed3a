package ui

import (
	"image"
	"slices"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// Copyable returns a line that is shown in full and can be copied, such as an ssh line.
func Copyable(line string) Span { return Strong.raw(line).Copying(line) }

// Copying returns the span as one that stands for some text to copy.
func (s Span) Copying(text string) Span {
	s.copies = text
	return s
}

// A Clipboard knows what on the screen can be copied. [Look.Write] fills it.
type Clipboard struct {
	texts []string
	spots []copySpot
	last  string
}

type copySpot struct {
	area image.Rectangle
	text string
}

// Reset forgets the last frame.
func (c *Clipboard) Reset() { c.texts, c.spots = c.texts[:0], c.spots[:0] }

// Offer adds a text that a click in an area copies. The area may be empty.
func (c *Clipboard) Offer(text string, area image.Rectangle) {
	if !slices.Contains(c.texts, text) {
		c.texts = append(c.texts, text)
	}
	c.spots = append(c.spots, copySpot{area, text})
}

// Take returns what an event asks to copy, or "". The key goes through all the texts
// in turn.
func (c *Clipboard) Take(event screen.Event) string {
	clicked := slices.IndexFunc(c.spots, func(spot copySpot) bool { return event.At.In(spot.area) })
	switch {
	case event.Key == copyKey.Key && len(c.texts) > 0:
		c.last = c.texts[(slices.Index(c.texts, c.last)+1)%len(c.texts)]
	case event.Kind == screen.Press && event.Button == screen.LeftButton && clicked >= 0:
		c.last = c.spots[clicked].text
	default:
		return ""
	}
	return c.last
}

// Several reports whether there is more than one text.
func (c *Clipboard) Several() bool { return len(c.texts) > 1 }

var copyKey = Binding{screen.KeyCtrlY, text.New("ctrl-y"), text.Sense("to the clipboard", "copy")}
