package pages

import (
	"image"
	"math/rand/v2"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// drawPodium puts the first three on their steps, and the others below.
func (p *tournamentPage) drawPodium(l *column) {
	const steps = 3
	rows := p.state.Rows
	if p.state.Undealt {
		l.say(ui.Bad.Say(wording.Undealt(p.state.Course)))
	}
	if len(rows) == 0 || rows[0].Points == 0 {
		l.take(l.rest.Dy() / 3)
		l.say(ui.Strong.Say(text.New("The tournament is over. Nobody scored.")))
		return
	}
	// The others get a line each in one column, or else the rows that show them all.
	const leastStage = 7
	others := p.measureLanes(l.rest, steps, p.standingLane)
	stageRows := max(l.rest.Dy()*2/3, l.rest.Dy()-len(others.all)-2)
	area := l.take(max(min(stageRows, l.rest.Dy()-1-divideUp(len(others.all), others.mostAcross(l.rest.Dx()))), leastStage))
	l.take(1)
	p.drawConfetti(l.c, area)
	stage := &column{l.c, l.look, area}
	if len(rows) > 1 && rows[1].Place == 1 {
		stage.say(ui.Accent.Say(text.New("It is a draw.")))
	} else {
		stage.headline(account.ShortName(rows[0].Name), area.Dy()/3+1, yellow)
		stage.say(ui.Accent.Say(text.New("%s wins!", rows[0].Name)))
	}
	width := min(area.Dx()/steps, max(area.Dx()/4, usualLane))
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
	p.drawLanes(l, others)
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
