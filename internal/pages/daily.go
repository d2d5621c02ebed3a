package pages

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
)

// openDaily returns to today's attempt, or else asks before it is used up.
func (a *app) openDaily(g game.Game) {
	state, ok := load(a, func(ctx context.Context) (history.DailyState, error) { return a.Visitor.History.DailyState(ctx, g) })
	if !ok {
		return
	}
	if state.Room != 0 {
		// Resume it by its id: after midnight, asking for the daily would start the next one.
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Resume(ctx, state.Room) })
		return
	}
	start := func() {
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Daily(ctx, g) })
	}
	terms := text.New("You have one attempt today, and it begins when you start.")
	if a.Visitor.Guest() {
		terms = text.New("As a guest you get a practice puzzle, which is not ranked.")
	}
	a.push(a.newSheet(text.New("Daily puzzle"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(g.About().Title)
			s.Text(ui.Plain.Say(terms))
			s.Gap()
			s.Button(ui.Button{Key: 's', Label: text.New("Start"), Tone: ui.Strong, Do: start})
			s.Button(ui.Button{Label: text.New("Not now"), Do: a.pop})
		})
	}))
}
