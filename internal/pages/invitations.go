package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// newPersonPage asks what to do about someone who is here.
func (a *app) newPersonPage(p presence.Person) page {
	return a.newSheet(text.New("Here now"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(text.Raw(p.Name))
			s.Text(ui.Faint.Say(wording.Doing(p.Doing)))
			s.Gap()
			if p.Code != "" {
				s.Button(ui.Button{Key: 'w', Label: text.New("Watch"), Do: func() {
					a.watch(string(p.Code))
				}})
			}
			if p.Name != a.Visitor.Name() {
				s.Button(ui.Button{Key: 'i', Label: text.New("Invite to a new room"), Do: func() { a.push(newHostingFor(a, p.Name)) }})
			}
		})
	})
}

// newInviting lists who could be invited into the game's room.
func (g *gamePage) newInviting() page {
	var people []presence.Person
	invited := map[string]bool{}
	p := g.newSheet(text.New("Invite"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(text.New("Here now"))
			if len(people) == 0 {
				s.Text(ui.Faint.Say(text.New("Nobody else is here.")))
			}
			for _, person := range people {
				detail := wording.DoingBriefly(person.Doing)
				if invited[person.Name] {
					detail = text.New("invited")
				}
				s.Button(ui.Button{Label: text.Raw(person.Name), Detail: detail, Do: func() { invited[person.Name] = g.invite(person.Name) }})
			}
		})
	})
	p.update = func() {
		g.refresh()
		people = people[:0]
		for _, person := range g.Visitor.Listing().People {
			plays := func(p room.Player) bool {
				return p.Name == person.Name && p.Seated && !slices.Contains(g.sight.Away, p.ID)
			}
			if len(people) < allEntries && !slices.ContainsFunc(g.sight.Players, plays) {
				people = append(people, person)
			}
		}
	}
	return p
}

// invite asks someone into the room that the visitor is in, and says how it went.
func (a *app) invite(name string) bool {
	sent := a.ok(a.Visitor.Account.Invite(a.ctx, name))
	if sent {
		a.notice = ui.Good.Say(text.New("%s is invited.", name))
	}
	return sent
}

// invitationNotice returns a line on an invitation for as long as that is news.
func (a *app) invitationNotice() ui.Span {
	invitation, offered := a.Visitor.Account.Invitation()
	until := invitation.At.Add(announcementTime)
	if !offered || !a.Visitor.Now().Before(until) {
		return ui.Span{}
	}
	a.redrawAt(until)
	return ui.Plain.Say(text.New("%s invites you to play. In the menu, press %c.", invitation.From, invitationKey))
}

const invitationKey = 'i'

// buildInvitation offers the latest invitation, if there is one.
func (m *menu) buildInvitation(s *ui.Sheet) {
	if invitation, offered := m.Visitor.Account.Invitation(); offered {
		m.redrawAt(invitation.Expires())
		s.Button(ui.Button{Key: invitationKey, Label: text.New("Invitation"), Tone: ui.Good, Detail: text.Raw(invitation.From), Do: func() {
			m.push(m.newAnswer(invitation))
		}})
	}
}

// newAnswer uses the invitation up, so that leaving the page declines it.
func (a *app) newAnswer(invitation account.Invitation) page {
	a.Visitor.Account.DropInvitation()
	return a.newSheet(text.New("Invitation"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say(wording.Invitation(invitation)))
			s.Gap()
			s.Button(ui.Button{Key: 'p', Label: text.New("Join"), Tone: ui.Strong, Do: func() {
				a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Join(ctx, string(invitation.Code)) })
			}})
			s.Button(ui.Button{Key: 'n', Label: text.New("No, thank you"), Do: a.pop})
			s.Button(ui.Button{Label: text.New("Turn invitations off"), Do: func() {
				a.allowInvitations(false)
				a.pop()
			}})
		})
	})
}

func (a *app) allowInvitations(allowed bool) {
	a.ok(a.Visitor.Account.EditPreferences(a.ctx, func(p *account.Preferences) { p.NoInvitations = !allowed }))
}
