package pages

import (
	"fmt"
	"slices"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

// drawOpen draws a self-paced tournament for whoever is not at a board of it: what they
// can do, and the standings so far.
func (p *tournamentPage) drawOpen(l *column) {
	t := p.state
	l.say(ui.Plain.Say(wording.OpenUntil(t.Schedule)))
	if last := wording.LastOwnRound(t); !last.IsZero() && t.Phase == tournament.Open {
		l.say(ui.Strong.Say(last))
	}
	switch {
	case t.RoundsLeft():
		l.say(ui.Accent.Say(text.New("Press %c to start round %d of %d.", play.OwnRoundKey, t.Round+1, t.Rounds)))
		if t.Round == 0 {
			l.say(ui.Faint.Say(wording.Terms(t.Setup.Terms, t.Rules.Variant)))
		}
	case t.Phase == tournament.Live:
		l.say(ui.Accent.Say(text.New("Your clock is running. Press b for your board.")))
	case t.You >= 0 && t.Round == t.Rounds:
		l.say(ui.Good.Say(text.New("You have played all your rounds.")))
	}
	p.drawLanes(l, p.measureLanes(l.rest, 0, p.openLane))
}

// openLane has a player's points so far, and how many rounds they are from.
func (p *tournamentPage) openLane(i int) lane {
	row := p.state.Rows[i]
	played := p.state.Played(row.Number)
	figure := ui.Strong.Say(text.Join(" ", wording.Points(row.Points), text.Raw(fmt.Sprintf("(%d/%d)", played, p.state.Rounds))))
	if played == 0 {
		return lane{row: row, figure: ui.Faint.Say(text.New("yet to play"))}
	}
	return lane{row, row.Place, row.Points, p.state.Rows[0].Points, figure}
}

// withins are the times that the form offers for a self-paced tournament, after none.
var withins = []choice[time.Duration]{
	{label: text.New("All together")},
	{label: text.New("Within a day"), value: 24 * time.Hour},
	{label: text.New("Within 3 days"), value: 3 * 24 * time.Hour},
	{label: text.New("Within a week"), value: 7 * 24 * time.Hour},
	{label: text.New("Within 2 weeks"), value: 14 * 24 * time.Hour},
}

func (p *planner) buildWithin(s *ui.Sheet) {
	chosen := slices.IndexFunc(withins, func(o choice[time.Duration]) bool { return o.value == p.plan.Within })
	s.Choice(text.New("When"), each(withins, choice[time.Duration].name), chosen, func(i int) { p.plan.Within = withins[i].value })
}
