package minefield

import (
	"image"
	"strconv"
	"time"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

const maxCount = 9999

// A mood is a look of the face, as text and in pixels: 0 is skin and 1 is ink.
type mood struct {
	text   string
	pixels []string
}

var (
	calm      = mood{":)", []string{" 00000 ", "0000000", "0010100", "0000000", "0100010", "0011100", " 00000 "}}
	surprised = mood{":o", []string{" 00000 ", "0010100", "0000000", "0011100", "0010100", "0011100", " 00000 "}}
	pressed   = mood{";)", []string{" 00000 ", "0000000", "0110110", "0000000", "0100010", "0011100", " 00000 "}}
	cool      = mood{"B)", []string{" 00000 ", "1111111", "0110110", "0000000", "0100010", "0011100", " 00000 "}}
	dead      = mood{"X(", []string{" 00000 ", "0000000", "0110110", "0000000", "0011100", "0100010", " 00000 "}}
)

// ledDigits are "-" and 0 to 9 in pixels: 1 is lit and 0 is not.
var ledDigits = [...][]string{
	{"000", "0 0", "111", "0 0", "000"},
	{"111", "1 1", "101", "1 1", "111"}, {"001", "0 1", "001", "0 1", "001"},
	{"111", "0 1", "111", "1 0", "111"}, {"111", "0 1", "111", "0 1", "111"},
	{"101", "1 1", "111", "0 1", "001"}, {"111", "1 0", "111", "0 1", "111"},
	{"111", "1 0", "111", "1 1", "111"}, {"111", "0 1", "001", "0 1", "001"},
	{"111", "1 1", "111", "1 1", "111"}, {"111", "1 1", "111", "0 1", "111"},
}

func (b *board) drawPanel(c *screen.Canvas) {
	l, style := &b.layout, b.look.panelInk.On(b.look.panel)
	c.Fill(l.panel, style.Char(' '))
	if c.Profile().Depth == screen.NoColor {
		c.Outline(image.Rect(l.panel.Min.X, l.field.Min.Y-1, l.panel.Max.X, l.panel.Max.Y), style)
	}
	seconds := int(b.scene.Elapsed / time.Second)
	b.drawCounter(c, b.view.MinesLeft(), false)
	b.drawCounter(c, seconds, true)
	b.drawFace(c)
	if l.header == tallHeader { // pixels are no use to a screen reader
		c.Text(l.field.Min.X, l.field.Max.Y, b.scene.Say("%d left", b.view.MinesLeft()), style)
		clock := b.scene.Say("%d s", seconds)
		c.Text(l.field.Max.X-screen.Width(clock), l.field.Max.Y, clock, style)
	}
	for _, bar := range b.scrollbars() {
		bar.draw(c, style)
	}
	if b.hasAxes() {
		b.drawAxes(c, style)
	}
	b.drawFlagButton(c, style)
}

// headerLine returns the row of the counters and the face in a slim header, and
// whether they have the rows above and below it too.
func (b *board) headerLine() (y int, roomy bool) {
	return b.layout.face.Min.Y + b.layout.face.Dy()/2, !b.hasAxes()
}

func (b *board) counterWidth(digits int) int {
	if b.layout.header == tallHeader {
		return 4*digits + 1
	}
	return digits + 2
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

func (b *board) drawCounter(c *screen.Canvas, n int, right bool) {
	var buffer [8]byte
	digits, panel := appendCount(buffer[:0], n), b.layout.panel
	width := b.counterWidth(len(digits))
	x, top := panel.Min.X+margin, 2*panel.Min.Y
	if right {
		x = panel.Max.X - margin - width
	}
	if b.layout.header == tallHeader {
		c.Paint(image.Rect(x, top+1, x+width, top+8), b.look.black)
		for i, digit := range digits {
			c.Picture(image.Pt(x+1+4*i, top+2), ledDigits[max(int(digit)-'0'+1, 0)], b.look.ledOff, b.look.led)
		}
		return
	}
	style := b.look.led.On(b.look.black).Bold().Solid()
	y, roomy := b.headerLine()
	if roomy && c.Profile().Pixels() {
		// The box is all background, so blocks that fall short cannot cut through it.
		rim := b.look.panel.On(b.look.black)
		c.Fill(image.Rect(x, y-1, x+width, y), rim.Char('▀'))
		c.Fill(image.Rect(x, y+1, x+width, y+2), rim.Char('▄'))
	}
	c.Fill(image.Rect(x, y, x+width, y+1), style.Char(' '))
	for i, digit := range digits {
		c.Put(x+1+i, y, style.Char(rune(digit)))
	}
}

func (b *board) mood() (mood, screen.Color) {
	_, holding := b.heldCell()
	switch status := b.view.Status(); {
	case b.faceHeld():
		return pressed, b.look.facePressed
	case holding:
		return surprised, b.look.face
	case status == engine.Won:
		return cool, b.look.face
	case status == engine.Lost:
		return dead, b.look.face
	}
	return calm, b.look.face
}

func (b *board) drawFace(c *screen.Canvas) {
	mood, skin := b.mood()
	x, ink := b.layout.face.Min.X, b.look.black.On(skin).Bold()
	y, roomy := b.headerLine()
	switch {
	case b.layout.header == tallHeader:
		c.Picture(image.Pt(x, 2*b.layout.face.Min.Y+1), mood.pixels, skin, b.look.black)
		return
	case roomy && c.Profile().Fine():
		c.Text(x, y-1, "▗▅▆▆▅▖", skin.On(b.look.panel))
		c.Text(x, y, "      ", ink)
		c.Text(x, y+1, "▝    ▘", skin.On(b.look.panel))
		c.Text(x+1, y+1, "▃▂▂▃", b.look.panel.On(skin))
	case c.Profile().Fine():
		c.Text(x, y, "      ", ink)
	default:
		c.Text(x, y, "[    ]", ink)
	}
	c.Text(x+2, y, mood.text, ink)
}

func (b *board) flagButton() image.Rectangle {
	const around = 4 // spaces and the key
	width := max(screen.Width(b.flagLabels[0]), screen.Width(b.flagLabels[1])) + around
	return b.layout.across(width, b.layout.field.Max.Y, footer)
}

func (b *board) drawFlagButton(c *screen.Canvas, style screen.Style) {
	if !b.playable() {
		return
	}
	area, label := b.flagButton(), b.flagLabels[0]
	if b.flagMode {
		label, style = b.flagLabels[1], b.look.black.On(b.look.face).Solid()
	}
	c.Fill(area, style.Char(' '))
	c.Put(area.Min.X+1, area.Min.Y, style.Bold().Underline().Char('m'))
	c.Text(area.Min.X+3, area.Min.Y, label, style)
}
