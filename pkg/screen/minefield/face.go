package minefield

import (
	"image"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A mood is a look of the face in three sizes: as text, as two rows of shapes,
// and in pixels, where 0 is skin and 1 is ink.
type mood struct {
	text        string
	eyes, mouth string
	pixels      []string
}

var (
	calm      = mood{":)", " ● ● ", "╰─╯", []string{" 00000 ", "0000000", "0010100", "0000000", "0100010", "0011100", " 00000 "}}
	surprised = mood{":o", " ● ● ", " ○ ", []string{" 00000 ", "0010100", "0000000", "0011100", "0010100", "0011100", " 00000 "}}
	pressed   = mood{";)", " ━ ● ", "╰─╯", []string{" 00000 ", "0000000", "0110110", "0000000", "0100010", "0011100", " 00000 "}}
	cool      = mood{"B)", "▜█▀█▛", "╰─╯", []string{" 00000 ", "1111111", "0110110", "0000000", "0100010", "0011100", " 00000 "}}
	dead      = mood{"X(", " x x ", "╭─╮", []string{" 00000 ", "0000000", "0110110", "0000000", "0011100", "0100010", " 00000 "}}
)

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
	area := b.layout.face
	x, y := area.Min.X, area.Min.Y
	ink, rim := b.look.black.On(skin), skin.On(b.look.panel)
	switch {
	case b.layout.console == tallConsole:
		c.Picture(image.Pt(x, 2*y+1), mood.pixels, skin, b.look.black)
	case area.Dy() == faceHeight && c.Profile().Fine():
		c.Text(x, y, " ▄▆▆▆▄ ", rim)
		c.Text(x, y+1, "▐     ▌", rim)
		c.Text(x, y+2, " ▜   ▛ ", rim)
		c.Text(x+1, y+1, mood.eyes, ink)
		c.Text(x+2, y+2, mood.mouth, ink)
	case area.Dy() == faceHeight-1 && c.Profile().Fine():
		c.Text(x, y, "▗     ▖", rim)
		c.Text(x, y+1, "▝     ▘", rim)
		c.Text(x+1, y, mood.eyes, ink)
		c.Text(x+1, y+1, " "+mood.mouth+" ", ink)
	default:
		button := "[    ]"
		if c.Profile().Fine() {
			button = "      "
		}
		y += area.Dy() / 2
		c.Text(x, y, button, ink.Bold())
		c.Text(x+2, y, mood.text, ink.Bold())
	}
}
