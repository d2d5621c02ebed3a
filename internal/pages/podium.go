package pages

import (
	"image"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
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
	if p.state.You < 0 { // only the projector, or a whole class would be redrawn at once
		p.drawConfetti(l.c, area, p.since, 4*celebration)
	}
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
