package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// describe returns a mark's names for the legend, full and brief, and its meaning
// for the help.
func (b *board) describe(m mark) (names [2]string, meaning string) {
	switch s := &b.scene; m {
	case numberMark:
		return [...]string{s.Say("the clue"), s.Say("clue")}, s.Say("a number that a hint rests on")
	case mineMark:
		return [...]string{s.Say("known mine"), s.Say("mine")}, s.Say("a mine that a hint rests on")
	case safeMark:
		return [...]string{s.Say("proven safe"), s.Say("safe")}, s.Say("a cell that is proven safe, or after a loss one that was")
	case guessMark:
		return [...]string{s.Say("only a guess"), s.Say("guess")}, s.Say("a hint that is only a guess")
	case goodGuessMark:
		return [...]string{s.Say("good guess"), s.Say("good")}, s.Say("after the game: a guess that had to be made, and was well chosen")
	case poorGuessMark:
		return [...]string{s.Say("risky guess"), s.Say("risky")}, s.Say("after the game: a guess that was riskier than another")
	default:
		return [...]string{s.Say("mistake"), s.Say("mistake")}, s.Say("after the game: a guess while a cell was proven safe")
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

// An entry of the legend is a mark's sample and its name.
type entry struct {
	mark mark
	name string
	// area is what it takes of its line.
	area, line image.Rectangle
}

// drawLegend names the marks that are on the board, and returns the area that it took.
func (b *board) drawLegend(c *screen.Canvas) (taken image.Rectangle) {
	var present [marks]bool
	if b.advice(func(_ image.Point, m mark) { present[m] = true }); present == [marks]bool{} {
		return taken
	}
	var best []entry
	for form := range 2 {
		var entries []entry
		for _, m := range adviceMarks {
			if names, _ := b.describe(m); present[m] {
				entries = append(entries, entry{mark: m, name: names[form], area: image.Rect(0, 0, screen.Width(b.sample(m)+" "+names[form]), 1)})
			}
		}
		for _, lines := range b.legendPlaces(c.Bounds()) {
			if placed := flow(entries, lines); len(placed) > len(best) {
				best = placed
			}
		}
	}
	for _, e := range best {
		taken = taken.Union(e.area)
	}
	// A legend that touches the panel lies on it whole. It clears its lines there,
	// or a part of a counter would show.
	if panel := b.layout.panel; taken.Overlaps(panel) {
		for _, e := range best {
			c.Fill(e.line.Intersect(panel.Union(taken)), b.look.panelInk.On(b.look.panel).Char(' '))
		}
	}
	for _, e := range best {
		at := e.area.Min
		plain := b.look.panelInk.On(c.Background(at.X, at.Y))
		c.Fill(e.area, plain.Char(' '))
		x := c.Text(at.X, at.Y, b.sample(e.mark), b.look.inkOn(exampleOf(e.mark)).On(b.look.marks[e.mark]).Solid().Bold())
		c.Text(x+1, at.Y, e.name, plain)
	}
	return taken
}

// legendColumn is a width that has room for any entry, and not for two.
const legendColumn = 22

// flow places as many entries as fit on lines, and centres those on a long one.
func flow(entries []entry, lines []image.Rectangle) (placed []entry) {
	const gap = 2
	for _, line := range lines {
		first, at := len(placed), line.Min
		for _, e := range entries[first:] {
			if e.area, e.line = e.area.Add(at), line; !e.area.In(line) {
				break
			}
			placed, at.X = append(placed, e), e.area.Max.X+gap
		}
		for i := first; i < len(placed) && line.Dx() > legendColumn; i++ {
			placed[i].area = placed[i].area.Add(image.Pt((line.Max.X-at.X+gap)/2, 0))
		}
	}
	return placed
}

// legendPlaces returns the sets of lines that a legend may take, the best first:
// beside the panel, on rows that are free, and on both sides of the face.
func (b *board) legendPlaces(area image.Rectangle) (places [3][]image.Rectangle) {
	l := &b.layout
	add := func(place, left, right, top, bottom int) {
		for y := top; y < bottom; y++ {
			places[place] = append(places[place], image.Rectangle{image.Pt(left, y), image.Pt(right, y+1)}.Intersect(area))
		}
	}
	add(0, l.panel.Max.X+1, l.panel.Max.X+1+legendColumn, l.field.Min.Y, l.field.Max.Y)

	row := l.across(max(l.panel.Dx(), 2*legendColumn), 0, 1)
	for y := l.face.Min.Y; y > l.face.Min.Y-3; y-- {
		add(1, row.Min.X, row.Max.X, y-1, y)
	}
	if !b.playable() {
		add(1, row.Min.X, row.Max.X, l.field.Max.Y, l.panel.Max.Y)
	}

	inset := 0 // a slim header gives up its counters
	if l.header == tallHeader {
		inset = margin + b.counterWidth(3) + 1
	}
	add(2, l.face.Max.X+1, l.panel.Max.X-inset, l.face.Min.Y, l.face.Max.Y)
	add(2, l.panel.Min.X+inset, l.face.Min.X-1, l.face.Min.Y, l.face.Max.Y)
	return places
}
