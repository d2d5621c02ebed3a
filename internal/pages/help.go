package pages

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/pkg/screen"
)

func (a *app) newHelp(title string, build func(*ui.Sheet)) page {
	p := a.newSheet(title, build)
	p.sheet.MaxWidth = wideSheet
	return p
}

func newArcadeHelp(a *app) page {
	return a.newHelp("Help", func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading("Getting around")
			buildBindings(s, []screen.Binding{
				{Label: "arrows hjkl", Meaning: "move, and change a value; Tab goes to the next control"},
				{Label: "enter", Meaning: "choose; anything can also be clicked, the keys at the bottom too"},
				{Label: "q", Meaning: "go back"},
				{Label: "ctrl-c", Meaning: "leave from anywhere"},
				{Label: "ctrl-l", Meaning: "draw the screen again"},
			})
			if line := a.Visitor.SSHLine("help"); line != "" {
				s.Gap()
				s.Text(ui.Plain.Say("For commands, plain text and JSON: "), ui.Strong.Say(line))
			}
		})
		for _, g := range a.Visitor.Games() {
			buildRules(s, g.About())
		}
	})
}

// newBoardHelp explains a page that has a board. Its commands are buttons, since
// a narrow window has no room for them all at the bottom.
func newBoardHelp(a *app, about game.About, board screen.Board, commands []screen.Binding) page {
	// Back comes first, so that Enter starts nothing by accident.
	commands = append([]screen.Binding{{Key: screen.KeyEscape, Label: "esc", Meaning: "close"}}, commands...)
	return a.newHelp("Help", func(s *ui.Sheet) {
		s.Card(func() {
			s.Columns(len(commands), 22, func(i int) {
				k := commands[i]
				button := ui.Button{Key: k.Key, Label: k.Meaning, Do: func() {
					if a.pop(); i > 0 {
						a.top().handle(screen.Event{Kind: screen.KeyPress, Key: k.Key})
					}
				}}
				if k.Key <= ' ' {
					button.Key, button.Detail = 0, k.Label
				}
				s.Button(button)
			})
		})
		buildRules(s, about)
		s.Card(func() {
			s.Heading("On the board")
			buildBindings(s, board.Help())
		})
	})
}

func buildBindings(s *ui.Sheet, bindings []screen.Binding) {
	for _, k := range bindings {
		s.Pair(ui.Strong.Say(k.Label), ui.Plain.Say(k.Meaning))
	}
}

func buildRules(s *ui.Sheet, about game.About) {
	s.Card(func() {
		s.Heading("The rules of " + about.Title)
		for i, paragraph := range about.Rules {
			if i > 0 {
				s.Gap()
			}
			s.Text(ui.Plain.Say(paragraph))
		}
	})
}
