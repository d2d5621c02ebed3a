// Package output sends the difference between two frames through tcell.
//
// A tcell cell costs 192 bytes and Show scans them all, so frames are kept here
// at 8 bytes a cell, and tcell's screen is only a short strip through which each
// run of changed cells passes.
package output

import (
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
	blank     Cell = ' '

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
	Width int
	Cells []Cell // row by row

	clusters *clusters
	hasWide  bool
	runs     []run
	bytes    []byte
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

// A run is changed cells that are side by side and of one style.
type run struct {
	start, end int
}

// diff lists the runs in which the frame differs from shown. A cluster is a run
// of its own.
func (f *Frame) diff(shown []Cell) {
	f.runs = f.runs[:0]
	for row := 0; row < len(shown); row += f.Width {
		was, is := shown[row:row+f.Width], f.Cells[row:row+f.Width]
		for x := firstDifference(was, is); x < len(is); x += firstDifference(was[x:], is[x:]) {
			start := x
			x++
			if f.clusters.wide(is[start]) {
				x++
			}
			for x < len(is) && x-start < stripWidth && is[x] != was[x] && joins(is[start], is[x]) {
				x++
			}
			f.runs = append(f.runs, run{row + start, row + x})
		}
	}
}

func joins(a, b Cell) bool { return (a^b)&^glyphMask == 0 && max(a.glyph(), b.glyph()) < tail }

// firstDifference returns where two rows first differ, or their length.
func firstDifference(a, b []Cell) int {
	const block = 16 // arrays are compared with vector instructions
	i := 0
	for i+block <= len(a) && *(*[block]Cell)(a[i:]) == *(*[block]Cell)(b[i:]) {
		i += block
	}
	for i < len(a) && a[i] == b[i] {
		i++
	}
	return i
}
