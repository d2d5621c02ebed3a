package account

import (
	"context"
	"errors"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// Delete deletes the account and ends its other sessions. The caller must end
// this one. confirmation must be the account's name.
func (u *User) Delete(ctx context.Context, confirmation string) error {
	id, err := u.pacedPublicID(ctx)
	if err != nil {
		return err
	}
	if !SameName(confirmation, u.Name()) {
		return text.Errorf("this deletes your scores and games for good: to confirm, give your name, %s", u.Name())
	}
	return u.accounts.deletePlayer(ctx, id, u.session)
}

// deletePlayer also takes the player's seats, name and chat out of the rooms that
// are open, on every node.
func (a *Accounts) deletePlayer(ctx context.Context, id store.PlayerID, except presence.SessionID) error {
	if err := a.Store.MayDeletePlayer(ctx, id); err != nil { // before any seat is lost
		return err
	}
	seats, err := a.Store.OpenSeats(ctx, id)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if !seat.HeldInShared {
			continue
		}
		// A room that cannot be read must not keep anyone from leaving the arcade.
		if err := a.Rooms.Evict(ctx, seat.Room, seat.Member); errors.Is(err, room.ErrNotSaved) || errors.Is(err, store.ErrUnavailable) {
			return store.ErrUnavailable
		}
	}
	if err := a.Store.DeletePlayer(ctx, id); err != nil {
		return err
	}
	return a.broadcast(ctx, notice{Kind: kickNotice, Player: id, Except: except, Why: SanctionError{Cause: Deleted}, Rooms: roomsOf(seats)})
}
