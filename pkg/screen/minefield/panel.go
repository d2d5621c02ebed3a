package minefield

import (
	"image"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

const (
	flagButtonWidth = len(" m flag mode: off ")
	maxCount        = 9999
)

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
		c.Text(l.field.Min.X, l.field.Max.Y, strconv.Itoa(b.view.MinesLeft())+" left", style)
		clock := strconv.Itoa(seconds) + " s"
		c.Text(l.field.Max.X-len(clock), l.field.Max.Y, clock, style)
	}
	b.drawArrows(c, style.Bold())
	b.drawFlagButton(c, style)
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
	tall, width := b.layout.header == tallHeader, len(digits)+2
	if tall {
		width = 4*len(digits) + 1
	}
	x, top := panel.Min.X+margin, 2*panel.Min.Y
	if right {
		x = panel.Max.X - margin - width
	}
	if tall {
		c.Paint(image.Rect(x, top+1, x+width, top+8), b.look.black)
		for i, digit := range digits {
			c.Picture(image.Pt(x+1+4*i, top+2), ledDigits[max(int(digit)-'0'+1, 0)], b.look.ledOff, b.look.led)
		}
		return
	}
	style, y := b.look.led.On(b.look.black).Bold().Solid(), panel.Min.Y+1
	if c.Profile().Pixels() {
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
	x, y := b.layout.face.Min.X, b.layout.face.Min.Y
	ink := b.look.black.On(skin).Bold()
	switch {
	case b.layout.header == tallHeader:
		c.Picture(image.Pt(x, 2*y+1), mood.pixels, skin, b.look.black)
		return
	case c.Profile().Fine():
		c.Text(x, y, "▗▅▆▆▅▖", skin.On(b.look.panel))
		c.Text(x, y+1, "      ", ink)
		c.Text(x, y+2, "▝    ▘", skin.On(b.look.panel))
		c.Text(x+1, y+2, "▃▂▂▃", b.look.panel.On(skin))
	default:
		c.Text(x, y+1, "[    ]", ink)
	}
	c.Text(x+2, y+1, mood.text, ink)
}

// drawArrows shows at each edge that the board goes on beyond it.
func (b *board) drawArrows(c *screen.Canvas, style screen.Style) {
	for _, e := range b.edges() {
		if !e.more {
			continue
		}
		if e.way.Y != 0 { // in the corners, clear of the counters and the button
			c.Put(e.area.Min.X+1, e.area.Min.Y, style.Char(e.arrow))
			c.Put(e.area.Max.X-margin, e.area.Min.Y, style.Char(e.arrow))
			continue
		}
		for y := e.area.Min.Y + 1; y < e.area.Max.Y; y += 3 {
			c.Put(e.area.Min.X+(1+e.way.X)/2, y, style.Char(e.arrow))
		}
	}
}

func (b *board) drawFlagButton(c *screen.Canvas, style screen.Style) {
	if !b.playable() {
		return
	}
	at, text := b.layout.flags.Min, " m flag mode: off "
	if b.flagMode {
		text, style = " m flag mode: ON  ", b.look.black.On(b.look.face).Solid()
	}
	c.Text(at.X, at.Y, text, style)
	c.Put(at.X+1, at.Y, style.Bold().Underline().Char('m'))
}

// emblem is a game half played, with . for a covered cell and F for a flag.
var emblem = [...]string{"..F1001F2F2...", "..321011213F..", "...F1000002..."}

func (b *board) Emblem(c *screen.Canvas) {
	look, area := lookFor(lookKey{c.Profile(), 0}), c.Bounds()
	size := scales[0].size
	left := area.Min.X + (area.Dx()-len(emblem[0])*size.X)/2
	for y, row := range emblem {
		for x, cell := range row {
			kind := strings.IndexRune("012345678.F", cell)
			c.Put(left+x*size.X, area.Min.Y+y, look.tiles[kind][(x+y)&1][0][:size.X]...)
		}
	}
}
