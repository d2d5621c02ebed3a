package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A tile is a cell's characters. Smaller scales use its top left.
type tile [maxRows]tileRow

type tileRow [2 * maxRows]screen.Char

func (t *tile) fill(char screen.Char) {
	for y := range t {
		for x := range t[y] {
			t[y][x] = char
		}
	}
}

func (row *tileRow) write(style screen.Style, text string) {
	for x, r := range []rune(text) {
		row[x] = style.Char(r)
	}
}

// pixels are a cell's colours, two to a character.
type pixels [2 * maxRows][2 * maxRows]screen.Color

// tile makes the glyph of the half that is not face. A font whose blocks fall
// short then leaves no stray line across the face.
func (p pixels) tile(face, gap screen.Color) (t tile) {
	for y := range t {
		for x := range t[y] {
			switch top, bottom := p[2*y][x], p[2*y+1][x]; {
			case top == bottom:
				t[y][x] = top.On(top).Char(' ')
			case bottom == face, bottom == gap && top != face:
				t[y][x] = top.On(bottom).Char('▀')
			default:
				t[y][x] = bottom.On(top).Char('▄')
			}
		}
	}
	return t
}

// putFace draws a tile without its gap and its seam.
func (s scale) putFace(c *screen.Canvas, at image.Point, t *tile) {
	for y := s.seamRows(); y < s.rows; y++ {
		c.Put(at.X, at.Y+y, t[y][:s.face()]...)
	}
}
