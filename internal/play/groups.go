package play

import (
	"context"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// AcquireTournament returns a tournament, which the caller must release. One of a group
// is only for those within it.
func (p *Participant) AcquireTournament(ctx context.Context, id tournament.ID) (*referee.Tournament, error) {
	t, err := p.arcade.Referee.Acquire(ctx, id)
	if err != nil || t.State().Group == "" {
		return t, err
	}
	m, err := p.Groups.Within(ctx, string(t.State().Group))
	if err != nil {
		t.Release()
		return nil, err
	}
	if m.Organises {
		p.organised.Store(&m.Code)
	} else {
		p.organised.Store(nil)
	}
	return t, nil
}

func (p *Participant) organisesGroup(code room.Code) bool {
	organised := p.organised.Load()
	return organised != nil && *organised == code
}

// checkWatchers keeps a roster's account out of a room that a stranger is watching.
// The store does the same for its players.
func (p *Participant) checkWatchers(ctx context.Context, id room.ID) error {
	roster := p.Account.Roster()
	if roster == "" {
		return nil
	}
	for _, watcher := range p.presence.Where(func(s presence.Session) bool { return s.Place.Room == id && s.Roster != roster }) {
		m, err := p.store.Membership(ctx, roster, watcher.Player)
		if err != nil {
			return err
		}
		if !m.Belongs() {
			return store.ErrOutsideGroup
		}
	}
	return nil
}

func (p *Participant) inGroup() bool {
	groups, _ := p.Groups.List(p.ctx) // at worst no organiser can watch
	return len(groups) > 0
}
