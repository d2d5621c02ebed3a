package pages

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// A lane is one player's bar on the projector.
type lane struct {
	row         referee.Row
	place       int // or zero
	done, total int
	figure      ui.Span
}

// A lane needs minLane columns, and is at most maxPitch rows from the next. With its
// name as a headline it needs largeName more.
const minLane, laneGap, maxPitch, largeName = 24, 2, 3, 32

// drawLanes draws the rows from first on. Where some do not fit, the viewer's own
// takes the last lane.
func (p *tournamentPage) drawLanes(l *column, first int, laneOf func(i int) lane) {
	n := len(p.state.Rows) - first
	if n < l.rest.Dy() {
		l.take(1)
	}
	area := l.rest
	if n <= 0 || area.Empty() {
		return
	}
	across, down, pitch := p.layOutLanes(n, area.Size())
	n = min(n, across*down)
	width := (area.Dx()+laneGap)/across - laneGap
	lanes, names, figures := make([]lane, n), 0, 0
	if p.state.Phase == tournament.Live {
		figures = len("100.0 s") // so that the bars keep their length as times come in
	}
	for i := range lanes {
		if lanes[i] = laneOf(first + i); i == n-1 && p.state.You > first+i {
			lanes[i] = laneOf(p.state.You)
		}
		names = max(names, screen.Width(account.ShortName(lanes[i].row.Name)))
		figures = max(figures, p.look.Width(lanes[i].figure))
	}
	for i, lane := range lanes {
		at := image.Rect(0, 0, width, max(pitch-1, 1)).Add(area.Min).Add(image.Pt(i/down*(width+laneGap), i%down*pitch))
		if pitch == ui.HeadlineHeight {
			large := image.Rect(0, 0, largeName, pitch).Add(at.Min)
			p.look.Headline(l.c, large, account.ShortName(lane.row.Name), int(lane.row.Number))
			at.Min = at.Min.Add(image.Pt(largeName, 1))
		}
		p.drawLane(l.c, at, lane, min(names, at.Dx()/3), min(figures, at.Dx()/2))
	}
}

// layOutLanes gives n lanes as few columns as hold them. In a large window it leaves
// room for names as headlines, at the cost of the last lanes of a large class.
func (p *tournamentPage) layOutLanes(n int, size image.Point) (across, down, pitch int) {
	const largeClass = 24
	most, rows := size.X/(largeName+minLane+laneGap), size.Y/ui.HeadlineHeight
	if p.look.Profile.Pixels() && most*rows >= min(n, largeClass) {
		across = min((n+rows-1)/rows, most)
		return across, min((n+across-1)/across, rows), ui.HeadlineHeight
	}
	across = min((n+size.Y-1)/size.Y, max((size.X+laneGap)/(minLane+laneGap), 1))
	down = min((n+across-1)/across, size.Y)
	return across, down, min(size.Y/down, maxPitch)
}

func (p *tournamentPage) drawLane(c *screen.Canvas, area image.Rectangle, lane lane, nameWidth, figureWidth int) {
	tone, place, y := ui.Strong, "", area.Min.Y
	if p.state.You >= 0 && p.state.Rows[p.state.You].Number == lane.row.Number {
		tone = ui.Selected
	}
	if lane.place > 0 {
		place = strconv.Itoa(lane.place)
	}
	x := p.look.Write(c, area.Min.X, y, ui.Accent.Say(text.Raw(fmt.Sprintf("%*s ", len(strconv.Itoa(len(p.state.Rows))), place))))
	p.look.Write(c, x, y, tone.Say(p.look.Fit(text.Raw(account.ShortName(lane.row.Name)), nameWidth)))
	lane.figure.Text = p.look.Fit(lane.figure.Text, figureWidth)
	p.look.Write(c, area.Max.X-p.look.Width(lane.figure), y, lane.figure)

	bar := image.Rectangle{image.Pt(x+nameWidth+1, y), image.Pt(area.Max.X-figureWidth-1, area.Max.Y)}
	if bar.Empty() {
		return
	}
	c.Fill(bar, p.look.Style(ui.Faint, c.Background(x, y)).Char('·'))
	bar.Max.X = bar.Min.X + max(lane.done*bar.Dx()/max(lane.total, 1), 1)
	if char := '█'; lane.done > 0 {
		if bar.Dy() == 1 {
			char = '■'
		}
		p.look.Block(c, bar, char, int(lane.row.Number))
	}
}

// drawPodium puts the first three on their steps, and the others below.
func (p *tournamentPage) drawPodium(l *column) {
	const steps = 3
	rows := p.state.Rows
	if len(rows) == 0 || rows[0].Points == 0 {
		l.take(l.rest.Dy() / 3)
		l.say(ui.Strong.Say(text.New("The tournament is over. Nobody scored.")))
		return
	}
	area := l.take(max(l.rest.Dy()*2/3, l.rest.Dy()-(len(rows)-steps+2)))
	p.drawConfetti(l.c, area)
	stage := &column{l.c, l.look, area}
	if len(rows) > 1 && rows[1].Place == 1 {
		stage.say(ui.Accent.Say(text.New("It is a draw.")))
	} else {
		stage.headline(account.ShortName(rows[0].Name), area.Dy()/3+1, yellow)
		stage.say(ui.Accent.Say(text.New("%s wins!", rows[0].Name)))
	}
	width := min(area.Dx()/steps, max(area.Dx()/4, minLane))
	for i, row := range rows[:min(len(rows), steps)] {
		left := area.Min.X + (area.Dx()-width)/2 + []int{0, -width, width}[i]
		height := max((stage.rest.Dy()-2)*(steps+2-min(row.Place, steps))/(steps+1), 1)
		step := image.Rect(left, area.Max.Y-height, left+width-1, area.Max.Y)
		label := &column{l.c, l.look, image.Rect(step.Min.X, step.Min.Y-2, step.Max.X, step.Min.Y)}
		p.look.Clear(l.c, label.rest)
		label.say(ui.Strong.Say(p.look.Fit(text.Raw(account.ShortName(row.Name)), step.Dx())))
		label.say(ui.Plain.Say(p.look.Fit(wording.Points(row.Points), step.Dx())))
		p.look.Podium(l.c, step, row.Place, []int{yellow, blue, orange}[min(row.Place, steps)-1])
	}
	p.drawLanes(l, steps, p.standingLane)
}

// drawConfetti lets confetti fall for a while, on the projector alone.
func (p *tournamentPage) drawConfetti(c *screen.Canvas, area image.Rectangle) {
	const frame, frames, sparseness = 150 * time.Millisecond, 80, 40
	n := int(p.Visitor.Now().Sub(p.since) / frame)
	if p.state.You >= 0 || n >= frames || area.Empty() || !p.look.Profile.Pixels() {
		return
	}
	p.redrawAt(p.since.Add(time.Duration(n+1) * frame))
	scatter := rand.New(rand.NewPCG(uint64(p.state.ID), 0))
	for i := range area.Dx() * area.Dy() / sparseness {
		at := image.Pt(area.Min.X+scatter.IntN(area.Dx()), 2*area.Min.Y+(scatter.IntN(2*area.Dy())+n*(1+i%2))%(2*area.Dy()))
		c.Paint(image.Rect(0, 0, 1, 1).Add(at), p.look.Hue(i))
	}
}
