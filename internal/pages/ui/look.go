// Package ui has the colours and widgets that pages are made of.
package ui

import (
	"image"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A Tone is what a piece of text is for. The look decides what that means.
type Tone uint8

// The tones. The last few have backgrounds of their own.
const (
	Plain Tone = iota
	Faint
	Strong
	Accent
	Good
	Bad
	Selected
	Field
	firstPlayer

	players = 8
)

// PlayerTone returns the colour of the nth player in a room.
func PlayerTone(n int) Tone { return firstPlayer + Tone(n%players) }

// A Look is one theme at one depth, in one language. It paints its own backdrop,
// so it reads the same on light and dark terminals.
type Look struct {
	text.Language

	Profile   screen.Profile
	Clipboard Clipboard

	backdrop, bar, card screen.Color
	styles              [firstPlayer + players]screen.Style
	inks                [Selected]screen.Color
	// Rainbow is for the logo.
	Rainbow [6]screen.Color
}

// NewLook returns the look of a profile.
func NewLook(p screen.Profile, language text.Language) Look {
	c := p.Color
	black, white := c(0x000000, 16, 0), c(0xf8f8f8, 231, 15)
	l := Look{
		Language: language, Profile: p, backdrop: c(0x101828, 233, 0), bar: c(0x202c40, 235, 0), card: c(0x202c40, 235, 0),
		inks: [...]screen.Color{
			Plain: c(0xd0d8e0, 252, 7), Faint: c(0x8898b0, 246, 6), Strong: white,
			Accent: c(0xf8d040, 220, 11), Good: c(0x70e080, 114, 10), Bad: c(0xf87870, 210, 9),
		},
		Rainbow: [...]screen.Color{
			c(0xf04848, 203, 1), c(0xf89028, 208, 3), c(0xf8d840, 220, 7), c(0x50d068, 77, 2), c(0x48a0f8, 39, 6), c(0xb078f8, 141, 5),
		},
	}
	field := c(0x384860, 238, 4)
	switch p.Theme {
	case screen.Classic:
	case screen.Dark:
		l.backdrop, l.bar, l.card, field = c(0x080808, 232, 0), c(0x181820, 234, 0), c(0x181820, 234, 0), c(0x303040, 237, 4)
		l.inks[Plain], l.inks[Accent] = c(0xb8c0c8, 250, 7), c(0x78b8f8, 111, 14)
	case screen.HighContrast:
		l.backdrop, l.bar, l.card, field = black, black, black, c(0x000090, 18, 4)
		l.inks[Plain], l.inks[Faint], l.inks[Accent] = white, c(0xd8d8d8, 253, 7), c(0xf8f800, 226, 11)
	case screen.ColorBlind:
		l.inks[Good], l.inks[Bad] = c(0x60b8f0, 75, 14), c(0xf0a000, 214, 13)
	}
	l.styles[Selected] = black.On(l.inks[Accent]).Solid()
	l.styles[Field] = white.On(field).Underline()
	for i, bg := range [players]screen.Color{
		c(0x50c8f0, 81, 6), c(0xf890c8, 212, 5), c(0x90e068, 113, 2), c(0xf8a050, 215, 1),
		c(0xb8a0f8, 147, 12), c(0x58e0c0, 79, 14), c(0xe0e0e0, 254, 7), c(0xd0b890, 180, 3),
	} {
		l.styles[PlayerTone(i)] = black.On(bg).Solid()
	}
	return l
}

// Backdrop returns the style of an empty window.
func (l *Look) Backdrop() screen.Style { return l.inks[Plain].On(l.backdrop) }

// Style returns a tone's style on a background, unless it has one of its own.
func (l *Look) Style(tone Tone, bg screen.Color) screen.Style {
	switch {
	case tone >= Selected:
		return l.styles[tone]
	case tone == Plain || tone == Faint:
		return l.inks[tone].On(bg)
	}
	return l.inks[tone].On(bg).Bold()
}

// Write draws spans on whatever is behind them, and returns the next column.
func (l *Look) Write(c *screen.Canvas, x, y int, spans ...Span) int {
	bg := c.Background(x, y)
	for _, span := range spans {
		start := x
		x = c.Text(x, y, l.Say(span.Text), l.Style(span.Tone, bg))
		if span.copies != "" {
			l.Clipboard.Offer(span.copies, image.Rect(start, y, x, y+1).Intersect(c.Bounds()))
		}
	}
	return x
}

// Centre draws spans in the middle of row y.
func (l *Look) Centre(c *screen.Canvas, y int, spans ...Span) {
	area := c.Bounds()
	l.Write(c, area.Min.X+max(area.Dx()-l.Width(spans...), 0)/2, y, spans...)
}

// Clear blanks an area.
func (l *Look) Clear(c *screen.Canvas, r image.Rectangle) { c.Fill(r, l.Backdrop().Char(' ')) }

// Bar clears row y for a title or keys.
func (l *Look) Bar(c *screen.Canvas, y int) {
	c.Fill(image.Rect(0, y, c.Bounds().Max.X, y+1), l.inks[Plain].On(l.bar).Char(' '))
}

// Card draws a panel whose outermost characters are its edge. Both edges are lower
// half blocks, which fill their cells at more font sizes than upper ones do.
func (l *Look) Card(c *screen.Canvas, r image.Rectangle) {
	if l.card == l.backdrop || !l.Profile.Pixels() {
		c.Outline(r, l.Style(Faint, l.backdrop))
		return
	}
	c.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Max.X, r.Max.Y-1), l.inks[Plain].On(l.card).Char(' '))
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), l.card.On(l.backdrop).Char('▄'))
	c.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), l.backdrop.On(l.card).Char('▄'))
}
