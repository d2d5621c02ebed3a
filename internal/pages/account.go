package pages

import (
	"fmt"
	"time"

	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
)

const copyAdvice = "To copy, hold Shift and select."

type account struct {
	*app

	lobby.Account

	name, code         ui.Editor
	linkCode, linkLine string
}

func newAccount(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage("Account")
	}
	p := &account{app: a, name: ui.Editor{Limit: maxCode}, code: ui.Editor{Limit: maxCode}}
	p.changed(nil, "")
	sheet := a.newSheet("Account", p.build)
	sheet.sheet.MaxWidth = menuWidth
	return sheet
}

// newGuestPage stands in for a page that needs a key.
func (a *app) newGuestPage(title string) page {
	return a.newSheet(title, func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading("You are here as " + a.Visitor.Name())
			s.Text(ui.Plain.Say("Guests are unranked. A key is an account, with saved games, scores and statistics. Make one and come back:"))
			s.Gap()
			s.Text(ui.Strong.Say("ssh-keygen -t ed25519"))
			s.Text(ui.Strong.Say(a.Visitor.SSHLine("")))
			s.Gap()
			s.Text(ui.Faint.Say(copyAdvice))
		})
	})
}

// changed says how a change went, and reads the account again if it went well.
func (p *account) changed(err error, success string) {
	if !p.ok(err) {
		return
	}
	p.notice = ui.Good.Say(success)
	p.Account, err = p.Visitor.Account(p.ctx)
	p.name.Text, p.code.Text = p.Visitor.Name(), ""
	p.ok(err)
}

func (p *account) build(s *ui.Sheet) {
	rename := func() { p.changed(p.Visitor.Rename(p.ctx, p.name.Text), "Your name is changed.") }
	s.Card(func() {
		s.Input("Name", &p.name, rename)
		s.Button(ui.Button{Label: "Change the name", Do: rename})
	})
	if !p.local() {
		s.Card(func() {
			s.Heading("Keys")
			p.buildKeys(s)
			s.Gap()
			p.buildLinking(s)
		})
	}
	s.Card(func() {
		s.Button(ui.Button{Label: "Delete the account", Tone: ui.Bad, Do: func() { p.push(newDeletion(p.app)) }})
	})
}

func (p *account) buildKeys(s *ui.Sheet) {
	for _, key := range p.Keys {
		detail := "remove"
		if key.Current {
			detail = "in use"
		}
		s.Button(ui.Button{Label: string(key.Fingerprint), Detail: detail, Do: func() {
			p.push(p.newSheet("Remove a key", func(s *ui.Sheet) { s.Card(func() { p.buildRemoval(s, key) }) }))
		}})
	}
}

func (p *account) buildRemoval(s *ui.Sheet, key lobby.Key) {
	s.Text(ui.Strong.Say(string(key.Fingerprint)))
	s.Text(ui.Faint.Say("Added on " + key.Added.UTC().Format(time.DateOnly)))
	s.Gap()
	s.Button(ui.Button{Label: "Keep it", Do: p.pop})
	s.Button(ui.Button{Label: "Remove it", Tone: ui.Bad, Do: func() {
		p.pop()
		p.changed(p.Visitor.RemoveKey(p.ctx, key.Fingerprint), "The key is removed.")
	}})
}

func (p *account) buildLinking(s *ui.Sheet) {
	s.Button(ui.Button{Label: "Add another key", Do: func() {
		var err error
		p.linkCode, p.linkLine, err = p.Visitor.LinkCode(p.ctx)
		p.ok(err)
	}})
	if p.linkCode != "" {
		s.Indent(3, func() {
			s.Text(ui.Plain.Say(fmt.Sprintf("Within %.0f minutes, with the other key, give the code ", lobby.LinkCodeLife.Minutes())),
				ui.Accent.Say(p.linkCode))
			s.Text(ui.Strong.Say(p.linkLine))
		})
	}
	link := func() { p.changed(p.Visitor.Link(p.ctx, p.code.Text), "The accounts are now one.") }
	s.Input("Link code", &p.code, link)
	s.Button(ui.Button{Label: "Merge into that code's account", Do: link})
}

func newDeletion(a *app) page {
	name := ui.Editor{Limit: maxCode}
	confirm := func() {
		if a.ok(a.Visitor.Delete(a.ctx, name.Text)) {
			a.stack, a.farewell = nil, lobby.ErrDeleted
		}
	}
	return a.newSheet("Delete the account", func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say("This deletes your scores and games for good. To confirm, type your name, "), ui.Strong.Say(a.Visitor.Name()))
			s.Gap()
			s.Input("Name", &name, confirm)
			s.Button(ui.Button{Label: "Delete for good", Tone: ui.Bad, Do: confirm})
		})
	})
}
