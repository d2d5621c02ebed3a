package pages

import (
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// askToLeave goes back to the menu, but asks first if that has no way back to a
// long game.
func (g *gamePage) askToLeave() {
	saved := !g.Visitor.Guest() && (!g.mode().Shared() || g.mode().Contest())
	leave := func() {
		g.commitNewGame()
		_ = g.await(func(ctx context.Context) error { // leaving may start a race for the others
			g.Visitor.Leave(ctx)
			return nil
		})
		g.pop()
	}
	if !saved && g.long() {
		g.confirm(ui.Button{Key: 'q', Label: text.New("Leave"), Detail: text.New("the game is not kept for you"), Do: leave})
		return
	}
	if g.sight.Match != nil && g.sight.Phase != room.Over {
		g.notice = ui.Accent.Say(text.New("Your clock runs on. Continue leads back to the match."))
	} else if saved && g.underway() {
		g.notice = ui.Good.Say(text.New("Your game is saved."))
	}
	leave()
}

// questionKeys answer a question under the board. Yes is never the key that asked,
// which a finger may hit twice, and play goes on unharmed after any other.
func (a *app) questionKeys() []ui.Binding {
	return []ui.Binding{
		ui.Bind(a.yesKey(), text.New("yes")),
		{Key: screen.KeyEscape, Label: escapeKey.Label, Meaning: text.New("no")},
	}
}

// yesKey is the first letter of yes in the player's language.
func (a *app) yesKey() screen.Key {
	letter, _ := utf8.DecodeRuneInString(a.look.Say(text.Sense("the key for yes", "y")))
	if letter > unicode.MaxASCII { // other keyboards' keys arrive as those of an American one
		return 'y'
	}
	return screen.Key(letter)
}

// useHelp turns to a solver, but asks first if the game could still rank.
func (g *gamePage) useHelp(label text.Message, use func()) {
	game := g.sight.Game
	if g.sight.Unranked != "" || g.helped == game {
		use()
		return
	}
	g.notice = ui.Accent.Say(text.New("%s? This unranks the game.", label))
	if g.sight.AtStake {
		g.notice = ui.Accent.Say(text.New("%s? This unranks the game, and counts as a loss.", label))
	}
	g.input.ignoreSecondClick()
	g.onYes = func() {
		g.helped = game
		use()
	}
}

// answer reports whether the event was an answer to the question.
func (g *gamePage) answer(event screen.Event) bool {
	if event.Kind != screen.KeyPress && event.Kind != screen.Press {
		return false
	}
	yes := g.onYes
	g.onYes = nil
	if event.Key == 'y' || event.Key == g.yesKey() {
		yes()
		g.refresh()
		return true
	}
	return slices.Contains([]screen.Key{'n', screen.KeyEscape, screen.KeyEnter}, event.Key)
}

// confirm asks before a step that cannot be taken back. Enter does not take it.
func (a *app) confirm(step ui.Button) { a.push(a.newConfirmation(step, text.Message{})) }

// warnAndConfirm is [app.confirm] for a step whose consequence takes a paragraph.
func (a *app) warnAndConfirm(step, consequence text.Message, do func()) {
	a.push(a.newConfirmation(ui.Button{Key: 'y', Label: step, Do: do}, consequence))
}

func (a *app) newConfirmation(step ui.Button, consequence text.Message) page {
	do, cancel := step.Do, text.New("Cancel")
	if _, playing := a.top().(*gamePage); playing {
		cancel = text.New("Play on")
	}
	if step.Key == 'y' {
		step.Key = a.yesKey()
	}
	step.Tone, step.Do = ui.Bad, func() {
		a.pop()
		do()
	}
	p := a.newSheet(text.New("%s?", step.Label), func(s *ui.Sheet) {
		s.Card(func() {
			if !consequence.IsZero() {
				s.Text(ui.Plain.Say(consequence))
				s.Gap()
			}
			s.Button(ui.Button{Label: cancel, Do: a.pop})
			s.Button(step)
		})
	})
	p.back = escapeKey
	return confirmPage{p}
}

// A confirmPage takes y for yes in every language.
type confirmPage struct{ *sheetPage }

func (p confirmPage) handle(event screen.Event) {
	if event.Key == 'y' {
		event.Key = p.yesKey()
	}
	p.sheetPage.handle(event)
}
