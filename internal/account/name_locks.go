package account

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// Rename gives an account, or a guest who is connected, a name that they cannot
// change while the penalty lasts.
func (a Admin) Rename(ctx context.Context, name, to string, p Penalty) (reach Reach, err error) {
	lock := a.sanction(store.NameLock, p)
	if isGuestName(name) {
		reach, err = a.renameGuest(ctx, name, to, lock)
	} else {
		reach, err = Reach{Scope: AccountScope}, a.renameAccount(ctx, name, to, lock)
	}
	return reach, a.log(ctx, "rename", name+" to "+to, err, p.attrs()...)
}

func (a Admin) renameAccount(ctx context.Context, name, to string, lock store.Sanction) error {
	player, err := a.player(ctx, name)
	if err != nil {
		return err
	}
	if err := a.accounts.rename(ctx, player.ID, to); err != nil {
		return err
	}
	if _, err := a.impose(ctx, to, lock); err != nil {
		return err
	}
	// The old name also stands in the chat of rooms that are loaded.
	seats, err := a.accounts.Store.OpenSeats(ctx, player.ID)
	if err != nil {
		return err
	}
	reload := notice{Kind: reloadNotice}
	for _, seat := range seats {
		reload.Rooms = append(reload.Rooms, seat.Room)
	}
	return a.accounts.broadcast(ctx, reload)
}

func (a Admin) renameGuest(ctx context.Context, name, to string, lock store.Sanction) (Reach, error) {
	own, err := parseName(strings.TrimPrefix(to, guestMark))
	if err != nil {
		return Reach{}, err
	}
	guest, err := a.guest(ctx, name)
	if err != nil {
		return Reach{}, err
	}
	lock.Label = guestName(own.Text, 1).Text
	if slices.ContainsFunc(a.accounts.sessionsCalled(lock.Label), func(s presence.Session) bool { return s.ID != guest.ID }) {
		return Reach{}, store.ErrNameTaken
	}
	reach, err := a.imposeOnGuest(ctx, guest, lock)
	if err != nil {
		return reach, err
	}
	renamed := notice{Kind: renameNotice, Session: guest.ID, Text: own.Text}
	if seat := seatOf(guest); seat.Member != 0 {
		if err := a.accounts.Store.RenameSeat(ctx, seat, lock.Label); err != nil {
			return reach, err
		}
		renamed.Rooms = []room.ID{seat.Room}
	}
	return reach, a.accounts.broadcast(ctx, renamed)
}

// UnlockName lets a player choose their name again.
func (a Admin) UnlockName(ctx context.Context, name string) error {
	return a.log(ctx, "unlock-name", name, a.lift(ctx, store.NameLock, name))
}

func nameLock(sanctions []store.Sanction) (store.Sanction, bool) {
	if i := slices.IndexFunc(sanctions, func(s store.Sanction) bool { return s.Kind == store.NameLock }); i >= 0 {
		return sanctions[i], true
	}
	return store.Sanction{}, false
}

// mayRename returns a [SanctionError] if an admin has fixed the user's name.
func (u *User) mayRename(ctx context.Context) error {
	sanctions, err := u.restrictions(ctx)
	if lock, locked := nameLock(sanctions); locked {
		return SanctionError{NameLocked, lock.Until, lock.Reason}
	}
	return err
}

// wantedName is what a guest or a new account is to be called: its SSH user name,
// unless an admin has fixed another.
func (u *User) wantedName(ctx context.Context) (string, error) {
	subjects := guestSubjects(u.arrival())
	subjects.Key = u.client.Key
	sanctions, err := u.accounts.Store.Restrictions(ctx, subjects)
	if lock, locked := nameLock(sanctions); locked {
		return strings.TrimPrefix(lock.Label, guestMark), nil
	}
	return u.client.User, err
}
