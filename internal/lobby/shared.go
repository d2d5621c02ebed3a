package lobby

import (
	"context"
	"errors"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// Join takes a seat in a shared room or a tournament, or returns to one that the
// visitor has.
func (v *Visitor) Join(ctx context.Context, code string) (play.Play, error) {
	id, event, err := v.find(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case event != 0:
		return v.JoinTournament(ctx, event)
	}
	return v.JoinRoom(ctx, id)
}

// Rejoin gives a guest back the seat that a [play.Sight.Rejoin] belongs to.
func (v *Visitor) Rejoin(ctx context.Context, code, secret string) (play.Play, error) {
	if !v.Guest() {
		return nil, text.Errorf("a rejoin code is for guests: your key gets your own seat back with join alone")
	}
	id, event, err := v.find(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case event != 0:
		return v.RejoinTournament(ctx, event, codes.ParseSecret(secret))
	}
	return v.RejoinRoom(ctx, id, codes.ParseSecret(secret))
}

// Watch seats the visitor as a watcher of any open room or tournament.
func (v *Visitor) Watch(ctx context.Context, code string) (play.Play, error) {
	id, event, err := v.find(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case event != 0:
		return v.WatchTournament(ctx, event)
	}
	return v.WatchRoom(ctx, id)
}

// find looks a room, or else a tournament, up by its code.
func (v *Visitor) find(ctx context.Context, typed string) (id room.ID, event tournament.ID, err error) {
	l, code := v.lobby, codes.ParseRoom(typed)
	// One prankster must not keep a whole classroom out of the listed rooms.
	if l.wrongCodes.Exhausted(v.client.Addr) {
		if id, public := l.presence.PublicRoom(code); public {
			return id, 0, nil
		} else if event = v.knownTournament(ctx, code); event != 0 {
			return 0, event, nil
		}
	}
	err = l.wrongCodes.Try(v.client.Addr, text.Errorf("there is no room %.40q: it has ended, or the code is wrong", code), func() error {
		if id, err = l.store.RoomByCode(ctx, code); errors.Is(err, store.ErrNotFound) {
			event, err = l.store.TournamentByCode(ctx, code)
		}
		return err
	})
	return id, event, err
}
