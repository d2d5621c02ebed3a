package pages

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

func (a *app) newHelp(title text.Message, build func(*ui.Sheet)) page {
	p := a.newSheet(title, build)
	p.sheet.MaxWidth = wideSheet
	return p
}

func newArcadeHelp(a *app) page {
	return a.newHelp(text.New("Help"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(text.New("Getting around"))
			buildBindings(s, []ui.Binding{
				{Label: text.New("arrows hjkl"), Meaning: text.New("move, and change a value; Tab goes to the next control")},
				{Label: text.New("enter"), Meaning: text.New("choose; anything can also be clicked, the keys at the bottom too")},
				{Label: text.Raw("q"), Meaning: text.New("go back")},
				{Label: text.New("ctrl-c"), Meaning: text.New("leave from anywhere")},
				{Label: text.New("ctrl-o"), Meaning: text.New("answer an invitation or a challenge, from anywhere")},
				{Label: text.New("ctrl-y"), Meaning: text.New("copy an ssh line or a result; again for the next one on the page")},
				{Label: text.New("ctrl-l"), Meaning: text.New("draw the screen again")},
			})
			if line := a.Visitor.SSHLine("help"); line != "" {
				s.Gap()
				s.Text(ui.Plain.Say(text.New("For commands, plain text and JSON:")), ui.Space(1), ui.Copyable(line))
			}
		})
		for _, g := range a.Visitor.Catalog.Games() {
			buildRules(s, g.About())
		}
	})
}

// newBoardHelp explains a page that has a board. Its commands are buttons, since
// a narrow window has no room for them all at the bottom.
func newBoardHelp(a *app, about game.About, board screen.Board, commands []ui.Binding) page {
	wayBack := a.Visitor.WayBack()
	// Back comes first, so that Enter starts nothing by accident.
	commands = append([]ui.Binding{{Key: screen.KeyEscape, Label: text.New("esc"), Meaning: text.New("close")}}, commands...)
	return a.newHelp(text.New("Help"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Columns(len(commands), 22, func(i int) {
				k := commands[i]
				button := ui.Button{Key: k.Key, Label: k.Meaning, Do: func() {
					a.pop()
					if i > 0 {
						a.top().handle(screen.Event{Kind: screen.KeyPress, Key: k.Key})
					}
				}}
				if k.Key <= ' ' {
					button.Key, button.Detail = 0, k.Label
				}
				s.Button(button)
			})
		})
		if wayBack != "" {
			s.Card(func() {
				s.Text(ui.Faint.Say(text.New("Your own way back, if you drop:")))
				s.Text(ui.Copyable(wayBack))
			})
		}
		buildRules(s, about)
		s.Card(func() {
			s.Heading(text.New("On the board"))
			buildBindings(s, boardKeys(board.Help()))
		})
	})
}

func buildBindings(s *ui.Sheet, bindings []ui.Binding) {
	for _, k := range bindings {
		s.Pair(ui.Strong.Say(k.Label), ui.Plain.Say(k.Meaning))
	}
}

func buildRules(s *ui.Sheet, about game.About) {
	s.Card(func() {
		s.Heading(text.New("The rules of %s", about.Title))
		for i, paragraph := range about.Rules {
			if i > 0 {
				s.Gap()
			}
			s.Text(ui.Plain.Say(paragraph))
		}
	})
}
