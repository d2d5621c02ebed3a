package minefield

import (
	"image"
	"math"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func (b *board) key(event screen.Event) screen.Action {
	step := event.Direction()
	switch key := event.Key; {
	case key == screen.KeyF2:
		return screen.Action{NewGame: !b.scene.ReadOnly}
	case !b.playable():
		b.pan(step)
	case key == ' ' || key == screen.KeyEnter:
		b.pointing = false
		return b.open(b.cursor)
	case key == 'f':
		b.pointing = false
		return b.flag(b.cursor)
	case key == 'm':
		b.flagMode = !b.flagMode
	case edgeKeys[key] != image.Point{}:
		return b.visit(b.cursor.Add(edgeKeys[key].Mul(minesweeper.MaxSide)))
	case step == image.Point{}:
	case event.Shift:
		return b.jump(step)
	case b.scene.Options.Wrap:
		return b.visit(b.cursor.Add(step).Mod(image.Rectangle{Max: b.size}))
	default:
		return b.visit(b.cursor.Add(step))
	}
	return screen.Action{}
}

var edgeKeys = map[screen.Key]image.Point{
	screen.KeyHome: {X: -1}, screen.KeyEnd: {X: 1}, screen.KeyPageUp: {Y: -1}, screen.KeyPageDown: {Y: 1},
}

// visit moves the cursor, and tells the exact odds there.
func (b *board) visit(cell image.Point) screen.Action {
	b.moveTo(cell)
	b.pointing = false
	if odds := b.odds(b.cursor); !math.IsNaN(odds) {
		return screen.Action{Message: b.scene.Say("The chance of a mine here is %.1f%%.", 100*odds)}
	}
	return screen.Action{}
}

// jump goes to the next covered cell beside a number: straight ahead if there is
// one, and else the nearest that lies that way at all.
func (b *board) jump(way image.Point) screen.Action {
	best, least := b.cursor, math.MaxInt
	for p := range b.view.Settings().Points() {
		d := image.Point(p).Sub(b.cursor)
		cost, aside := d.X*way.X+d.Y*way.Y, d.X*way.Y+d.Y*way.X
		if cost <= 0 || b.view.At(p) != minesweeper.Covered {
			continue
		}
		if aside != 0 {
			cost = minesweeper.MaxSide + cost*cost + aside*aside
		}
		if cost < least && !b.remote(image.Point(p)) {
			best, least = image.Point(p), cost
		}
	}
	return b.visit(best)
}

func (b *board) Keys() []screen.Binding {
	if !b.playable() {
		return nil
	}
	return []screen.Binding{
		{Key: ' ', Label: b.scene.Say("space"), Meaning: b.scene.Say("open")},
		{Key: 'f', Label: "f", Meaning: b.scene.Say("flag")},
	}
}

func (b *board) Help() []screen.Binding {
	s := &b.scene
	var help []screen.Binding
	for _, m := range adviceMarks {
		_, meaning := b.describe(m)
		help = append(help, screen.Binding{Label: b.sample(m), Meaning: meaning})
	}
	return append(help, []screen.Binding{
		{Label: "25%", Meaning: s.Say("odds: a mine in 25 of 100 cases. Other cells are shaded by their risk, as the legend says")},
		{Label: s.Say("arrows hjkl"), Meaning: s.Say("move the cursor; Home, End, PgUp and PgDn go to the edge")},
		{Label: s.Say("shift arrows"), Meaning: s.Say("jump to the next covered cell beside a number")},
		{Label: s.Say("space enter"), Meaning: s.Say("open a cell, or chord: open around a number that has its flags")},
		{Label: "f", Meaning: s.Say("set or remove a flag")},
		{Label: "m", Meaning: s.Say("flag mode, in which the left button flags")},
		{Label: "F2", Meaning: s.Say("a new game")},
		{Label: s.Say("left click"), Meaning: s.Say("open or chord; on the face, a new game")},
		{Label: s.Say("right click"), Meaning: s.Say("set or remove a flag, as a click with Ctrl does")},
		{Label: s.Say("middle click"), Meaning: s.Say("chord, as left and right together do")},
		{Label: s.Say("wheel"), Meaning: s.Say("scroll a large board, with Shift sideways; or click its scroll bars")},
	}...)
}
