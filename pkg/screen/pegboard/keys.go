package pegboard

import (
	"strconv"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

var (
	colorKeys = []screen.Key("123456789")
	pinKeys   = []screen.Key{'u', 'b', 'w', screen.KeyEnter}
)

// trayKeys returns the key that each slot of the tray stands for.
func (b *board) trayKeys() []screen.Key {
	if b.reversed {
		return pinKeys
	}
	return colorKeys[:b.settings.Colors]
}

func (b *board) key(event screen.Event) screen.Action {
	key, step, asking := event.Key, event.Direction(), b.notes.asking
	if key == '-' { // where a French keyboard has its 6
		key = '6'
	}
	b.chase, b.notes.asking = true, 0
	switch {
	case b.reversed:
		return b.answerKey(key)
	case key == screen.KeyEnter:
		return b.submit()
	case '0' <= key && key <= '9':
		return b.choose(int(key-'0'), asking)
	case (key == crossKey || key == fixKey || key == copyKey) && key != asking && b.takesNotes():
		return b.noteKey(key)
	case key == screen.KeyBackspace:
		if b.draft[b.hole] == empty {
			b.hole = max(b.hole-1, 0)
		}
		b.draft[b.hole] = empty
	case key == screen.KeyDelete:
		b.draft[b.hole] = empty
	case key == ' ':
		b.cycle(&b.draft[b.hole], 1)
	case step.Y != 0:
		b.cycle(&b.draft[b.hole], step.Y)
	case b.scene.Options.Wrap:
		b.hole = (b.hole + step.X + len(b.draft)) % len(b.draft)
	default:
		b.hole = min(max(b.hole+step.X, 0), len(b.draft)-1)
	}
	return screen.Action{}
}

// cycle gives a peg the next colour, or the one before.
func (b *board) cycle(peg *byte, by int) {
	colors, now := b.settings.Colors, int(*peg-empty)
	if now == 0 && by < 0 {
		now = 1
	}
	*peg = byte('1' + (now-1+by+colors)%colors)
}

// choose gives a colour to the note that asked for one, or else to the selected hole.
func (b *board) choose(color int, asking screen.Key) screen.Action {
	switch {
	case color < 1 || color > b.settings.Colors:
		return b.noSuchColor()
	case asking == crossKey:
		b.cross(color)
	case asking == fixKey:
		b.fix(b.hole, byte(empty+color))
	default:
		b.draft[b.hole] = byte(empty + color)
		b.selectEmpty()
	}
	return screen.Action{}
}

func (b *board) noSuchColor() screen.Action {
	return screen.Action{Message: b.scene.Say("The colours are 1 to %d.", b.settings.Colors)}
}

// selectEmpty moves on to the next empty hole, if there is one.
func (b *board) selectEmpty() {
	for i := range b.draft {
		if hole := (b.hole + i) % len(b.draft); b.draft[hole] == empty {
			b.hole = hole
			return
		}
	}
}

func (b *board) submit() screen.Action {
	if n := b.missing(); n > 0 {
		return screen.Action{Message: b.scene.Say("The row is incomplete: fill all %d holes first (%d to go).", len(b.draft), n)}
	}
	guess := mastermind.Code(b.draft)
	if row := b.twin(); row >= 0 && b.warned != guess {
		b.warned = guess
		return screen.Action{Message: b.scene.Say("You tried this in row %d. OK again repeats it.", row+1)}
	}
	b.sent = guess
	return screen.Action{Move: mastermind.Guess(guess)}
}

func (b *board) colorRange() string { return "1-" + strconv.Itoa(b.settings.Colors) }

func (b *board) Keys() []screen.Binding {
	s := &b.scene
	ok := screen.Binding{Key: screen.KeyEnter, Label: s.Say("enter"), Meaning: s.Say("OK")}
	switch {
	case !b.playable():
		return nil
	case b.reversed:
		return []screen.Binding{
			{Key: 'b', Label: "b", Meaning: s.Say("black")}, {Key: 'w', Label: "w", Meaning: s.Say("white")},
			ok, {Key: 'u', Label: "u", Meaning: s.Say("undo")},
		}
	}
	return []screen.Binding{{Label: b.colorRange(), Meaning: s.Say("peg")}, ok}
}

func (b *board) Help() []screen.Binding {
	s := &b.scene
	black, white := pinGlyphs(b.layout.profile)
	help := []screen.Binding{
		{Label: string(black), Meaning: s.Say("a black pin: a right colour in its right place")},
		{Label: string(white), Meaning: s.Say("a white pin: a right colour somewhere else")},
	}
	if b.reversed {
		return append(help, []screen.Binding{
			{Label: "b w", Meaning: s.Say("add a black or a white pin to your answer")},
			{Label: s.Say("backspace"), Meaning: s.Say("remove a pin; a click on the pins removes all")},
			{Label: s.Say("enter"), Meaning: s.Say("give the answer, as OK does")},
			{Label: "u", Meaning: s.Say("take back the last answer, as the arrow does")},
			{Label: b.colorRange(), Meaning: s.Say("enter your code, or click its pegs, to have your answers checked. The computer does not see it; Delete clears it")},
		}...)
	}
	return append(help, []screen.Binding{
		{Label: b.colorRange(), Meaning: s.Say("put a peg in the selected hole, as a click on the palette does; or drag one to any hole")},
		{Label: s.Say("left right"), Meaning: s.Say("select a hole (also h and l); a click selects and empties it")},
		{Label: s.Say("up down"), Meaning: s.Say("change the selected peg's colour (also k, j and space)")},
		{Label: s.Say("backspace"), Meaning: s.Say("remove a peg")},
		{Label: s.Say("enter"), Meaning: s.Say("hand in the row, as OK does")},
		{Label: string(crossKey), Meaning: s.Say("cross a colour out, or bring it back; or right-click it in the palette")},
		{Label: string(fixKey), Meaning: s.Say("fix a colour to the selected hole for the rows to come, or free it; or right-click a peg")},
		{Label: string(copyKey), Meaning: s.Say("copy the last row, and again for the one before; or click a row's number")},
		{Label: "F2", Meaning: s.Say("a new game")},
		{Label: s.Say("wheel"), Meaning: s.Say("scroll a long board (also PgUp and PgDn)")},
	}...)
}
