package minefield

import (
	"sync"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// A sign is what a cell shows: a [minesweeper.Cell], or one of two more that only
// the board knows.
type sign uint8

const (
	cover     = sign(minesweeper.Covered)
	flag      = sign(minesweeper.Flagged)
	mine      = sign(minesweeper.Mine)
	hitMine   = sign(minesweeper.HitMine)
	wrongFlag = sign(minesweeper.WrongFlag)
	question  = wrongFlag + 1
	tick      = wrongFlag + 2
	signs     = wrongFlag + 3
)

func (s sign) raised() bool { return s == cover || s == flag || s == question }

func glyphsFor(profile screen.Profile) []rune {
	switch {
	case !profile.Shapes():
		return []rune(" 12345678 F**X?o")
	case !profile.Fine():
		return []rune(" 12345678 ►☼☼X?o")
	}
	return []rune(" 12345678 ⚑✹✹✗?✓")
}

// smallCover, underlined, makes a grid of the smallest covered cells.
const smallCover = " ▕"

// A look is every cell drawn in advance for one profile and scale. Looks never
// change, and are shared by all boards.
type look struct {
	lookKey
	palette

	tiles  [signs][2]tile // by chessboard shade
	glyphs []rune
}

type lookKey struct {
	profile screen.Profile
	scale   scale
}

var looks sync.Map // lookKey to *look

func lookFor(key lookKey) *look {
	if known, ok := looks.Load(key); ok {
		return known.(*look)
	}
	l := &look{lookKey: key, palette: paletteFor(key.profile), glyphs: glyphsFor(key.profile)}
	for s := range signs {
		for shade := range l.tiles[s] {
			if key.scale.rows < pictureRows {
				l.tiles[s][shade] = l.lettered(s, shade)
			} else {
				l.tiles[s][shade] = l.pictured(s)
			}
		}
	}
	looks.Store(key, l)
	return l
}

func (l *look) inkOf(s sign) screen.Color {
	switch s {
	case cover, question, tick:
		return l.ink
	case flag, wrongFlag:
		return l.flag
	case mine:
		return l.mine
	case hitMine:
		return l.hitInk
	default:
		return l.digits[s]
	}
}

// lettered returns a small cell, whose sign is a character.
func (l *look) lettered(s sign, shade int) (t tile) {
	bg := l.floor[shade]
	switch {
	case s.raised():
		bg, t = l.tile, l.smallCover()
	case s == hitMine:
		bg = l.hit
		t.fill(l.hitInk.On(bg).Solid().Char(' '))
	case l.scale.rows > 1 && l.profile.Fine():
		bg, t = l.floor[0], l.slab(l.floor[0], l.floor[1]).tile(l.floor[0], l.floor[1])
	default:
		t.fill(l.line.On(bg).Char(' '))
	}
	style, row, middle := l.inkOf(s).On(bg).Bold(), &t[0], l.scale.middle().X
	if s.raised() && s != cover && !l.profile.Pixels() { // or it is lost in the shading
		for x := range row {
			row[x] = style.Char(' ')
		}
	}
	if s == hitMine {
		style = style.Solid()
		row[middle+1] = style.Char('!')
	}
	if l.glyphs[s] != ' ' {
		row[middle] = style.Char(l.glyphs[s])
	}
	return t
}

// smallCover always has a shape, for terminals that show no background.
func (l *look) smallCover() (t tile) {
	plain := l.line.On(l.tile)
	switch {
	case l.scale.rows == 1 && l.profile.Fine():
		t.write(0, plain.Underline(), smallCover)
	case l.scale.rows == 1:
		t.write(0, plain, "■ ")
	case l.profile.Fine():
		top, bottom, side := l.light.On(l.tile).Char('▔'), l.shadow.On(l.tile).Char('▄'), l.light.On(l.shadow).Char('▕')
		copy(t[0][:], []screen.Char{top, top, top, side})
		copy(t[1][:], []screen.Char{bottom, bottom, bottom, side})
	case l.profile.Pixels():
		t = l.slab(l.tile, l.shadow).tile(l.tile, l.shadow)
	default:
		t.write(0, plain, "▒▒▒ ")
		t.write(1, plain, "    ")
	}
	return t
}

// pictured returns a large cell, which its sign fills.
func (l *look) pictured(s sign) tile {
	switch {
	case s == hitMine:
		return l.picture(s, l.inkOf(s), l.hit, l.floor[1])
	case !s.raised():
		return l.picture(s, l.inkOf(s), l.floor[0], l.floor[1])
	}
	t, blank := l.picture(s, l.inkOf(s), l.tile, l.shadow), l.tile.On(l.tile).Char(' ')
	if !l.profile.Fine() {
		return t
	}
	for x := range l.scale.face() {
		if t[0][x] == blank {
			t[0][x] = l.light.On(l.tile).Char('▔')
		}
	}
	for y := range l.scale.rows { // the next cell's lit edge
		t[y][l.scale.face()] = l.light.On(l.shadow).Char('▕')
	}
	return t
}

// picture returns a large cell in any colours.
func (l *look) picture(s sign, ink, face, gap screen.Color) tile {
	p, sprites := l.slab(face, gap), smallSprites
	if l.scale.face() > len(largeSprites) {
		sprites = largeSprites
	}
	inset := (l.scale.face() - len(sprites)) / 2
	for y := range sprites {
		for x, dot := range sprites.row(s, y) {
			switch at := &p[inset+y][inset+x]; dot {
			case '#':
				*at = ink
			case '+':
				*at = l.black
			case 'o':
				*at = l.light
			}
		}
	}
	return p.tile(face, gap)
}

// slab returns a square with a gap to its right and below.
func (l *look) slab(face, gap screen.Color) (p pixels) {
	side := l.scale.face()
	for y := range side + 1 {
		for x := range side + 1 {
			if p[y][x] = face; max(x, y) == side {
				p[y][x] = gap
			}
		}
	}
	return p
}
