package pages

import (
	"cmp"
	"context"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// join joins a room or a tournament, and first asks a guest who they are.
func (a *app) join(code string) { a.ok(a.tryJoin(code)) }

func (a *app) tryJoin(code string) error {
	question, err := awaitResult(a, func(ctx context.Context) (*play.NameQuestion, error) { return a.Visitor.NameQuestion(ctx, code) })
	if err != nil {
		return err
	}
	if question == nil {
		return a.tryPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Join(ctx, code) })
	}
	a.push(newNamePage(a, code, question))
	return nil
}

// A namePage asks for the name to join under.
type namePage struct {
	*sheetPage

	code  string
	away  []string
	field ui.Editor
}

func newNamePage(a *app, code string, question *play.NameQuestion) page {
	p := &namePage{code: code, away: question.Away, field: ui.Editor{Limit: account.MaxNameWidth}}
	p.sheetPage = a.newSheet(text.New("Who are you?"), p.build)
	p.back = escapeKey
	if len(p.away) > 1 {
		p.sheet.MaxWidth = wideSheet
	}
	p.field.Suggest(question.Suggested)
	// Enter alone must not choose among several people.
	if len(p.away) > 1 && !question.Likely {
		p.focusField()
	}
	return p
}

func (p *namePage) focusField() { p.sheet.Focus(len(p.away)) }

func (p *namePage) build(s *ui.Sheet) {
	submit := func() { p.joinAs(cmp.Or(strings.TrimSpace(p.field.Text()), p.Visitor.Name())) }
	if len(p.away) > 0 {
		s.Card(func() {
			s.Heading(text.New("Have you been here before?"))
			s.Columns(len(p.away), p.offerWidth(), func(i int) {
				s.Button(ui.Button{Label: offerOf(p.away[i]), Tone: ui.Strong, Do: func() { p.joinAs(p.away[i]) }})
			})
		})
	}
	s.Card(func() {
		s.Text(ui.Plain.Say(text.New("Type your name and press Enter.")))
		s.Input(text.New("Name"), &p.field, submit)
		s.Button(ui.Button{Label: text.New("Join"), Do: submit})
	})
}

func offerOf(name string) text.Message { return text.New("I am %s", name) }

// offerWidth is that of a button which shows any of the names whole.
func (p *namePage) offerWidth() (width int) {
	for _, name := range p.away {
		width = max(width, ui.ButtonMargins+p.look.Width(ui.Plain.Say(offerOf(name))))
	}
	return width
}

func (p *namePage) joinAs(name string) {
	p.openPlay(func(ctx context.Context) (play.Play, error) {
		return p.Visitor.JoinAs(ctx, p.code, play.Claim{Name: name})
	})
}

// handle lets a name be typed wherever the focus is.
func (p *namePage) handle(event screen.Event) {
	if event.Kind == screen.Paste || event.Key > ' ' || event.Key == screen.KeyBackspace || event.Key == screen.KeyCtrlU {
		p.focusField()
	}
	p.sheetPage.handle(event)
}
