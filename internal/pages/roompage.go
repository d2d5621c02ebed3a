package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// newRoomPage has who is in a room, and what can be done about them.
func newRoomPage(t *table) page {
	p := t.newSheet(text.New("Room"), func(s *ui.Sheet) {
		s.Card(func() {
			t.buildInvitation(s)
			s.Gap()
			t.buildAccess(s)
			if t.sight.May.Has(room.Chat) {
				s.Button(ui.Button{Key: 'i', Label: text.New("Invite someone who is here"), Do: func() { t.push(t.newInviting()) }})
			}
		})
		if !t.mode().Shared() {
			return
		}
		s.Card(func() {
			t.buildPlayers(s)
			t.buildModeration(s)
		})
		t.buildChat(s, t.sight.Chat)
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		if t.refresh(); t.gone != nil {
			t.pop()
		}
	}
	return p
}

func (t *table) buildAccess(s *ui.Sheet) {
	s.Text(ui.Faint.Say(t.terms()))
	s.Text(ui.Plain.Say(text.New("%d watching now.", t.sight.Watchers)))
	if t.sight.May.Has(room.Hide) {
		s.Switch(text.New("Watchers"), !t.sight.Hidden, func(on bool) { t.report(t.seat.AllowWatching(t.ctx, on)) })
	}
	if t.sight.May.Has(room.Lock) {
		s.Switch(text.New("Seats locked"), t.sight.Locked, func(on bool) { t.report(t.seat.Lock(t.ctx, on)) })
	}
	if t.sight.May.Has(room.Reveal) {
		s.Switch(text.New("Show boards"), t.sight.Revealed, func(on bool) { t.report(t.seat.Reveal(t.ctx, on)) })
		s.Indent(3, func() { s.Text(ui.Faint.Say(text.New("To watchers, and to racers who have finished."))) })
	}
	t.buildChoices(s)
}

func (t *table) buildModeration(s *ui.Sheet) {
	for _, p := range t.sight.Players {
		if p.ID == t.sight.You || !p.Seated {
			continue
		}
		muted, label := slices.Contains(t.sight.Muted, p.ID), text.New("Mute %s", p.Name)
		if muted {
			label = text.New("Unmute %s", p.Name)
		}
		s.Button(ui.Button{Label: label, Do: func() {
			t.seat.Mute(p.ID, !muted)
			t.refresh()
		}})
		if t.sight.May.Has(room.Remove) {
			s.Button(ui.Button{Label: text.New("Remove %s", p.Name), Detail: text.New("for good"), Do: func() {
				t.report(t.await(func(ctx context.Context) error { return t.seat.Remove(ctx, p.ID) }))
			}})
		}
	}
}
