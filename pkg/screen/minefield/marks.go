package minefield

import (
	"image"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// A mark is a colour behind a cell and a pair of brackets around its sign, so
// that either alone tells marks apart.
type mark uint8

const (
	numberMark mark = iota
	mineMark
	safeMark
	guessMark
	goodGuessMark
	poorGuessMark
	mistakeMark
	cursorMark
	playerMark
	marks
)

// adviceMarks are in the order of the legend, whose end may not fit.
var adviceMarks = [...]mark{mistakeMark, poorGuessMark, goodGuessMark, guessMark, numberMark, mineMark, safeMark}

// A shape is how a mark is written. The smallest cells have room for both
// brackets only if they are blank, and otherwise get the pointer.
type shape struct {
	left, right, pointer rune
	// onCover is the sign that it gives a covered cell.
	onCover sign
}

var shapes = [marks]shape{
	numberMark:    {'>', '<', '=', cover},
	mineMark:      {'!', '!', '!', mine},
	safeMark:      {'(', ')', ')', tick},
	guessMark:     {'?', '?', '?', question},
	goodGuessMark: {'~', '~', '~', cover},
	poorGuessMark: {'?', '?', '?', cover},
	mistakeMark:   {'!', '!', '!', cover},
	cursorMark:    {'[', ']', '<', cover},
	playerMark:    {'{', '}', '}', cover},
}

// letters returns a marked sign as text: two characters in the smallest cells,
// and three in others.
func (l *look) letters(s sign, m mark) (text [3]rune, n int) {
	glyph, shape := l.glyphs[s], shapes[m]
	if s == cover && !l.profile.Fine() { // there the mark hides the whole cover
		glyph = '■'
	}
	switch {
	case l.scale.rows > 1:
		return [...]rune{shape.left, glyph, shape.right}, 3
	case glyph == ' ':
		return [3]rune{shape.left, shape.right}, 2
	case s == tick && m == safeMark && glyph == 'o':
		return [3]rune{'o', 'k'}, 2
	case s == tick && m == safeMark:
		return [3]rune{glyph, ' '}, 2
	}
	return [3]rune{glyph, shape.pointer}, 2
}

// inkOn returns the colour of a sign on a mark. Where open cells are light,
// digits stay readable in their own colours.
func (l *look) inkOn(s sign) screen.Color {
	lightFloor := l.profile.Theme == screen.Classic || l.profile.Theme == screen.ColorBlind
	if lightFloor && l.profile.Depth >= screen.Colors256 {
		return l.inkOf(s)
	}
	return l.ink
}

// drawMark draws a sign and a mark's brackets in the cell whose corner is at.
func (l *look) drawMark(c *screen.Canvas, at image.Point, s sign, m mark, style screen.Style) {
	if s != cover {
		style = style.Bold()
	}
	if l.scale.rows < pictureRows {
		text, n := l.letters(s, m)
		for i, r := range text[:n] {
			c.Put(at.X+i, at.Y+l.scale.middle().Y, style.Char(r))
		}
		return
	}
	y := at.Y + l.scale.middle().Y
	c.Put(at.X, y, style.Char(' '))
	face := c.Background(at.X, y)
	if s == tick && l.scale.rows == pictureRows { // the cursor's brackets would cut its picture
		l.tint(c, at, cover, face)
		c.Put(at.X+1, y, style.Char(shapes[m].left), style.Char(l.glyphs[s]), style.Char(shapes[m].right))
		return
	}
	l.tint(c, at, s, face)
	if s == cover || s != shapes[m].onCover { // or the picture says it all
		c.Put(at.X, y, style.Char(shapes[m].left))
		c.Put(at.X+l.scale.face()-1, y, style.Char(shapes[m].right))
	}
}

// tint draws a large cell on another colour.
func (l *look) tint(c *screen.Canvas, at image.Point, s sign, face screen.Color) {
	gap := l.shadow
	if s < cover {
		gap = l.floor[1]
	}
	ink := l.inkOn(s)
	if l.profile.Depth == screen.Colors16 { // black would run into the open cells around
		ink = l.hitInk
	}
	t := l.picture(s, ink, face, gap)
	l.scale.putFace(c, at, &t)
}

// highlight marks a cell in the colour and with the sign of one mark, and the
// brackets of another. It leaves the mines of a lost game as they are.
func (b *board) highlight(c *screen.Canvas, cell image.Point, m, brackets mark) {
	at, ok := b.corner(cell)
	if !ok {
		return
	}
	s := b.signAt(cell)
	switch {
	case s == hitMine || s == mine && m == mineMark:
		return
	case b.at(cell) == minesweeper.Covered && shapes[m].onCover != cover:
		s = shapes[m].onCover
	}
	b.look.drawMark(c, at, s, brackets, b.look.inkOn(s).On(b.look.marks[m]).Solid())
	if b.signAt(cell).raised() {
		b.look.tintEdge(c, at)
	}
}

// advice yields what a hint or a review marks. A later mark hides an earlier one.
func (b *board) advice(yield func(cell image.Point, m mark)) {
	onBoard := image.Rectangle{Max: b.size}
	all := func(m mark, cells ...image.Point) {
		for _, cell := range cells {
			if !cell.In(onBoard) || b.at(cell) == minesweeper.HitMine {
				continue
			}
			if m == numberMark && b.at(cell) == minesweeper.Covered {
				yield(cell, safeMark)
			} else {
				yield(cell, m)
			}
		}
	}
	for _, note := range b.scene.Notes {
		if move, ok := note.Move.(minesweeper.Move); ok && (note.Marked || note.Verdict != 0) {
			all(verdictMark(note.Verdict), image.Point(move.At))
		}
	}
	all(numberMark, b.scene.Evidence...)
	all(mineMark, b.scene.Mines...)
	all(safeMark, b.scene.Safe...)
	switch move, ok := b.scene.Proposed.(minesweeper.Move); {
	case !ok || slices.Contains(b.scene.Mines, image.Point(move.At)): // a proof may suppose a mine there
	case b.scene.Guess:
		all(guessMark, image.Point(move.At))
	case move.Action == minesweeper.Flag:
		all(mineMark, image.Point(move.At))
	default:
		all(safeMark, image.Point(move.At))
	}
}

func verdictMark(verdict screen.Verdict) mark {
	switch verdict {
	case screen.GoodGuess:
		return goodGuessMark
	case screen.Mistake:
		return mistakeMark
	default:
		return poorGuessMark
	}
}

func (b *board) drawAdvice(c *screen.Canvas) {
	b.advice(func(cell image.Point, m mark) { b.highlight(c, cell, m, m) })
}

func (b *board) drawCursors(c *screen.Canvas) {
	if move, ok := b.scene.Latest.(minesweeper.Move); ok {
		b.drawCursor(c, image.Point(move.At))
	}
	if b.view.Status().Ended() {
		return
	}
	for _, player := range b.scene.Others {
		b.drawPlayer(c, player)
	}
	if !b.scene.ReadOnly && !b.pointing {
		b.drawCursor(c, b.cursor)
	}
}

// drawCursor keeps the colour and the sign of the advice that it stands on, and
// shows the odds there.
func (b *board) drawCursor(c *screen.Canvas, cell image.Point) {
	under := cursorMark
	b.advice(func(marked image.Point, m mark) {
		if marked == cell {
			under = m
		}
	})
	b.highlight(c, cell, under, cursorMark)
	b.drawFigure(c, cell, b.look.ink.On(b.look.marks[under]).Solid().Bold())
}

// drawPlayer labels a cell with as much of a name as hides nothing.
func (b *board) drawPlayer(c *screen.Canvas, player screen.Player) {
	cell := image.Pt(player.Cursor.X, player.Cursor.Y)
	at, ok := b.corner(cell)
	if !ok {
		return
	}
	s, size := b.signAt(cell), b.layout.scale.size()
	b.look.drawMark(c, at, s, playerMark, player.Style)
	tag := image.Rect(0, size.Y-1, size.X, size.Y).Add(at)
	if size.Y == mediumRows { // only that size has a free row
		tag = tag.Sub(image.Pt(0, 1))
	} else if b.look.glyphs[s] != ' ' {
		tag.Min.X += max(size.X-2, 1)
	}
	label := c.Within(tag)
	label.Text(tag.Min.X, tag.Min.Y, player.Name, player.Style)
}

// noteOn returns the note on the move that was made at a cell, or nil.
func (b *board) noteOn(cell image.Point) *screen.Note {
	for i, note := range b.scene.Notes {
		if move, ok := note.Move.(minesweeper.Move); ok && image.Point(move.At) == cell {
			return &b.scene.Notes[i]
		}
	}
	return nil
}
