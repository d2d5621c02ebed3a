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
	"example.com/arcade/pkg/screen"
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
				a.buildRaces(s, p.Name)
				a.buildMatchesWith(s, p.Name, a.Visitor.Catalog.Games()...)
				s.Button(ui.Button{Key: 'i', Label: text.New("Invite to a new room"), Do: func() { a.push(newHostingFor(a, p.Name)) }})
			}
		})
	})
}

// buildRaces offers a race in each game, with no form to fill in.
func (a *app) buildRaces(s *ui.Sheet, name string) {
	for i, g := range a.Visitor.Catalog.Games() {
		what := text.New("%s, %s", g.About().Title, a.Visitor.RaceVariant(g).Label())
		s.WholeButton(ui.Button{Key: '1' + screen.Key(i), Label: text.New("Race %s", name), Tone: ui.Strong, Detail: what, Do: func() {
			if a.ok(a.tryPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Race(ctx, g, name) })) {
				a.notice = ui.Good.Say(text.New("%s is invited.", name))
			}
		}})
	}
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
			if len(people) < listedAtMost && !slices.ContainsFunc(g.sight.Players, plays) {
				people = append(people, person)
			}
		}
	}
	return p
}

// invite asks someone into the room that the visitor is in, and says how it went.
func (a *app) invite(name string) bool {
	sent := a.ok(a.await(func(ctx context.Context) error { return a.Visitor.Account.Invite(ctx, name) }))
	if sent {
		a.notice = ui.Good.Say(text.New("%s is invited.", name))
	}
	return sent
}

// invitationNotice returns a line on an invitation for as long as that is news.
func (a *app) invitationNotice() ui.Span {
	invitation, offered := a.Visitor.Account.Invitation()
	until := invitation.At.Add(announcementTime)
	if !offered || a.answering() || !a.Visitor.Now().Before(until) {
		return ui.Span{}
	}
	a.redrawAt(until)
	return ui.Good.Say(text.New("%s invites you. Press Ctrl-O.", invitation.From))
}

const invitationKey = 'i'

// buildInvitation offers the latest invitation, if there is one.
func (m *menu) buildInvitation(s *ui.Sheet) {
	if invitation, offered := m.Visitor.Account.Invitation(); offered {
		s.Button(ui.Button{Key: invitationKey, Label: text.New("Invitation"), Tone: ui.Good, Detail: text.Raw(invitation.From), Do: func() {
			m.push(m.newAnswer(invitation))
		}})
	}
}

// An answerPage asks about an invitation. Leaving it puts the answer off.
type answerPage struct{ *sheetPage }

func (a *app) answering() bool {
	_, on := a.top().(answerPage)
	return on
}

func (a *app) newAnswer(invitation account.Invitation) page {
	accept := func() {
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Accept(ctx, invitation) })
	}
	decline := func() {
		a.ok(a.await(func(ctx context.Context) error { return a.Visitor.Account.Decline(ctx, invitation) }))
		a.pop()
	}
	return answerPage{a.newSheet(text.New("Invitation"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say(wording.Invitation(invitation)))
			s.Text(ui.Faint.Say(a.costOfLeaving()))
			s.Gap()
			s.Button(ui.Button{Key: 'p', Label: text.New("Join"), Tone: ui.Strong, Do: accept})
			s.Button(ui.Button{Key: 'n', Label: text.New("No, thank you"), Do: decline})
			s.Button(ui.Button{Label: text.New("Turn invitations off"), Do: func() {
				a.allowInvitations(false)
				decline()
			}})
		})
	})}
}

// costOfLeaving says what becomes of a game under way if the player goes elsewhere.
func (a *app) costOfLeaving() text.Message {
	seat := a.Visitor.Seat()
	if seat == nil {
		return text.Message{}
	}
	sight, _ := seat.Sight()
	switch {
	case !sight.Playable || sight.Started.IsZero():
		return text.Message{}
	case !sight.Deadline.IsZero() || sight.Spec.Mode.Shared():
		return text.New("The game that you are in goes on without you.")
	case a.Visitor.Guest():
		return text.New("The game that you are in is not kept for you.")
	}
	return text.New("Your game is saved.")
}

func (a *app) allowInvitations(allowed bool) {
	a.editPreferences(func(p *account.Preferences) { p.NoInvitations = !allowed })
}
