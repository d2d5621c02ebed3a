package minefield

import (
	"image"
	"strconv"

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
		return [...]string{s.Say("reckless guess"), s.Say("reckless")}, s.Say("after the game: a guess that was riskier than another")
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

// An entry of the legend is a sample of what is on the board, and its names, full and brief.
type entry struct {
	sample string
	style  screen.Style
	names  [2]string
}

// A placed entry has one of its names, and a part of a line.
type placed struct {
	entry

	name       string
	area, line image.Rectangle
}

// entries returns what needs explaining on the board.
func (b *board) entries() (entries []entry) {
	var present [marks]bool
	b.advice(func(_ image.Point, m mark) { present[m] = true })
	for _, m := range adviceMarks {
		if present[m] {
			names, _ := b.describe(m)
			style := b.look.inkOn(exampleOf(m)).On(b.look.marks[m]).Solid().Bold()
			entries = append(entries, entry{b.sample(m), style, names})
		}
	}
	if b.scene.Odds == nil {
		return entries
	}
	if len(b.best) > 0 {
		figure := strconv.Itoa(percent(b.odds(b.best[0])))
		entries = append(entries, entry{figure, b.look.bestFigure(), [...]string{b.scene.Say("least risk"), b.scene.Say("least")}})
	}
	for r := range risks {
		if r != noRisk || len(b.best) == 0 {
			entries = append(entries, entry{string(b.look.riskGlyph(r)) + " ", b.look.ink.On(b.look.heat[r]), b.describeRisk(r)})
		}
	}
	return entries
}

func (b *board) describeRisk(r risk) (names [2]string) {
	switch s := &b.scene; r {
	case noRisk:
		return [...]string{s.Say("proven safe"), s.Say("safe")}
	case graveRisk:
		return [...]string{s.Say("%d%% or more", riskLimits[highRisk]), s.Say("%d%%+", riskLimits[highRisk])}
	case certainRisk:
		return [...]string{s.Say("known mine"), s.Say("mine")}
	default:
		return [...]string{s.Say("under %d%%", riskLimits[r]), s.Say("<%d%%", riskLimits[r])}
	}
}

// placeLegend returns the first arrangement that has as many entries as any. Brief
// names are better than hiding the counters.
func (b *board) placeLegend(area image.Rectangle) (best []placed) {
	entries := b.entries()
	if len(entries) == 0 {
		return nil
	}
	places := b.legendPlaces(area)
	free, last := places[:len(places)-1], places[len(places)-1:]
	for _, some := range [...][][]image.Rectangle{free, last} {
		for form := range entries[0].names {
			for _, lines := range some {
				if tried := flow(entries, form, lines); len(tried) > len(best) {
					best = tried
				}
			}
		}
	}
	return best
}

// drawLegend names the marks that are on the board, and returns the area that it took.
func (b *board) drawLegend(c *screen.Canvas) (taken image.Rectangle) {
	legend := b.placeLegend(c.Bounds())
	for _, e := range legend {
		taken = taken.Union(e.area)
	}
	// A legend that touches the panel lies on it whole, and leaves no part of a counter.
	if panel := b.layout.panel; taken.Overlaps(panel) {
		blank := b.look.panelInk.On(b.look.panel).Char(' ')
		for _, e := range legend {
			c.Fill(e.line.Intersect(panel.Union(taken)), blank)
			for _, which := range [...]counter{mineCounter, timeCounter} {
				if box := b.counterArea(which, b.counterKind(), 3); box.Overlaps(e.line) {
					c.Fill(box, blank)
				}
			}
		}
	}
	for _, e := range legend {
		at := e.area.Min
		plain := b.look.panelInk.On(c.Background(at.X, at.Y))
		c.Fill(e.area, plain.Char(' '))
		x := c.Text(at.X, at.Y, e.sample, e.style)
		c.Text(x+1, at.Y, e.name, plain)
	}
	return taken
}

// legendColumn is a width that has room for any entry.
const legendColumn = 22

// flow places as many entries as fit on lines, by one form of their names. A column
// has one to a line, and on other lines they are centred.
func flow(entries []entry, form int, lines []image.Rectangle) (all []placed) {
	const gap = 1
	for _, line := range lines {
		first, at := len(all), line.Min
		for _, e := range entries[first:] {
			area := image.Rect(0, 0, screen.Width(e.sample)+1+screen.Width(e.names[form]), 1).Add(at)
			if !area.In(line) || len(all) > first && len(lines) >= len(entries) {
				break
			}
			all = append(all, placed{e, e.names[form], area, line})
			at.X = area.Max.X + gap
		}
		for i := first; i < len(all) && line.Dx() > legendColumn && len(lines) < len(entries); i++ {
			all[i].area = all[i].area.Add(image.Pt((line.Max.X-at.X+gap)/2, 0))
		}
	}
	return all
}

// legendPlaces returns the sets of lines that a legend may take, the best first:
// beside the panel, on rows that are free, between the face and the counters, and
// in place of the counters.
func (b *board) legendPlaces(area image.Rectangle) (places [4][]image.Rectangle) {
	l := &b.layout
	add := func(place, left, right, top, bottom int) {
		for y := top; y < bottom; y++ {
			line := image.Rectangle{image.Pt(left, y), image.Pt(right, y+1)}.Intersect(area)
			if !line.Empty() {
				places[place] = append(places[place], line)
			}
		}
	}
	add(0, l.panel.Max.X+1, l.panel.Max.X+1+legendColumn, l.field.Min.Y, l.field.Max.Y)

	row := l.across(max(l.panel.Dx(), 2*legendColumn), 0, 1)
	top := l.face.Min.Y
	if l.console == sideConsole {
		top = l.panel.Min.Y
	}
	for y := top; y > top-3; y-- {
		add(1, row.Min.X, row.Max.X, y-1, y)
	}
	if !b.playable() && l.panel.Max.Y < area.Max.Y { // or the footer is needed for words
		add(1, row.Min.X, row.Max.X, l.footerRow(), l.panel.Max.Y)
	}
	if l.console == sideConsole {
		add(3, l.panel.Min.X+1, l.field.Min.X-margin, l.field.Min.Y, l.field.Max.Y)
		return places
	}

	bottom := min(l.face.Max.Y, l.face.Min.Y+roomyConsole.above)
	for place, inset := range [...]int{margin + b.counterArea(mineCounter, b.counterKind(), 3).Dx() + 1, 0} {
		add(2+place, l.panel.Min.X+inset, l.face.Min.X-1, l.face.Min.Y, bottom)
		add(2+place, l.face.Max.X+1, l.panel.Max.X-inset, l.face.Min.Y, bottom)
	}
	return places
}
