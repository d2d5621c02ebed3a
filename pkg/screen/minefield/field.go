package minefield

import (
	"image"
	"strings"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func (b *board) Draw(c *screen.Canvas) image.Rectangle {
	b.layout = b.arrange(c.Bounds(), c.Profile())
	if key := (lookKey{c.Profile(), b.layout.scale}); b.look == nil || b.look.lookKey != key {
		b.look = lookFor(key)
	}
	b.scroll()
	b.drawPanel(c)
	b.drawCells(c)
	b.drawAxes(c)
	b.drawOdds(c)
	b.drawAdvice(c)
	b.drawCursors(c)
	needed := b.layout.panel
	if b.view.Status().Ended() {
		needed.Max.Y = b.layout.field.Max.Y
	}
	return needed.Union(b.drawLegend(c))
}

// signAt returns what a cell shows when nothing marks it.
func (b *board) signAt(cell image.Point) sign {
	s := sign(b.at(cell))
	if s == cover && len(b.questioned) > 0 && b.questioned[cell] && !b.scene.ReadOnly {
		return question
	}
	return s
}

func (b *board) drawCells(c *screen.Canvas) {
	held := b.heldCells()
	inSight := image.Rectangle{b.origin, b.origin.Add(b.layout.visible)}
	area := b.layout.field
	area.Max.Y += b.layout.lastSeam
	field := c.Within(area)
	b.look.drawCells(&field, b.layout.field.Min, inSight, b.look.panel, func(cell image.Point) sign {
		if cell.In(held) && b.at(cell) == minesweeper.Covered {
			return 0
		}
		return b.signAt(cell)
	})
}

// heldCells returns the area in which a release would open what is covered.
func (b *board) heldCells() image.Rectangle {
	cell, ok := b.heldCell()
	alone := image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
	switch {
	case !ok:
	case b.at(cell).IsOpen() && b.at(cell) != 0:
		return alone.Inset(-1)
	case b.grip.pending == opening && !b.flagMode:
		return alone
	}
	return image.Rectangle{}
}

// drawCells draws some cells from a corner on, with the colour behind around them.
func (l *look) drawCells(c *screen.Canvas, corner image.Point, cells image.Rectangle, behind screen.Color, signAt func(image.Point) sign) {
	const widest = len(tileRow{})
	var (
		tiles    [minesweeper.MaxSide]*tile
		surfaces [2][minesweeper.MaxSide]surface
		chars    [screen.MaxWidth + widest]screen.Char
	)
	size, row := l.scale.size(), tiles[:cells.Dx()]
	above, below := surfaces[0][:len(row)], surfaces[1][:len(row)]
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := range row {
			s := signAt(image.Pt(cells.Min.X+x, y))
			row[x], below[x] = &l.tiles[s][(cells.Min.X+x+y)&1], s.surface()
		}
		for line := range size.Y {
			for x, t := range row {
				*(*tileRow)(chars[x*size.X:]) = t[line] // quicker than copying a part
			}
			c.Put(corner.X, corner.Y+line, chars[:len(row)*size.X]...)
		}
		l.drawSeam(c, corner, above, below, behind)
		above, below = below, above
		corner.Y += size.Y
	}
	clear(below)
	l.drawSeam(c, corner, above, below, behind)
}

// emblem is a game half played, with . for a covered cell and F for a flag.
var emblem = [...]string{"..F1001F2F2...", "..321011213F..", "...F1000002..."}

func (b *board) Emblem(c *screen.Canvas) {
	area, s := c.Bounds(), scale{1}
	if c.Profile().Pixels() {
		s.rows = min(max(area.Dy()/len(emblem), 1), maxRows)
	}
	columns := min(len(emblem[0]), area.Dx()/s.size().X)
	cells := image.Rect(0, 0, columns, len(emblem)).Add(image.Pt((len(emblem[0])-columns)/2, 0))
	corner := area.Min.Add(image.Pt((area.Dx()-columns*s.size().X)/2, 0))
	lookFor(lookKey{c.Profile(), s}).drawCells(c, corner, cells, c.Background(corner.X, corner.Y), func(cell image.Point) sign {
		return sign(strings.IndexByte("012345678.F", emblem[cell.Y][cell.X]))
	})
}
