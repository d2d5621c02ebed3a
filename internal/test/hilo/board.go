package hilo

import (
	"fmt"
	"image"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

var boardSize = image.Pt(30, 5)

// A board is a dial that the player turns to a number in the range.
type board struct {
	scene screen.Scene
	view  view
	dial  int
	area  image.Rectangle // of the last Draw
}

// Show puts the dial in the middle of each new range.
func (b *board) Show(scene screen.Scene) {
	if v := scene.View.(view); v != b.view {
		b.view, b.dial = v, (v.Low+v.High)/2
	}
	b.scene = scene
}

func (*board) Size() (least, wanted image.Point) { return boardSize, boardSize }

func (b *board) Draw(c *screen.Canvas) image.Rectangle {
	b.area = centred(c, boardSize)
	c.Fill(b.area, screen.Style{}.Char(' '))
	c.Outline(b.area, screen.Style{})
	lines := []string{b.scene.Say("From %d to %d", b.view.Low, b.view.High), fmt.Sprintf("< %d >", b.dial), b.scene.Say("Guesses left: %d", b.view.allowed-b.view.used)}
	if b.view.Number != 0 {
		lines[1] = b.scene.Say("It was %d", b.view.Number)
	}
	for y, line := range lines {
		c.Text(centred(c, image.Pt(screen.Width(line), 1)).Min.X, b.area.Min.Y+1+y, line, screen.Style{})
	}
	return b.area
}

func centred(c *screen.Canvas, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(c.Bounds().Min).Add(c.Bounds().Size().Sub(size).Div(2))
}

func (b *board) Handle(event screen.Event) screen.Action {
	if b.scene.ReadOnly {
		return screen.Action{}
	}
	if event.Key == screen.KeyEnter || event.Kind == screen.Release && event.At.In(b.area) {
		return screen.Action{Move: b.Draft()}
	}
	b.dial = min(max(b.dial+event.Direction().X-event.Scroll.Y, b.view.Low), b.view.High)
	return screen.Action{}
}

func (b *board) Cursor() screen.Cursor { return screen.Cursor{X: b.dial} }

func (b *board) Draft() engine.Move { return Guess(b.dial) }

func (b *board) Keys() []screen.Binding {
	return []screen.Binding{
		{Key: screen.KeyEnter, Label: b.scene.Say("enter"), Meaning: b.scene.Say("guess")},
		{Label: b.scene.Say("arrows"), Meaning: b.scene.Say("choose")},
	}
}

func (b *board) Help() []screen.Binding { return b.Keys() }

func (*board) Emblem(c *screen.Canvas) {
	const emblem = "< ? >"
	at := centred(c, image.Pt(len(emblem), 1)).Min
	c.Text(at.X, at.Y, emblem, screen.Style{}.Bold())
}
