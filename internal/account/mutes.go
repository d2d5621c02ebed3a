package account

import (
	"context"
	"net/netip"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
)

// wholeArcade is the subject of [store.ChatOff].
const wholeArcade = "arcade"

// MayChat returns a [SanctionError] if the user is muted, or chat is off.
func (u *User) MayChat(ctx context.Context) error {
	sanctions, err := u.restrictions(ctx)
	for _, s := range sanctions {
		muted, _ := netip.ParsePrefix(s.Subject)
		switch {
		case s.Kind == store.ChatOff:
			return SanctionError{ChatOff, s.Until, s.Reason}
		case s.Kind == store.Mute:
			return SanctionError{Muted, s.Until, s.Reason}
		case s.Kind == store.RangeMute && muted.Contains(u.client.Addr.WithZone("")) && u.client.Role != client.Admin:
			return SanctionError{AddressMuted, s.Until, s.Reason}
		}
	}
	return err
}

// ChatOff reports, without waiting, whether chat is off for everyone.
func (u *User) ChatOff() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.chatOff != nil && (u.chatOff.Until.IsZero() || u.accounts.Store.Now().Before(u.chatOff.Until))
}

// Mute stops the chat of an account, of a guest who is connected, or of all but
// admins in an address range.
func (a Admin) Mute(ctx context.Context, target string, p Penalty) (Reach, error) {
	reach, err := a.mute(ctx, target, a.sanction(store.Mute, p))
	return reach, a.log(ctx, "mute", target, err, p.attrs()...)
}

func (a Admin) mute(ctx context.Context, target string, s store.Sanction) (Reach, error) {
	if prefix, ok := parseRange(target); ok {
		s.Kind, s.Subject = store.RangeMute, prefix.String()
		return Reach{Scope: RangeScope, Network: s.Subject}, a.accounts.Store.Impose(ctx, []store.Sanction{s})
	}
	if !IsGuestName(target) {
		_, err := a.impose(ctx, target, s)
		return Reach{Scope: AccountScope}, err
	}
	guest, err := a.guest(ctx, target)
	if err != nil {
		return Reach{}, err
	}
	s.Label = guest.Name
	return a.imposeOnGuest(ctx, guest, s)
}

// Unmute undoes Mute.
func (a Admin) Unmute(ctx context.Context, target string) error {
	if prefix, ok := parseRange(target); ok {
		return a.log(ctx, "unmute", target, a.lift(ctx, store.RangeMute, prefix.String()))
	}
	return a.log(ctx, "unmute", target, a.lift(ctx, store.Mute, target))
}

// StopChat turns chat off for everyone.
func (a Admin) StopChat(ctx context.Context, p Penalty) error {
	off := a.sanction(store.ChatOff, p)
	off.Subject = wholeArcade
	err := a.accounts.Store.Impose(ctx, []store.Sanction{off})
	if err == nil {
		err = a.accounts.broadcast(ctx, notice{Kind: chatNotice, ChatOff: &off})
	}
	return a.log(ctx, "chat", "off", err, p.attrs()...)
}

// AllowChat undoes StopChat. Mutes stay.
func (a Admin) AllowChat(ctx context.Context) error {
	err := a.accounts.Store.Lift(ctx, []store.Sanction{{Kind: store.ChatOff, Subject: wholeArcade}})
	if err == nil {
		err = a.accounts.broadcast(ctx, notice{Kind: chatNotice})
	}
	return a.log(ctx, "chat", "on", err)
}
