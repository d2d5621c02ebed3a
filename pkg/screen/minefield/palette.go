package minefield

import "example.com/arcade/pkg/screen"

// A palette is one theme at one depth. Among 16 colours open cells are black,
// since too few of them can be read on grey.
type palette struct {
	panel, panelInk screen.Color
	// A covered cell is tile, lit from the top left, with line between neighbours.
	tile, light, shadow, line screen.Color
	// sheen is the broad lit edge of a medium cell, and grid parts open ones.
	sheen, grid screen.Color
	// floor is an open cell, in two shades like a chessboard.
	floor  [2]screen.Color
	digits [9]screen.Color

	flag, mine, hit, hitInk screen.Color
	// marks has the background of each, and ink is for all.
	marks [marks]screen.Color
	ink   screen.Color
	// heat goes from safe to certain. Between those it differs in lightness too.
	heat [risks]screen.Color

	led, ledOff, black, face, facePressed screen.Color
}

func paletteFor(p screen.Profile) palette {
	switch p.Theme {
	case screen.Dark:
		return dark(p)
	case screen.HighContrast:
		return highContrast(p)
	case screen.ColorBlind:
		return colorBlind(p)
	default:
		return classic(p)
	}
}

func classic(p screen.Profile) palette {
	c := p.Color
	line := c(0x505860, 240, 8)
	return palette{
		panel: c(0x687078, 242, 4), panelInk: c(0xf8f8f8, 231, 15),
		tile: c(0xb0b8c0, 249, 7), light: c(0xf0f0f8, 255, 15), shadow: c(0x788088, 244, 8), line: line,
		sheen: c(0xc8d0d8, 251, 7), grid: c(0xd0d0d0, 252, 0),
		floor: [...]screen.Color{c(0xe8e8e8, 254, 0), c(0xe0e0e0, 253, 0)},
		digits: [...]screen.Color{
			line, c(0x0020f0, 21, 12), c(0x007800, 28, 10), c(0xe00000, 160, 9), c(0x000078, 18, 13),
			c(0x800000, 88, 11), c(0x007878, 30, 14), c(0x000000, 16, 15), c(0x686868, 242, 7),
		},
		flag: c(0xd80000, 160, 1), mine: c(0x000000, 16, 15), hit: c(0xf82020, 196, 1), hitInk: c(0x000000, 16, 15),
		marks: [marks]screen.Color{
			numberMark: c(0x98d8f8, 117, 6), mineMark: c(0xf8a098, 217, 1), safeMark: c(0x70e070, 120, 2), guessMark: c(0xe0b0f8, 183, 5),
			goodGuessMark: c(0xd0e8a0, 193, 2), poorGuessMark: c(0xe0b0f8, 183, 5), mistakeMark: c(0xf8b078, 215, 1),
			cursorMark: c(0xf8d840, 220, 3),
		},
		ink: c(0x303030, 0, 0), // the shortest to send, as it is with every move of the cursor
		heat: [...]screen.Color{
			c(0x70e070, 120, 2), c(0xd8f0b0, 193, 7), c(0xd8c898, 187, 7), c(0xf0b060, 215, 3), c(0xe07850, 173, 3), c(0xe85858, 203, 1),
		},
		led: c(0xf82820, 196, 9), ledOff: c(0x180000, 233, 0), black: c(0x000000, 16, 0),
		face: c(0xf8d820, 220, 3), facePressed: c(0xc09800, 136, 7),
	}
}

func dark(p screen.Profile) palette {
	c, d := p.Color, classic(p)
	d.panel, d.panelInk = c(0x283040, 236, 0), c(0xc0c8d8, 251, 7)
	d.tile, d.light, d.shadow = c(0x506080, 60, 4), c(0x7888a8, 103, 12), c(0x303850, 237, 0)
	d.line, d.sheen, d.grid = c(0x202838, 235, 12), c(0x607090, 60, 4), c(0x282838, 236, 0)
	d.floor = [...]screen.Color{c(0x181820, 234, 0), c(0x101018, 233, 0)}
	d.digits = [...]screen.Color{
		d.line, c(0x68b0f8, 75, 12), c(0x78d878, 114, 10), c(0xf87070, 203, 9), c(0xc098f8, 141, 13),
		c(0xf8b050, 215, 11), c(0x50d8d0, 80, 14), c(0xf8f8f8, 231, 15), c(0xa0a0a8, 248, 7),
	}
	d.flag, d.mine, d.hitInk = c(0xf8a088, 216, 11), c(0xe8e8e8, 254, 15), c(0xf8f8f8, 231, 15)
	d.hit, d.ink = c(0xc81818, 160, 1), c(0xf8f8f8, 231, 0)
	d.marks = [marks]screen.Color{
		numberMark: c(0x105880, 24, 6), mineMark: c(0x902828, 88, 1), safeMark: c(0x187830, 28, 2), guessMark: c(0x682870, 54, 5),
		goodGuessMark: c(0x385848, 23, 2), poorGuessMark: c(0x682870, 54, 5), mistakeMark: c(0x985020, 130, 1),
		cursorMark: c(0x886800, 94, 3),
	}
	d.heat = [...]screen.Color{
		c(0x187830, 28, 2), c(0x284840, 23, 7), c(0x585830, 58, 7), c(0x886020, 94, 3), c(0xb06020, 130, 3), c(0xa82828, 124, 1),
	}
	return d
}

func highContrast(p screen.Profile) palette {
	c, h := p.Color, classic(p)
	black, white := c(0x000000, 16, 0), c(0xf8f8f8, 231, 15)
	h.panel, h.panelInk = c(0x000090, 18, 4), white
	h.tile, h.light, h.shadow, h.line = c(0xe8e8e8, 255, 7), white, c(0x585858, 240, 8), black
	h.floor, h.sheen, h.grid = [...]screen.Color{black, black}, h.tile, h.shadow
	h.digits = [...]screen.Color{
		white, c(0x60d8f8, 87, 14), c(0x40f840, 82, 10), c(0xf89090, 210, 9), c(0xf8f800, 226, 11),
		c(0xf890f8, 213, 13), c(0xf8b040, 214, 12), white, c(0xd0d0d0, 252, 7),
	}
	h.flag, h.mine, h.hit, h.hitInk = c(0xb80000, 124, 1), white, c(0xd00000, 160, 1), white
	h.marks[cursorMark], h.ink, h.led = c(0xf8f800, 226, 3), black, c(0xf86060, 203, 9)
	return h
}

// colorBlind sets no red against green. Its digits differ in lightness too.
func colorBlind(p screen.Profile) palette {
	c, b := p.Color, classic(p)
	b.digits = [...]screen.Color{
		b.line, c(0x0070b0, 26, 12), c(0xa86000, 130, 11), c(0x000000, 16, 15), c(0xa04880, 132, 13),
		c(0x003060, 17, 14), c(0x007858, 29, 9), c(0x603000, 52, 10), c(0x686868, 242, 7),
	}
	b.flag, b.hit, b.hitInk = c(0x0030a8, 19, 4), c(0xd85800, 166, 5), c(0x000000, 16, 15)
	b.marks[safeMark], b.marks[goodGuessMark] = c(0x58b0e8, 75, 6), c(0xb0d0e8, 153, 6)
	b.marks[numberMark], b.marks[mineMark] = c(0xf8f0b0, 229, 2), c(0xe89000, 208, 1)
	b.heat = [...]screen.Color{
		c(0x58b0e8, 75, 6), c(0xb0d0e8, 153, 7), c(0xd8c898, 187, 7), c(0xf0c060, 221, 3), c(0xe89000, 208, 3), c(0xc86000, 166, 5),
	}
	b.led = c(0xf8a000, 214, 11)
	return b
}
