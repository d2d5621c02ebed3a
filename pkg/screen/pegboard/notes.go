package pegboard

import (
	"image"
	"slices"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// The keys of the notes.
const (
	crossKey = 'z'
	fixKey   = 'f'
	copyKey  = 'a'
)

// notes are what a player has worked out. The rules know nothing of them.
type notes struct {
	crossed [mastermind.MaxColors + 1]bool
	// fixed has a digit for each hole, with which every new row starts.
	fixed []byte
	// asking is the key that waits for a colour, or 0.
	asking screen.Key
}

func (b *board) takesNotes() bool { return b.playable() && !b.reversed && !b.scene.Composing }

func (b *board) noteKey(key screen.Key) screen.Action {
	switch {
	case key == copyKey:
		return b.copyEarlier()
	case key == fixKey && b.draft[b.hole] != empty:
		b.fix(b.hole, b.draft[b.hole])
		return screen.Action{}
	case key == fixKey:
		b.notes.asking = key
		return screen.Action{Message: b.scene.Say("Choose the colour that belongs in hole %d.", b.hole+1)}
	}
	b.notes.asking = key
	return screen.Action{Message: b.scene.Say("Choose a colour to cross out, or to bring back.")}
}

func (b *board) cross(color int) { b.notes.crossed[color] = !b.notes.crossed[color] }

// fix keeps a colour in a hole from row to row, or stops doing so.
func (b *board) fix(hole int, digit byte) {
	if b.notes.fixed[hole] == digit || digit == empty {
		b.notes.fixed[hole] = empty
		return
	}
	b.notes.fixed[hole], b.draft[hole] = digit, digit
	b.selectEmpty()
}

// copyEarlier copies the last row, and each time after that the one before.
func (b *board) copyEarlier() screen.Action {
	if len(b.rows) == 0 {
		return screen.Action{Message: b.scene.Say("There is no row to copy yet.")}
	}
	row := b.twin()
	if row <= 0 {
		row = len(b.rows)
	}
	copy(b.draft, b.rows[row-1].Guess)
	return screen.Action{}
}

// twin returns the first row that has the draft's pegs, or -1.
func (b *board) twin() int {
	return slices.IndexFunc(b.rows, func(row mastermind.Row) bool { return string(row.Guess) == string(b.draft) })
}

// noteClick crosses out a colour of the tray, or fixes any other peg to its hole.
func (b *board) noteClick(at image.Point) {
	if slot, ok := b.slotAt(at); ok {
		b.cross(slot + 1)
	} else if row, hole, ok := b.holeAt(at); ok && row <= len(b.rows) {
		b.fix(hole, b.pegAt(row, hole))
	} else if hole, ok := b.layout.holeIn(b.layout.secret, at); ok {
		b.fix(hole, empty)
	}
}

// A tool is a button for one of the notes.
type tool struct {
	key   screen.Key
	label string
	area  image.Rectangle
}

// tools returns the buttons that there is room for. Copying is the first to go, as
// a click on a row's number does that too.
func (b *board) tools() []tool {
	const keyWidth, gap = 2, 1
	tools := []tool{
		{key: crossKey, label: b.scene.Say("cross out")}, {key: fixKey, label: b.scene.Say("fix")}, {key: copyKey, label: b.scene.Say("copy")},
	}
	row, spare := b.layout.tools, b.layout.tools.Dx()
	for i, t := range tools {
		width := keyWidth + screen.Width(t.label)
		if i > 0 && width+i*gap > spare {
			tools = tools[:i]
			break
		}
		spare -= width
	}
	space := min(max(spare/len(tools), gap), 3)
	x := row.Min.X + max(spare-space*(len(tools)-1), 0)/2
	for i, t := range tools {
		tools[i].area = image.Rect(x, row.Min.Y, x+keyWidth+screen.Width(t.label), row.Max.Y).Intersect(row)
		x = tools[i].area.Max.X + space
	}
	return tools
}

func (b *board) drawTools(p *painter) {
	for _, t := range b.tools() {
		at, button := t.area.Min, p.Within(t.area)
		key, label := p.accent.On(p.frame).Bold(), p.faint.On(p.frame)
		if t.key == b.notes.asking {
			key = p.button.ink.On(p.button.body).Solid()
			label = key
		}
		button.Put(at.X, at.Y, key.Char(rune(t.key)), label.Char(' '))
		button.Text(at.X+2, at.Y, t.label, label)
	}
}
