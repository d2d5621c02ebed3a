package pages

import (
	"context"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
)

type accountPage struct {
	*app

	account.Details

	code               ui.Editor
	linkCode, linkLine string
}

func newAccount(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage(text.New("Account"))
	}
	if a.Visitor.Account.Roster() != "" {
		return a.newSheet(text.New("Account"), func(s *ui.Sheet) {
			s.Card(func() {
				s.Text(ui.Plain.Say(text.New("Your name is on the list of a group, and only that group sees it and your games. For another name or a card to play at home, ask its organiser.")))
			})
		})
	}
	p := &accountPage{app: a, code: ui.Editor{Limit: maxCode}}
	p.changed(nil, text.Message{})
	sheet := a.newSheet(text.New("Account"), p.build)
	sheet.sheet.MaxWidth = menuWidth
	return sheet
}

// changed says how a change went, and reads the account again if it went well.
func (p *accountPage) changed(err error, success text.Message) {
	if !p.ok(err) {
		return
	}
	p.notice = ui.Good.Say(success)
	p.Details, _ = load(p.app, p.Visitor.Account.Details)
	p.code.Set("")
}

func (p *accountPage) build(s *ui.Sheet) {
	s.Card(func() {
		s.Button(ui.Button{Key: 'n', Label: text.New("Change the name"), Detail: text.Raw(p.Visitor.Name()), Do: func() { p.push(newRename(p.app)) }})
	})
	if !p.local() {
		s.Card(func() {
			s.Heading(text.New("Keys"))
			p.buildKeys(s)
			p.buildPass(s)
			s.Gap()
			p.buildLinking(s)
		})
	}
	s.Card(func() {
		s.Button(ui.Button{Label: text.New("Delete the account"), Tone: ui.Bad, Do: func() { p.push(newDeletion(p.app)) }})
	})
}

func (p *accountPage) buildKeys(s *ui.Sheet) {
	for _, key := range p.Keys {
		detail := text.New("remove")
		if key.Current {
			detail = text.New("in use")
		}
		s.Button(ui.Button{Label: text.Raw(string(key.Fingerprint)), Detail: detail, Do: func() {
			p.push(p.newSheet(text.New("Remove a key"), func(s *ui.Sheet) { s.Card(func() { p.buildRemoval(s, key) }) }))
		}})
	}
}

func (p *accountPage) buildRemoval(s *ui.Sheet, key account.Key) {
	s.Text(ui.Strong.Say(text.Raw(string(key.Fingerprint))))
	s.Text(ui.Faint.Say(text.New("Added on %s", text.Date(key.Added))))
	s.Gap()
	s.Button(ui.Button{Label: text.New("Keep it"), Do: p.pop})
	s.Button(ui.Button{Label: text.New("Remove it"), Tone: ui.Bad, Do: func() {
		p.pop()
		p.changed(p.await(func(ctx context.Context) error { return p.Visitor.Account.RemoveKey(ctx, key.Fingerprint) }), text.New("The key is removed."))
	}})
}

func (p *accountPage) buildLinking(s *ui.Sheet) {
	s.Button(ui.Button{Label: text.New("Add another key"), Do: func() {
		var code, line string
		p.ok(p.await(func(ctx context.Context) (err error) {
			code, line, err = p.Visitor.Account.LinkCode(ctx)
			return err
		}))
		p.linkCode, p.linkLine = code, line
	}})
	if p.linkCode != "" {
		s.Indent(3, func() {
			advice := text.New("Within %.0f minutes, with the other key, give the code %s", account.LinkCodeLife.Minutes(), p.linkCode)
			s.Text(p.look.Highlight(ui.Plain, advice, p.linkCode)...)
			s.Text(ui.Copyable(p.linkLine))
		})
	}
	link := func() {
		p.changed(p.awaitWith(p.Visitor.Account.Link, p.code.Text()), text.New("The accounts are now one."))
	}
	s.Input(text.New("Link code"), &p.code, link)
	s.Button(ui.Button{Label: text.New("Merge into that code's account"), Do: link})
}

func newDeletion(a *app) page {
	name := ui.Editor{Limit: maxCode}
	confirm := func() {
		if a.ok(a.awaitWith(a.Visitor.Account.Delete, name.Text())) {
			a.stack, a.exitErr = nil, account.SanctionError{Cause: account.Deleted}
		}
	}
	return a.newSheet(text.New("Delete the account"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say(text.New("This deletes your scores and games for good. To confirm, type your name,")), ui.Space(1), ui.Strong.Say(text.Raw(a.Visitor.Name())))
			s.Gap()
			s.Input(text.New("Name"), &name, confirm)
			s.Button(ui.Button{Label: text.New("Delete for good"), Tone: ui.Bad, Do: confirm})
		})
	})
}

func newRename(a *app) page {
	about := text.New("Others see it in rooms and on leaderboards.")
	if a.Visitor.Guest() {
		about = text.New("It lasts for this visit, and is marked as a guest's.")
	}
	return a.newTextPrompt(textPrompt{
		title: text.New("Your name"), about: about,
		label: text.New("Name"), verb: text.New("Change it"), initial: a.Visitor.Account.OwnName(),
		answer: func(name string) {
			if a.ok(a.await(func(ctx context.Context) error { return a.Visitor.Account.Rename(ctx, name) })) {
				a.pop()
				a.notice = ui.Good.Say(text.New("Your name is changed."))
			}
		},
	})
}
