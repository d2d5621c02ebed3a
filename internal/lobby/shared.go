package lobby

import (
	"context"
	"errors"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// Join takes a seat in a shared room or a tournament, or returns to one that the
// visitor has. It claims nothing: see [Visitor.JoinAs].
func (v *Visitor) Join(ctx context.Context, code string) (play.Play, error) {
	return v.JoinAs(ctx, code, play.Claim{})
}

// JoinAs is [Visitor.Join] for a guest who says who they are.
func (v *Visitor) JoinAs(ctx context.Context, code string, claim play.Claim) (play.Play, error) {
	id, event, err := v.find(ctx, code)
	if err == nil && !v.Guest() {
		err = v.checkClaim(ctx, claim)
	}
	switch {
	case err != nil:
		return nil, err
	case event != 0:
		return v.JoinTournament(ctx, event, claim)
	}
	return v.JoinRoom(ctx, id, claim)
}

// checkClaim refuses a claim from an account, since claims are for guests. Only an
// account whose name is still a number, such as player-1234, takes the claimed name.
func (v *Visitor) checkClaim(ctx context.Context, claim play.Claim) error {
	switch {
	case claim.Rejoin != "":
		return text.Errorf("a rejoin code is for guests: your key gets your own seat back with join alone")
	case claim.Name == "" || account.SameName(claim.Name, v.Name()):
		return nil
	case v.Account.Unnamed():
		return v.Account.Rename(ctx, claim.Name)
	}
	return text.Errorf("--name is for guests: you play as %s, which the command name changes", v.Name())
}

// NameQuestion returns what a screen asks before it joins, or nil for nothing.
func (v *Visitor) NameQuestion(ctx context.Context, code string) (*play.NameQuestion, error) {
	id, event, err := v.find(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case event != 0:
		return v.AskForTournament(ctx, event)
	}
	return v.AskForRoom(ctx, id)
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
