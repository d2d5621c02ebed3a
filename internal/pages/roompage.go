package pages

import (
	"fmt"
	"slices"

	"example.com/arcade/internal/pages/ui"
)

// newRoomPage has who is in a room, and what can be done about them.
func newRoomPage(t *table) page {
	p := t.newSheet("Room", func(s *ui.Sheet) {
		s.Card(func() {
			t.buildInvitation(s)
			s.Gap()
			t.buildDoors(s)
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

func (t *table) buildDoors(s *ui.Sheet) {
	s.Text(ui.Plain.Say(fmt.Sprintf("%d watching now.", t.sight.Watchers)))
	if t.seat.Watching() {
		return
	}
	s.Switch("Watchers", !t.sight.Hidden, func(on bool) { t.report(t.seat.AllowWatching(t.ctx, on)) })
	if t.mode().Shared() && t.sight.MayHost {
		s.Switch("Seats locked", t.sight.Locked, func(on bool) { t.report(t.seat.Lock(t.ctx, on)) })
	}
}

func (t *table) buildModeration(s *ui.Sheet) {
	for _, p := range t.sight.Players {
		if p.ID == t.sight.You || !p.Seated {
			continue
		}
		muted, verb := slices.Contains(t.sight.Muted, p.ID), "Mute "
		if muted {
			verb = "Unmute "
		}
		s.Button(ui.Button{Label: verb + p.Name, Do: func() {
			t.seat.Mute(p.ID, !muted)
			t.refresh()
		}})
		if t.sight.MayHost {
			s.Button(ui.Button{Label: "Remove " + p.Name, Detail: "for good", Do: func() { t.report(t.seat.Remove(t.ctx, p.ID)) }})
		}
	}
}
