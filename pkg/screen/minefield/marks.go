package minefield

import (
	"image"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// A mark is a pair of brackets around a cell's glyph. The smallest cells have
// room for both only if they are blank, and otherwise get the pointer.
type mark struct {
	left, right, pointer rune
}

var (
	cursorMark   = mark{'[', ']', '<'}
	hintMark     = mark{'(', ')', ')'}
	evidenceMark = mark{'>', '<', '*'}
	guessMark    = mark{'?', '?', '?'}
)

func (b *board) drawMark(c *screen.Canvas, cell image.Point, m mark, style screen.Style) {
	at, ok := b.corner(cell)
	if !ok {
		return
	}
	s, kind := scales[b.layout.scale], b.at(cell)
	if kind != minesweeper.Covered {
		style = style.Bold()
	}
	face, glyph := s.face.Add(at), b.look.glyphs[kind]
	if kind == minesweeper.Covered && !c.Profile().Fine() { // there the mark hides the whole cover
		glyph = '■'
	}
	c.Fill(face, style.Char(' '))
	c.Put(face.Min.X, face.Min.Y, style.Char(m.left))
	if glyph != ' ' {
		c.Put(at.X+s.glyph, face.Min.Y, style.Char(glyph))
		if b.layout.scale == 0 {
			m.right = m.pointer
		}
	}
	c.Put(face.Max.X-1, face.Min.Y, style.Char(m.right))
}

// highlight marks a cell on a background. Where open cells are light, their
// digits stay readable in their own colours.
func (b *board) highlight(c *screen.Canvas, cell image.Point, m mark, bg screen.Color) {
	if _, ok := b.corner(cell); !ok {
		return
	}
	ink, theme := b.look.ink, c.Profile().Theme
	lightFloor := theme == screen.Classic || theme == screen.ColorBlind
	if lightFloor && c.Profile().Depth >= screen.Colors256 && b.at(cell) != minesweeper.Covered {
		ink = b.look.inkOf(b.at(cell))
	}
	b.drawMark(c, cell, m, ink.On(bg).Solid())
}

func (b *board) drawAdvice(c *screen.Canvas) {
	for _, note := range b.scene.Notes {
		if move, ok := note.Move.(minesweeper.Move); ok && note.Marked && b.shows(move, minesweeper.HitMine) {
			b.highlight(c, image.Point(move.At), guessMark, b.look.guess)
		}
	}
	for _, cell := range b.scene.Evidence {
		if _, ok := b.corner(cell); ok && b.at(cell) == minesweeper.Covered {
			b.drawChance(c, cell, 0)
		} else {
			b.highlight(c, cell, evidenceMark, b.look.evidence)
		}
	}
	if move, ok := b.scene.Proposed.(minesweeper.Move); ok {
		b.highlight(c, image.Point(move.At), hintMark, b.look.safe)
	}
}

// shows reports whether the move's cell is in sight and is not of the kind that
// must stay unmarked.
func (b *board) shows(move minesweeper.Move, except minesweeper.Cell) bool {
	_, ok := b.corner(image.Point(move.At))
	return ok && b.view.At(move.At) != except
}

func (b *board) drawCursors(c *screen.Canvas) {
	if move, ok := b.scene.Latest.(minesweeper.Move); ok && b.shows(move, minesweeper.HitMine) {
		b.highlight(c, image.Point(move.At), cursorMark, b.look.cursor)
	}
	if b.view.Status().Ended() {
		return
	}
	for _, player := range b.scene.Others {
		b.drawPlayer(c, player)
	}
	if b.scene.ReadOnly {
		return
	}
	bg := b.look.cursor
	if move, ok := b.scene.Proposed.(minesweeper.Move); ok && image.Point(move.At) == b.cursor {
		bg = b.look.safe
	}
	b.highlight(c, b.cursor, cursorMark, bg)
}

// drawPlayer labels a cell with as much of a name as hides nothing: all that
// fits on a blank cell or under a large one, and else the initial.
func (b *board) drawPlayer(c *screen.Canvas, player screen.Player) {
	cell := image.Pt(player.Cursor.X, player.Cursor.Y)
	at, ok := b.corner(cell)
	if !ok {
		return
	}
	s := scales[b.layout.scale]
	b.drawMark(c, cell, mark{'{', '}', '}'}, player.Style)
	tag := image.Rect(0, s.size.Y-1, s.size.X, s.size.Y).Add(at)
	if b.layout.scale == 0 && b.look.glyphs[b.at(cell)] != ' ' {
		tag.Min.X++
	}
	label := c.Within(tag)
	label.Text(tag.Min.X, tag.Min.Y, player.Name, player.Style)
}
