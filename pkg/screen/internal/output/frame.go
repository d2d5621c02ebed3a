package output

import (
	"image"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// A Color is the terminal's own (0), one of its 256, or five bits each of red,
// green and blue.
type Color uint16

const (
	indexedColor Color = 1 << 8
	directColor  Color = 1 << 15
)

// Indexed returns a colour of the terminal's palette.
func Indexed(index uint8) Color { return indexedColor | Color(index) }

// Direct returns the colour 0xRRGGBB, less the low three bits of each part.
func Direct(rgb uint32) Color {
	return directColor | Color(rgb>>19&31<<10|rgb>>11&31<<5|rgb>>3&31)
}

func (c Color) tcell() tcell.Color {
	switch {
	case c&directColor != 0:
		return tcell.NewRGBColor(int32(c>>10&31<<3), int32(c>>5&31<<3), int32(c&31<<3))
	case c&indexedColor != 0:
		return tcell.PaletteColor(int(c &^ indexedColor))
	}
	return tcell.ColorDefault
}

// Attr is a set of text attributes.
type Attr uint8

// The attributes.
const (
	Bold Attr = 1 << iota
	Underline
	Reverse
)

// A Cell packs a glyph, attributes and two colours. The glyph is a rune that is
// one column wide, or comes from [Frame.PutCluster].
type Cell uint64

const (
	glyphMask Cell = 1<<24 - 1

	// tail is the second column of a wide glyph, and the clusters follow it.
	tail         = unicode.MaxRune + 1
	firstCluster = tail + 1
)

// NewCell packs a cell.
func NewCell(glyph rune, fg, bg Color, attr Attr) Cell {
	return Cell(glyph)&glyphMask | Cell(attr)<<24 | Cell(fg)<<32 | Cell(bg)<<48
}

func (c Cell) glyph() rune      { return rune(c & glyphMask) }
func (c Cell) with(r rune) Cell { return c&^glyphMask | Cell(r) }
func (c Cell) attr() Attr       { return Attr(c >> 24) }
func (c Cell) fg() Color        { return Color(c >> 32) }
func (c Cell) bg() Color        { return Color(c >> 48) }

func (c Cell) style() tcell.Style {
	fg, attr := c.fg(), c.attr()
	if Indexed(0) <= fg && fg < Indexed(8) {
		attr &^= Bold // many terminals would show another colour instead
	}
	return tcell.StyleDefault.Foreground(fg.tcell()).Background(c.bg().tcell()).
		Bold(attr&Bold != 0).Underline(attr&Underline != 0).Reverse(attr&Reverse != 0)
}

// Background returns a cell's background.
func Background(c Cell) Color { return c.bg() }

// WithHalf returns the cell as two square pixels, one of them painted anew. That
// one is the glyph, so a font whose blocks fall short leaves no stray line
// outside the shape.
func WithHalf(c Cell, lower bool, color Color) Cell {
	half, otherHalf, other := '▀', '▄', c.bg()
	if lower {
		half, otherHalf = otherHalf, half
	}
	if c.glyph() == otherHalf {
		other = c.fg()
	}
	if other == color {
		half = ' '
	}
	return NewCell(half, color, other, 0)
}

// A cluster is a glyph of several runes or two columns.
type cluster struct {
	text string
	wide bool
}

// clusters gives each cluster a glyph that stays the same from frame to frame.
type clusters struct {
	list   []cluster
	glyphs map[string]rune
}

func (cs *clusters) glyph(c cluster) rune {
	glyph, known := cs.glyphs[c.text]
	if !known {
		if cs.glyphs == nil {
			cs.glyphs = map[string]rune{}
		}
		glyph = firstCluster + rune(len(cs.list))
		cs.glyphs[c.text] = glyph
		cs.list = append(cs.list, c)
	}
	return glyph
}

func (cs *clusters) wide(c Cell) bool {
	return c.glyph() >= firstCluster && cs.list[c.glyph()-firstCluster].wide
}

// A Frame is a picture in the making. It is borrowed for the time of one draw,
// so that a session at rest holds only the picture that its terminal shows.
type Frame struct {
	Size  image.Point
	Cells []Cell // row by row

	clusters *clusters
	hasWide  bool
}

// PutCluster sets the cell at index i, and the next if wide, to a grapheme
// cluster in the style of like.
func (f *Frame) PutCluster(i int, text string, wide bool, like Cell) {
	f.Cells[i] = like.with(f.clusters.glyph(cluster{text, wide}))
	if wide {
		f.Cells[i+1] = like.with(tail)
		f.hasWide = true
	}
}

// mendWide blanks what is left of wide glyphs that were half drawn over.
func (f *Frame) mendWide() {
	for i := 0; i < len(f.Cells); i++ {
		switch c := f.Cells[i]; {
		case f.clusters.wide(c) && f.Cells[i+1] == c.with(tail):
			i++
		case f.clusters.wide(c) || c.glyph() == tail:
			f.Cells[i] = c.with(' ')
		}
	}
}

// Fill sets all of cells to c.
func Fill(cells []Cell, c Cell) {
	const seed = 16
	for i := range cells[:min(seed, len(cells))] {
		cells[i] = c
	}
	for n := seed; n < len(cells); n *= 2 {
		copy(cells[n:], cells[:n])
	}
}
