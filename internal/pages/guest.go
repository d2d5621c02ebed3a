package pages

import (
	"context"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// passKey takes up the offer of a pass after a guest's first win.
const passKey = 'y'

// newGuestPage stands in for a page that needs an account, and leads to one.
func (a *app) newGuestPage(title text.Message) page {
	open := func(next func() page) func() { return func() { a.push(next()) } }
	p := a.newSheet(title, func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(text.New("You are here as %s", a.Visitor.Name()))
			s.Text(ui.Plain.Say(text.New("Guests are unranked. An account keeps your games and scores.")))
			s.Gap()
			s.Button(ui.Button{Key: 'n', Label: text.New("Change the name"), Do: func() { a.push(newRename(a)) }})
			s.Button(ui.Button{Key: 'p', Label: text.New("Get a pass"), Tone: ui.Strong, Detail: text.New("needs no key"), Do: open(a.newPassOffer)})
			s.Button(ui.Button{Key: 's', Label: text.New("Sign in with a pass"), Do: open(a.newSignIn)})
		})
		s.Card(func() {
			s.Text(ui.Plain.Say(text.New("A key is an account too. Make one and come back:")))
			s.Text(ui.Copyable("ssh-keygen -t ed25519"))
			s.Text(ui.Copyable(a.Visitor.SSHLine("")))
			s.Text(ui.Faint.Say(copyAdvice))
		})
	})
	p.update = func() {
		if !a.Visitor.Guest() {
			a.pop()
		}
	}
	return p
}

func (a *app) newPassOffer() page {
	return a.newTextPrompt(textPrompt{
		title: text.New("Keep your games"),
		about: text.New("A pass is seven words that sign you in, with no key. It keeps the games of this visit, and your next ones are ranked."),
		label: text.New("Name"), verb: text.New("Make my pass"), initial: a.Visitor.Account.OwnName(),
		answer: func(name string) {
			issued, err := a.newPass(name)
			if issued.Pass != "" {
				a.pop()
				a.push(a.newPassPage(issued))
			}
			a.ok(err)
		},
	})
}

// newPass cannot be cancelled, since a pass that has been stored must be shown.
func (a *app) newPass(name string) (account.IssuedPass, error) {
	return awaitResult(a, func(context.Context) (account.IssuedPass, error) { return a.Visitor.NewPass(a.ctx, name) })
}

func (a *app) newSignIn() page {
	return a.newTextPrompt(textPrompt{
		title: text.New("Sign in"), about: text.New("Type the seven words of your pass."),
		label: text.New("Pass"), verb: text.New("Sign in"), masked: true,
		answer: func(pass string) {
			err := a.awaitWith(a.Visitor.UsePass, pass)
			if !a.Visitor.Guest() {
				a.pop()
				a.notice = ui.Good.Say(text.New("Welcome back, %s.", a.Visitor.Name()))
			}
			a.ok(err)
		},
	})
}

// newPassPage shows a pass, for the only time.
func (a *app) newPassPage(issued account.IssuedPass) page {
	p := a.newSheet(text.New("Your pass"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say(text.New("This is the pass of %s.", issued.Name)))
			s.Gap()
			// With spaces it wraps between words, and it can be typed in that way too.
			s.Centred(ui.Accent.Say(text.Raw(strings.ReplaceAll(string(issued.Pass), "-", " "))))
			s.Gap()
			s.Text(ui.Plain.Say(wording.PassAdvice()))
			s.Gap()
			if issued.Private {
				s.Text(ui.Faint.Say(wording.PrivatePassAdvice()))
			} else {
				s.Text(ui.Faint.Say(text.New("To sign in, type it on the Account page, or connect with:")))
				s.Text(ui.Copyable(issued.Line))
				s.Text(ui.Faint.Say(copyAdvice))
			}
			s.Gap()
			s.Button(ui.Button{Label: text.New("I have written it down"), Do: a.pop})
		})
	})
	p.sheet.MaxWidth = 100 // so that the line can be copied in one piece
	return p
}

// buildPass is the part of an account's page that is about its pass.
func (p *accountPage) buildPass(s *ui.Sheet) {
	issue := func() {
		issued, err := p.newPass("")
		p.changed(err, text.Message{})
		if err == nil {
			p.push(p.newPassPage(issued))
		}
	}
	if len(p.Passes) == 0 {
		s.Button(ui.Button{Label: text.New("Get a pass"), Detail: text.New("needs no key"), Do: issue})
		return
	}
	s.Button(ui.Button{Label: text.New("Your pass"), Detail: text.New("replace, remove"), Do: func() {
		p.push(p.newSheet(text.New("Your pass"), func(s *ui.Sheet) {
			s.Card(func() {
				s.Text(ui.Plain.Say(text.New("A pass cannot be shown again. If you have lost it, or someone has seen it, replace it.")))
				s.Gap()
				s.Button(ui.Button{Label: text.New("Keep it"), Do: p.pop})
				s.Button(ui.Button{Label: text.New("Replace it"), Do: func() {
					p.pop()
					issue()
				}})
				s.Button(ui.Button{Label: text.New("Remove it"), Tone: ui.Bad, Do: func() {
					p.pop()
					p.changed(p.await(p.Visitor.Account.RemovePass), text.New("The pass is removed."))
				}})
			})
		}))
	}})
}
