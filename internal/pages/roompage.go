package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// newRoomPage has who is in a room, and what can be done about them.
func newRoomPage(g *gamePage) page {
	p := g.newSheet(text.New("Room"), func(s *ui.Sheet) {
		s.Card(func() {
			g.buildWaysIn(s)
			s.Gap()
			g.buildAccess(s)
			if g.sight.May.Has(room.Chat) {
				s.Button(ui.Button{Key: 'i', Label: text.New("Invite someone who is here"), Do: func() { g.push(g.newInviting()) }})
			}
		})
		if !g.mode().Shared() {
			return
		}
		s.Card(func() {
			g.buildPlayers(s)
			g.buildModeration(s)
		})
		g.buildChat(s, g.sight.Chat)
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		g.refresh()
		if g.gone != nil {
			g.pop()
		}
	}
	return p
}

func (g *gamePage) buildAccess(s *ui.Sheet) {
	s.Text(ui.Faint.Say(g.terms()))
	s.Text(ui.Plain.Say(text.New("%d watching now.", g.sight.Watchers)))
	if g.sight.May.Has(room.Hide) {
		s.Switch(text.New("Watchers"), !g.sight.Hidden, g.switching(play.AllowWatching))
	}
	if g.sight.May.Has(room.Lock) {
		s.Switch(text.New("Seats locked"), g.sight.Locked, g.switching(play.Lock))
	}
	if g.sight.May.Has(room.Reveal) {
		s.Switch(text.New("Show boards"), g.sight.Revealed, g.switching(play.Reveal))
		s.Indent(3, func() { s.Text(ui.Faint.Say(text.New("To watchers, and to racers who have finished."))) })
	}
	g.buildChoices(s)
}

func (g *gamePage) switching(action *play.Action) func(on bool) {
	return func(on bool) { g.do(action, play.Switch(on)) }
}

func (g *gamePage) buildModeration(s *ui.Sheet) {
	for _, p := range g.sight.Players {
		if p.ID == g.sight.You || !p.Seated {
			continue
		}
		muted, label := slices.Contains(g.sight.Muted, p.ID), text.New("Mute %s", p.Name)
		if muted {
			label = text.New("Unmute %s", p.Name)
		}
		s.Button(ui.Button{Label: label, Do: func() {
			g.Visitor.Seat().Mute(p.ID, !muted)
			g.refresh()
		}})
		if g.sight.May.Has(room.Remove) {
			remove := ui.Button{Label: text.New("Remove %s", p.Name), Detail: text.New("for good"), Do: func() {
				g.ok(g.await(func(ctx context.Context) error { return g.Visitor.Seat().Remove(ctx, p.ID) }))
				g.refresh()
			}}
			// When a player leaves, the next one's button slides under the pointer.
			s.Button(ui.Button{Label: remove.Label, Do: func() { g.confirm(remove) }})
		}
	}
}
