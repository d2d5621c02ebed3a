package minefield

import (
	"image"
	"strconv"

	"example.com/arcade/pkg/screen"
)

const maxCount = 9999

// A counter is one of the two red numbers.
type counter uint8

const (
	mineCounter counter = iota
	timeCounter
)

// A counterKind is what a counter's digits are made of.
type counterKind uint8

const (
	textCounter counterKind = iota
	lineCounter
	pixelCounter
)

// lineCounterWidth is that of three digits made of lines.
const lineCounterWidth = 11

// pixelDigits are "-" and 0 to 9: 1 is lit and 0 is not.
var pixelDigits = [...][]string{
	{"000", "0 0", "111", "0 0", "000"},
	{"111", "1 1", "101", "1 1", "111"}, {"001", "0 1", "001", "0 1", "001"},
	{"111", "0 1", "111", "1 0", "111"}, {"111", "0 1", "111", "0 1", "111"},
	{"101", "1 1", "111", "0 1", "001"}, {"111", "1 0", "111", "0 1", "111"},
	{"111", "1 0", "111", "1 1", "111"}, {"111", "0 1", "001", "0 1", "001"},
	{"111", "1 1", "111", "1 1", "111"}, {"111", "1 1", "111", "0 1", "111"},
}

// lineDigits are the same in three rows. Lines run through the middle of a
// character, which leaves half a row of black above and below.
var lineDigits = [...][faceHeight]string{
	{"   ", "╺━╸", "   "},
	{"┏━┓", "┃ ┃", "┗━┛"}, {" ╻ ", " ┃ ", " ╹ "},
	{"╺━┓", "┏━┛", "┗━╸"}, {"╺━┓", " ━┫", "╺━┛"},
	{"╻ ╻", "┗━┫", "  ╹"}, {"┏━╸", "┗━┓", "╺━┛"},
	{"┏━╸", "┣━┓", "┗━┛"}, {"╺━┓", "  ┃", "  ╹"},
	{"┏━┓", "┣━┫", "┗━┛"}, {"┏━┓", "┗━┫", "╺━┛"},
}

// counterKind returns the largest kind that suits the cells and has room.
func (b *board) counterKind() counterKind {
	l := &b.layout
	wideEnough := l.console == sideConsole || l.face.Min.X-l.panel.Min.X > margin+lineCounterWidth
	switch {
	case l.console == tallConsole:
		return pixelCounter
	case b.look.profile.Fine() && l.scale.rows > 1 && l.face.Dy() == faceHeight && wideEnough:
		return lineCounter
	}
	return textCounter
}

// counterArea returns the box of a counter with so many digits.
func (b *board) counterArea(which counter, kind counterKind, digits int) image.Rectangle {
	l := &b.layout
	width := [...]int{textCounter: digits + 2, lineCounter: 3*digits + 2, pixelCounter: 4*digits + 1}[kind]
	at := image.Pt(l.panel.Min.X+margin, l.face.Min.Y)
	switch {
	case l.console == sideConsole && which == mineCounter:
		at = image.Pt(l.face.Min.X+(faceWidth-width)/2, l.face.Min.Y-faceHeight-2)
	case l.console == sideConsole:
		at = image.Pt(l.face.Min.X+(faceWidth-width)/2, l.face.Max.Y+2)
	case which == timeCounter:
		at.X = l.panel.Max.X - margin - width
	}
	return image.Rect(0, 0, width, l.face.Dy()).Add(at)
}

func (b *board) drawCounter(c *screen.Canvas, which counter, n int) {
	var buffer [8]byte
	digits, kind := appendCount(buffer[:0], n), b.counterKind()
	area := b.counterArea(which, kind, len(digits))
	if area.Overlaps(b.layout.face) { // a fourth digit
		kind = textCounter
		area = b.counterArea(which, kind, len(digits))
	}
	index := func(digit byte) int { return max(int(digit)-'0'+1, 0) }
	switch kind {
	case pixelCounter:
		top := 2 * area.Min.Y
		c.Paint(image.Rect(area.Min.X, top+1, area.Max.X, top+8), b.look.black)
		for i, digit := range digits {
			c.Picture(image.Pt(area.Min.X+1+4*i, top+2), pixelDigits[index(digit)], b.look.ledOff, b.look.led)
		}
	case lineCounter:
		lit := b.look.led.On(b.look.black)
		c.Fill(area, lit.Char(' '))
		for i, digit := range digits {
			for y, row := range lineDigits[index(digit)] {
				c.Text(area.Min.X+1+3*i, area.Min.Y+y, row, lit)
			}
		}
	case textCounter:
		b.drawTextCounter(c, area, digits)
	}
}

func (b *board) drawTextCounter(c *screen.Canvas, area image.Rectangle, digits []byte) {
	style, y := b.look.led.On(b.look.black).Bold().Solid(), area.Min.Y+area.Dy()/2
	if area.Dy() == faceHeight && c.Profile().Pixels() {
		// The box is all background, so blocks that fall short cannot cut through it.
		rim := b.look.panel.On(b.look.black)
		c.Fill(image.Rect(area.Min.X, y-1, area.Max.X, y), rim.Char('▀'))
		c.Fill(image.Rect(area.Min.X, y+1, area.Max.X, y+2), rim.Char('▄'))
	}
	c.Fill(image.Rect(area.Min.X, y, area.Max.X, y+1), style.Char(' '))
	for i, digit := range digits {
		c.Put(area.Min.X+1+i, y, style.Char(rune(digit)))
	}
}

// appendCount appends n in three characters, or more if it needs them.
func appendCount(out []byte, n int) []byte {
	least := 100
	if n < 0 {
		out, n, least = append(out, '-'), -n, 10
	}
	for ; least > max(n, 1); least /= 10 {
		out = append(out, '0')
	}
	return strconv.AppendInt(out, int64(min(n, maxCount)), 10)
}
