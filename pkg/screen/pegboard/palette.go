package pegboard

import (
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// A dye is a peg's colour and the colour of the digit on it.
type dye struct {
	body, ink screen.Color
}

// A palette is one theme at one depth.
type palette struct {
	board, active, frame, text, faint, accent screen.Color
	// plate is behind the pins, and has to show both black and white.
	plate, plateHole                  screen.Color
	black, white, cover, dull, button dye
	pegs                              [mastermind.MaxColors]dye
	// weaves are shaded into pegs to make the orange and brown that 16 colours lack.
	weaves [mastermind.MaxColors]screen.Color
}

func paletteFor(p screen.Profile) palette {
	c := p.Color
	black, white := c(0x000000, 16, 0), c(0xf8f8f8, 231, 15)
	pal := palette{
		board: c(0x383840, 237, 0), active: c(0x505060, 239, 0), frame: c(0x282830, 235, 0),
		text: c(0xe0e0e0, 253, 7), faint: c(0x888898, 245, 8), accent: c(0xf8d840, 220, 11),
		plate: c(0xa88058, 137, 6), plateHole: c(0x684828, 94, 0),
		black: dye{black, c(0x505050, 239, 8)}, white: dye{white, c(0x909090, 246, 0)},
		dull:  dye{c(0x181820, 233, 0), c(0x787888, 243, 8)},
		cover: dye{c(0x686878, 242, 7), c(0xe0e0e0, 253, 0)}, button: dye{c(0xf8d840, 220, 7), black},
		pegs: [...]dye{
			{c(0xe02830, 160, 1), white}, {c(0xf88818, 208, 3), black}, {c(0xf8e030, 226, 11), black},
			{c(0x2870f0, 27, 4), white}, {c(0x905028, 94, 8), white}, {c(0x30b848, 34, 2), black},
			{c(0x9048e0, 93, 5), white}, {c(0x38d8e0, 51, 6), black}, {c(0xf898c8, 218, 13), black},
		},
	}
	if p.Depth == screen.Colors16 && p.Shapes() {
		pal.weaves[1], pal.weaves[4] = c(0, 0, 9), c(0, 0, 1)
	}
	if !p.Shapes() { // there pins have letters, to be read
		pal.black.ink, pal.white.ink = white, black
	}
	switch p.Theme {
	case screen.Classic:
	case screen.Dark:
		pal.board, pal.active, pal.frame = c(0x202838, 235, 0), c(0x304058, 237, 0), c(0x181c28, 234, 0)
		pal.plate, pal.plateHole = c(0x7888a8, 103, 6), c(0x384058, 237, 0)
		pal.cover.body = c(0x485878, 239, 7)
	case screen.HighContrast:
		pal.board, pal.active, pal.frame = black, c(0x000090, 18, 0), black
		pal.text, pal.faint, pal.accent = white, c(0xc8c8c8, 251, 7), c(0xf8f800, 226, 11)
		pal.plate, pal.plateHole, pal.cover = c(0x787878, 243, 6), c(0x282828, 235, 0), dye{c(0xf8f8f8, 231, 7), black}
		pal.pegs[3], pal.pegs[4] = dye{c(0x60a0f8, 75, 12), black}, dye{c(0xb88050, 137, 8), c(0x000000, 16, 15)}
	case screen.ColorBlind:
		// The colours keep their names, and no two are alike in lightness as well
		// as on the axis from blue to yellow.
		pal.pegs = [...]dye{
			{c(0xc04000, 124, 1), white}, {c(0xe8a000, 214, 3), black}, {c(0xf8f070, 228, 11), black},
			{c(0x0060c0, 26, 4), white}, {c(0x583818, 58, 8), white}, {c(0x00a078, 36, 6), black},
			{c(0x582890, 54, 5), white}, {c(0x88d0f8, 117, 14), black}, {c(0xe8a8c8, 218, 13), black},
		}
	}
	return pal
}
