package pages

import (
	"strings"

	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/score"
)

// newDoor asks what to do with a room from the menu.
func newDoor(a *app, r lobby.OpenRoom) page {
	return a.newSheet("Room "+string(r.Code), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(r.Title)
			s.Text(ui.Plain.Say(modeSummary(r.Mode)))
			s.Text(ui.Faint.Say("With " + strings.Join(r.Players, ", ")))
			s.Gap()
			s.Button(ui.Button{Key: 'p', Label: "Join", Do: func() { a.sit(a.Visitor.Join(a.ctx, string(r.Code))) }})
			s.Button(ui.Button{Key: 'w', Label: "Watch", Do: func() { a.sit(a.Visitor.Watch(a.ctx, string(r.Code))) }})
		})
	})
}

// maxCode is the longest code or id that a field takes.
const maxCode = 64

func newCodeEntry(a *app) page {
	code, rejoin, id := ui.Editor{Limit: maxCode}, ui.Editor{Limit: maxCode}, ui.Editor{Limit: maxCode}
	join := func() {
		if rejoin.Text != "" {
			a.sit(a.Visitor.Rejoin(a.ctx, code.Text, rejoin.Text))
		} else {
			a.sit(a.Visitor.Join(a.ctx, code.Text))
		}
	}
	replay := func() { a.openReplay(score.GameID(id.Text)) }
	return a.newSheet("Enter a code", func(s *ui.Sheet) {
		s.Card(func() {
			s.Input("Room code", &code, join)
			s.Button(ui.Button{Label: "Join", Do: join})
			s.Button(ui.Button{Label: "Watch", Do: func() { a.sit(a.Visitor.Watch(a.ctx, code.Text)) }})
			if a.Visitor.Guest() {
				s.Gap()
				s.Indent(3, func() { s.Text(ui.Faint.Say("To get your seat back, also give:")) })
				s.Input("Rejoin code", &rejoin, join)
			}
		})
		s.Card(func() {
			s.Input("Game id", &id, replay)
			s.Button(ui.Button{Label: "Replay", Do: replay})
		})
	})
}
