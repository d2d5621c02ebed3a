package pages

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/screen"
)

// A lane is one player's line on the projector: place, name, bar and figure.
type lane struct {
	row         referee.Row
	place       int // or zero
	done, total int
	figure      ui.Span
}

const (
	// laneGap is the columns between two lanes, and maxPitch the most rows.
	laneGap, maxPitch = 2, 3
	// A bar gets what the rest of its lane leaves, if that is minBar or more.
	minBar = 3
	// largeName is the columns of a name as a headline, beside a lane of usualLane.
	largeName, usualLane = 32, 24
)

// lanes are the players from one row on, measured for an area.
type lanes struct {
	all []lane
	own *lane // the viewer's, if it is among those rows
	// The widths that show every place, name and figure whole.
	places, names, figures int
}

// measureLanes takes the rows from first on, as many as an area could hold.
func (p *tournamentPage) measureLanes(area image.Rectangle, first int, laneOf func(i int) lane) lanes {
	const narrowest = 12
	m := lanes{places: len(strconv.Itoa(len(p.state.Rows)))}
	if p.state.Phase == tournament.Live {
		m.figures = len("99.9 s") // so that the bars keep their length as times come in
	}
	add := func(i int) lane {
		l := laneOf(i)
		m.names = max(m.names, screen.Width(account.ShortName(l.row.Name)))
		m.figures = max(m.figures, p.look.Width(l.figure))
		return l
	}
	for i := first; i < min(len(p.state.Rows), first+area.Dx()/narrowest*area.Dy()); i++ {
		m.all = append(m.all, add(i))
	}
	if p.state.You >= first {
		m.own = new(add(p.state.You))
	}
	return m
}

// mostAcross returns how many lanes fit side by side, without their bars.
func (m lanes) mostAcross(width int) int {
	return max((width+laneGap)/(m.places+1+m.names+1+m.figures+laneGap), 1)
}

// largeAcross returns how many lanes fit side by side with their names as headlines.
func (m lanes) largeAcross(look *ui.Look, width int) int {
	if !look.Profile.Pixels() {
		return 0
	}
	return (width + laneGap) / (largeName + usualLane + laneGap)
}

// headlineRows returns how many of the wanted rows a headline may take from a column,
// before a line of text and the lanes. Names come first, unless they cannot all fit.
func (m lanes) headlineRows(l *column, wanted int) int {
	if across := m.largeAcross(l.look, l.rest.Dx()); across > 0 {
		const textAndGap = 2
		spare := l.rest.Dy() - textAndGap - divideUp(len(m.all), across)*ui.HeadlineHeight
		if spare >= ui.HeadlineHeight {
			return min(wanted, spare)
		}
	}
	spare := l.rest.Dy() - 1 - divideUp(len(m.all), m.mostAcross(l.rest.Dx()))
	if spare < 0 {
		return min(wanted, ui.HeadlineHeight)
	}
	return min(wanted, spare)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// drawLanes fills the rest of a column. Where some lanes do not fit, the viewer's own
// takes the last place.
func (p *tournamentPage) drawLanes(l *column, m lanes) {
	n := len(m.all)
	if n < l.rest.Dy() {
		l.take(1)
	}
	area := l.rest
	if n == 0 || area.Empty() {
		return
	}
	across, down, pitch := p.layOutLanes(m, area.Size())
	shown := m.all[:min(n, across*down)]
	if m.own != nil && !slices.ContainsFunc(shown, func(l lane) bool { return l.row.Number == m.own.row.Number }) {
		shown[len(shown)-1] = *m.own
	}
	width := (area.Dx()+laneGap)/across - laneGap
	for i, lane := range shown {
		at := image.Rect(0, 0, width, max(pitch-1, 1)).Add(area.Min).Add(image.Pt(i/down*(width+laneGap), i%down*pitch))
		if pitch == ui.HeadlineHeight {
			large := image.Rect(0, 0, largeName, pitch).Add(at.Min)
			p.look.Headline(l.c, large, account.ShortName(lane.row.Name), int(lane.row.Number))
			at.Min = at.Min.Add(image.Pt(largeName, 1))
			m.names = 0 // the headline has it
		}
		p.drawLane(l.c, at, lane, m)
	}
}

// layOutLanes gives the lanes as few columns as hold them. Where all then still fit,
// it leaves room for names as headlines.
func (p *tournamentPage) layOutLanes(m lanes, size image.Point) (across, down, pitch int) {
	n, largeRows := len(m.all), size.Y/ui.HeadlineHeight
	if m.largeAcross(&p.look, size.X)*largeRows >= n {
		across = divideUp(n, largeRows)
		return across, divideUp(n, across), ui.HeadlineHeight
	}
	across = min(divideUp(n, size.Y), m.mostAcross(size.X))
	down = min(divideUp(n, across), size.Y)
	return across, down, min(size.Y/down, maxPitch)
}

func (p *tournamentPage) drawLane(c *screen.Canvas, area image.Rectangle, lane lane, m lanes) {
	tone, place, y := ui.Strong, "", area.Min.Y
	if m.own != nil && m.own.row.Number == lane.row.Number {
		tone = ui.Selected
	}
	if lane.place > 0 {
		place = strconv.Itoa(lane.place)
	}
	x := p.look.Write(c, area.Min.X, y, ui.Accent.Say(text.Raw(fmt.Sprintf("%*s ", m.places, place))))
	nameWidth := min(m.names, area.Max.X-x)
	p.look.Write(c, x, y, tone.Say(p.look.Fit(text.Raw(account.ShortName(lane.row.Name)), nameWidth)))
	lane.figure.Text = p.look.Abridge(lane.figure.Text, area.Max.X-x-nameWidth-1)
	p.look.Write(c, area.Max.X-p.look.Width(lane.figure), y, lane.figure)

	bar := image.Rectangle{image.Pt(x+nameWidth+1, y), image.Pt(area.Max.X-m.figures-1, area.Max.Y)}
	if bar.Dx() < minBar {
		return
	}
	c.Fill(bar, p.look.Style(ui.Faint, c.Background(x, y)).Char('·'))
	if lane.done == 0 {
		return
	}
	bar.Max.X = bar.Min.X + max(lane.done*bar.Dx()/max(lane.total, 1), 1)
	char := '█'
	if bar.Dy() == 1 {
		char = '■'
	}
	p.look.Block(c, bar, char, int(lane.row.Number))
}
