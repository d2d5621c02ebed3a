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

// A look is every cell drawn in advance for one profile and scale. Looks never
// change, and are shared by all boards.
type look struct {
	lookKey
	palette

	tiles  [signs][2]tile // by chessboard shade
	shades [risks]tile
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
	for r := range risks {
		l.shades[r] = l.shade(r)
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
	if l.scale.rows == mediumRows { // there lines tell open cells apart
		shade = 0
	}
	bg, middle := l.floor[shade], l.scale.middle()
	t.fill(l.line.On(bg).Char(' '))
	row := &t[middle.Y]
	face, gap := row[:l.scale.face()], &row[l.scale.face()]
	switch {
	case s.raised():
		bg = l.tile
		l.writeCover(row, bg)
	case l.profile.Fine():
		*gap = l.grid.On(bg).Char('│')
	}

	style := l.inkOf(s).On(bg).Bold()
	if s == hitMine {
		style = l.hitInk.On(l.hit).Bold().Solid()
	}
	if s == hitMine || s.raised() && s != cover && !l.profile.Pixels() { // or it is lost in the shading
		for x := range face {
			face[x] = style.Char(' ')
		}
	}
	if s == hitMine {
		face[middle.X+1] = style.Char('!')
	}
	if l.glyphs[s] != ' ' {
		face[middle.X] = style.Char(l.glyphs[s])
	}
	return t
}

// writeCover writes the row of text of a small covered cell. It has a shape, for
// terminals that show no background, unless its seams have one.
func (l *look) writeCover(row *tileRow, face screen.Color) {
	plain := l.line.On(face)
	switch {
	case l.scale.rows == 1 && l.profile.Fine():
		row.write(plain.Underline(), " ▕")
	case l.scale.rows == 1:
		row.write(plain, "■ ")
	case l.profile.Pixels():
		row.write(plain, "   ")
		row[l.scale.face()] = l.shadow.On(l.shadow).Char(' ')
	default:
		row.write(plain, "▒▒▒")
	}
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
