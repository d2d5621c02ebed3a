package minefield

import (
	"sync"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

const cellKinds = minesweeper.WrongFlag + 1

// smallCover, underlined, makes a grid of the smallest covered cells.
const smallCover = " ▕"

// A tile is a cell's picture. Smaller scales use its top left.
type tile [3]tileRow

type tileRow [6]screen.Char

// A look is every cell drawn in advance for one profile and scale. Looks never
// change, and are shared by all boards.
type look struct {
	lookKey
	palette

	tiles  [cellKinds][2]tile // by kind and chessboard shade
	glyphs [cellKinds]rune
}

type lookKey struct {
	profile screen.Profile
	scale   int
}

var looks sync.Map // lookKey to *look

func lookFor(key lookKey) *look {
	if known, ok := looks.Load(key); ok {
		return known.(*look)
	}
	l := &look{lookKey: key, palette: paletteFor(key.profile)}
	l.chooseGlyphs()
	for kind := range cellKinds {
		for shade := range l.tiles[kind] {
			l.tiles[kind][shade] = l.render(kind, shade)
		}
	}
	looks.Store(key, l)
	return l
}

func (l *look) chooseGlyphs() {
	glyphs := " 12345678 ⚑✹✹✗"
	switch {
	case l.profile.ASCII:
		glyphs = " 12345678 F**X"
	case !l.profile.Fine():
		glyphs = " 12345678 ►☼☼X"
	}
	copy(l.glyphs[:], []rune(glyphs))
}

func raised(kind minesweeper.Cell) bool {
	return kind == minesweeper.Covered || kind == minesweeper.Flagged
}

// inkOf returns the colour of a kind's glyph.
func (l *look) inkOf(kind minesweeper.Cell) screen.Color {
	switch kind {
	case minesweeper.Covered:
		return l.line
	case minesweeper.Flagged, minesweeper.WrongFlag:
		return l.flag
	case minesweeper.Mine:
		return l.mine
	case minesweeper.HitMine:
		return l.hitInk
	default:
		return l.digits[kind]
	}
}

func (l *look) render(kind minesweeper.Cell, shade int) (t tile) {
	s, bg := scales[l.scale], l.floor[shade]
	switch {
	case raised(kind):
		bg, t = l.tile, l.cover()
	case kind == minesweeper.HitMine:
		bg = l.hit
		t.fill(l.hitInk.On(bg).Solid().Char(' '))
	case l.scale == 1 && l.profile.Fine():
		bg, t = l.floor[0], slab(l.floor[0], l.floor[1])
	default:
		t.fill(l.line.On(bg).Char(' '))
	}
	style, row := l.inkOf(kind).On(bg).Bold(), &t[s.face.Min.Y]
	if kind == minesweeper.Flagged && !l.profile.Pixels() { // or it is lost in the shading
		for x := range row {
			row[x] = style.Char(' ')
		}
	}
	if kind == minesweeper.HitMine {
		style = style.Solid()
		row[s.glyph+1] = style.Char('!')
	}
	if l.glyphs[kind] != ' ' {
		row[s.glyph] = style.Char(l.glyphs[kind])
	}
	return t
}

// cover returns a covered cell. It always has a shape, for terminals that show
// no background.
func (l *look) cover() (t tile) {
	plain := l.line.On(l.tile)
	switch {
	case l.scale == 0 && l.profile.Fine():
		t.draw(plain.Underline(), smallCover)
	case l.scale == 0:
		t.draw(plain, "■ ")
	case l.scale == 1 && l.profile.Fine():
		top, bottom, side := l.light.On(l.tile).Char('▔'), l.shadow.On(l.tile).Char('▄'), l.light.On(l.shadow).Char('▕')
		copy(t[0][:], []screen.Char{top, top, top, side})
		copy(t[1][:], []screen.Char{bottom, bottom, bottom, side})
	case l.scale == 1 && l.profile.Pixels():
		t = slab(l.tile, l.shadow)
	case l.scale == 1:
		t.draw(plain, "▒▒▒ ", "    ")
	case l.profile.Pixels():
		t.paint([]screen.Color{l.tile, l.light, l.shadow}, "111110", "100002", "100002", "100002", "100002", "022222")
	default:
		t.draw(plain, "▒▒▒▒▒ ", "▒▒▒▒▒ ", "      ")
	}
	return t
}

// slab returns a square of the middle scale with a gap to its right and below.
func slab(face, gap screen.Color) (t tile) {
	t.paint([]screen.Color{face, gap}, "0001", "0001", "0001", "1111")
	return t
}

func (t *tile) fill(char screen.Char) {
	for y := range t {
		for x := range t[y] {
			t[y][x] = char
		}
	}
}

// paint sets the tile from rows of pixels, two to a character, whose digits
// index colors. The glyph is the half that is nearer the tile's edge, where a font
// whose blocks fall short leaves no line across the tile.
func (t *tile) paint(colors []screen.Color, rows ...string) {
	for y := range len(rows) / 2 {
		for x := range len(rows[2*y]) {
			top, bottom := colors[rows[2*y][x]-'0'], colors[rows[2*y+1][x]-'0']
			switch {
			case top == bottom:
				t[y][x] = top.On(top).Char(' ')
			case y == 0:
				t[y][x] = top.On(bottom).Char('▀')
			default:
				t[y][x] = bottom.On(top).Char('▄')
			}
		}
	}
}

func (t *tile) draw(style screen.Style, rows ...string) {
	for y, row := range rows {
		for x, r := range []rune(row) {
			t[y][x] = style.Char(r)
		}
	}
}
