package screen

import (
	"image"
	"unicode/utf8"

	"example.com/arcade/pkg/screen/internal/output"
)

// A Canvas is the part of a frame that may be drawn on; whatever falls outside
// is dropped. Coordinates are always the window's, as in mouse events. A canvas
// lasts only as long as the [Screen.Draw] that made it.
type Canvas struct {
	frame   *output.Frame
	bounds  image.Rectangle
	profile Profile
}

// Bounds returns the area that may be drawn on.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

// Profile returns how the terminal should be drawn for.
func (c *Canvas) Profile() Profile { return c.profile }

// Within returns the part of the canvas that is inside r.
func (c *Canvas) Within(r image.Rectangle) Canvas {
	return Canvas{c.frame, c.bounds.Intersect(r), c.profile}
}

// row returns the cells from column x0 up to x1 that may be drawn on.
func (c *Canvas) row(x0, x1, y int) []Char {
	x0, x1 = max(x0, c.bounds.Min.X), min(x1, c.bounds.Max.X)
	if x0 >= x1 || y < c.bounds.Min.Y || y >= c.bounds.Max.Y {
		return nil
	}
	return c.frame.Cells[y*c.frame.Size.X:][x0:x1]
}

// Put draws characters rightwards from column x of row y.
func (c *Canvas) Put(x, y int, chars ...Char) {
	if row := c.row(x, x+len(chars), y); row != nil {
		copy(row, chars[max(c.bounds.Min.X-x, 0):])
	}
}

// Fill draws a character all over r.
func (c *Canvas) Fill(r image.Rectangle, char Char) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		output.Fill(c.row(r.Min.X, r.Max.X, y), char)
	}
}

// Outline draws a line just inside r.
func (c *Canvas) Outline(r image.Rectangle, style Style) {
	last := r.Max.Sub(image.Pt(1, 1))
	for y := r.Min.Y; y <= last.Y; y++ {
		left, right := '│', '│'
		switch y {
		case r.Min.Y:
			left, right = '┌', '┐'
		case last.Y:
			left, right = '└', '┘'
		}
		if left != right {
			c.Fill(image.Rect(r.Min.X, y, last.X, y+1), style.Char('─'))
		}
		c.Put(r.Min.X, y, style.Char(left))
		c.Put(last.X, y, style.Char(right))
	}
}

// Background returns the background colour at a place, so that a shape made of
// block characters can blend into what is behind it.
func (c *Canvas) Background(x, y int) Color {
	if row := c.row(x, x+1, y); row != nil {
		return Color(output.Background(row[0]))
	}
	return 0
}

// Paint colours a rectangle of square pixels, of which there are two to a
// character: r's rows are halves of the window's. It needs colour and Unicode.
func (c *Canvas) Paint(r image.Rectangle, color Color) {
	for y := max(r.Min.Y, 0); y < r.Max.Y; y++ {
		row := c.row(r.Min.X, r.Max.X, y/2)
		for i, char := range row {
			row[i] = output.WithHalf(char, y%2 == 1, output.Color(color))
		}
	}
}

// Picture paints pixels as [Canvas.Paint] does, from rows in which a digit is an
// index into colors and anything else is clear.
func (c *Canvas) Picture(at image.Point, rows []string, colors ...Color) {
	for y, row := range rows {
		for x := range len(row) {
			if i := int(row[x] - '0'); i < len(colors) {
				c.Paint(image.Rect(x, y, x+1, y+1).Add(at), colors[i])
			}
		}
	}
}

// Text draws a line of text from anyone, as [Clean] leaves it, and returns the
// column after it.
func (c *Canvas) Text(x, y int, text string, style Style) int {
	if !simple(text) {
		return c.clusters(x, y, Clean(text), style)
	}
	row, skip := c.row(x, c.bounds.Max.X, y), max(c.bounds.Min.X-x, 0)
	n := 0
	for _, r := range text {
		if i := n - skip; 0 <= i && i < len(row) {
			row[i] = style.Char(r)
		}
		n++
	}
	return x + n
}

func (c *Canvas) clusters(x, y int, text string, style Style) int {
	for cluster, width := range graphemes(text) {
		r, size := utf8.DecodeRuneInString(cluster)
		switch row := c.row(x, x+width, y); {
		case len(row) < width:
			output.Fill(row, style.Char(' '))
		case width == 1 && size == len(cluster):
			row[0] = style.Char(r)
		default:
			c.frame.PutCluster(y*c.frame.Size.X+x, cluster, width == 2, style.Char(' '))
		}
		x += width
	}
	return x
}
