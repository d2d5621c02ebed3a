package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// legendWidth is the least room for a mark and its name.
const legendWidth = 16

// describe returns a mark's name for the legend, and its meaning for the help.
func (b *board) describe(m mark) (name, meaning string) {
	switch s := &b.scene; m {
	case numberMark:
		return s.Say("the clue"), s.Say("a number that a hint rests on")
	case mineMark:
		return s.Say("known mine"), s.Say("a mine that a hint rests on")
	case safeMark:
		return s.Say("proven safe"), s.Say("a cell that is proven safe, or after a loss one that was")
	case guessMark:
		return s.Say("only a guess"), s.Say("a hint that is only a guess")
	case goodGuessMark:
		return s.Say("good guess"), s.Say("after the game: a guess that had to be made, and was well chosen")
	case poorGuessMark:
		return s.Say("risky guess"), s.Say("after the game: a guess that was riskier than another")
	default:
		return s.Say("mistake"), s.Say("after the game: a guess while a cell was proven safe")
	}
}

// exampleOf returns a sign that a mark is often seen on.
func exampleOf(m mark) sign {
	if shapes[m].onCover == cover {
		return 1
	}
	return shapes[m].onCover
}

// sample returns a mark as it was last drawn, as nearly as text can.
func (b *board) sample(m mark) string {
	look := b.look
	if look == nil {
		look = lookFor(lookKey{scale: scale{1}})
	}
	text, n := look.letters(exampleOf(m), m)
	return string(text[:n])
}

// drawLegend names the marks that are on the board, and returns the area that it took.
func (b *board) drawLegend(c *screen.Canvas) (taken image.Rectangle) {
	var present [marks]bool
	var shown []mark
	b.advice(func(_ image.Point, m mark) { present[m] = true })
	for _, m := range adviceMarks {
		if present[m] {
			shown = append(shown, m)
		}
	}
	if shown == nil {
		return taken
	}
	for i, place := range b.legendPlaces(c.Bounds(), len(shown)) {
		m, line := shown[i], c.Within(place)
		plain := b.look.panelInk.On(c.Background(place.Min.X, place.Min.Y))
		line.Fill(place, plain.Char(' '))
		x := line.Text(place.Min.X, place.Min.Y, b.sample(m), b.look.inkOn(exampleOf(m)).On(b.look.marks[m]).Solid().Bold())
		name, _ := b.describe(m)
		line.Text(x+1, place.Min.Y, name, plain)
		taken = taken.Union(place)
	}
	return taken
}

// legendPlaces returns up to n lines that are free: beside the panel, in its
// header, above it or in its footer, whichever is the first to have enough.
func (b *board) legendPlaces(area image.Rectangle, n int) (best []image.Rectangle) {
	l := &b.layout
	header := l.face
	if b.hasAxes() {
		header.Max.Y = min(header.Max.Y, l.field.Min.Y-1)
	}
	counter := b.counterWidth(3) + margin + 1
	halves := func(top, bottom int) []image.Rectangle {
		whole := image.Rect(l.panel.Min.X+margin, top, l.panel.Max.X, bottom)
		if whole.Dx() < 2*legendWidth {
			whole = l.across(2*legendWidth, top, bottom-top)
		}
		return []image.Rectangle{
			image.Rect(whole.Min.X, top, whole.Min.X+whole.Dx()/2, bottom), image.Rect(whole.Min.X+whole.Dx()/2, top, whole.Max.X, bottom),
		}
	}
	regions := [][]image.Rectangle{
		{{image.Pt(l.panel.Max.X+1, l.field.Min.Y), image.Pt(area.Max.X, l.field.Max.Y)}},
		{
			{image.Pt(l.panel.Min.X+counter+1, header.Min.Y), image.Pt(header.Min.X, header.Max.Y)},
			{image.Pt(header.Max.X+2, header.Min.Y), image.Pt(l.panel.Max.X-counter, header.Max.Y)},
		},
		halves(l.panel.Min.Y-(n+1)/2, l.panel.Min.Y),
	}
	if !b.playable() {
		regions = append(regions, halves(l.field.Max.Y, l.panel.Max.Y))
	}
	for _, columns := range regions {
		var lines []image.Rectangle
		for _, column := range columns {
			column = column.Intersect(area)
			for y := column.Min.Y; y < column.Max.Y && column.Dx() >= legendWidth && len(lines) < n; y++ {
				lines = append(lines, image.Rect(column.Min.X, y, column.Max.X, y+1))
			}
		}
		if len(lines) > len(best) {
			best = lines
		}
	}
	return best
}
