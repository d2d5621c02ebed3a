package account

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
)

// Rename gives an account, or a guest who is connected, a name that they cannot
// change while the penalty lasts.
func (a Admin) Rename(ctx context.Context, name, to string, p Penalty) (reach Reach, err error) {
	lock := a.sanction(store.NameLock, p)
	if IsGuestName(name) {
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
	if player.Roster != "" {
		return errUseGroupCommands
	}
	if err := a.accounts.rename(ctx, player.ID, to); err != nil {
		return err
	}
	if _, err := a.impose(ctx, to, lock); err != nil {
		return err
	}
	// The old name also stands in the chat of rooms that they have left.
	seats, err := a.accounts.Store.OpenSeats(ctx, player.ID)
	if err != nil {
		return err
	}
	return a.accounts.broadcast(ctx, notice{Kind: reloadNotice, Rooms: roomsOf(seats)})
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
	lock.Label = guestMark + own.Text
	if slices.ContainsFunc(a.accounts.sessionsCalled(lock.Label), func(s presence.Session) bool { return s.ID != guest.ID }) {
		return Reach{}, store.ErrNameTaken
	}
	var reach Reach
	err = a.accounts.renameSeat(ctx, guest.Place, lock.Label, store.ByAdmin, func() (err error) {
		if reach, err = a.imposeOnGuest(ctx, guest, lock); err != nil {
			return err
		}
		return a.accounts.broadcast(ctx, notice{Kind: renameNotice, Session: guest.ID, Text: own.Text})
	})
	return reach, err
}

// UnlockName lets a player choose their name again.
func (a Admin) UnlockName(ctx context.Context, name string) error {
	return a.log(ctx, "unlock-name", name, a.lift(ctx, store.NameLock, name))
}

// MayRename returns a [SanctionError] if an admin has fixed the user's name.
func (u *User) MayRename(ctx context.Context) error {
	if u.Roster() != "" {
		return ErrOnRoster
	}
	sanctions, err := u.restrictions(ctx)
	if lock := firstOf(sanctions, store.NameLock); lock != nil {
		return SanctionError{NameLocked, lock.Until, lock.Reason}
	}
	return err
}
