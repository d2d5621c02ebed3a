package account

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// A Penalty is the length of a sanction, and its reason.
type Penalty struct {
	For    time.Duration // zero for no end
	Reason string
}

func (p Penalty) attrs() []slog.Attr {
	return []slog.Attr{slog.Duration("for", p.For), slog.String("reason", text.Clean(p.Reason))}
}

func (a Admin) sanction(kind store.SanctionKind, p Penalty) store.Sanction {
	s := store.Sanction{Kind: kind, Reason: text.Clean(p.Reason)}
	if p.For > 0 {
		s.Until = a.accounts.Store.Now().Add(p.For)
	}
	return s
}

// parseRange reads a range in CIDR form, or an address as the network that
// limits treat it as.
func parseRange(typed string) (netip.Prefix, bool) {
	if addr, err := netip.ParseAddr(typed); err == nil {
		return client.Network(addr.Unmap()), true
	}
	prefix, err := netip.ParsePrefix(typed)
	if prefix.Addr().Is4In6() && prefix.Bits() >= 96 {
		prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-96)
	}
	return prefix.Masked(), err == nil
}

// Ban keeps out an account, by its name, or an address range, and ends its
// sessions. Admins' keys are never kept out.
func (a Admin) Ban(ctx context.Context, target string, p Penalty) error {
	ban := a.sanction(store.Ban, p)
	kick := notice{Kind: kickNotice, Except: a.user.session, Why: SanctionError{Banned, ban.Until, ban.Reason}}
	var err error
	if prefix, ok := parseRange(target); ok {
		ban.Kind, ban.Subject, kick.Range = store.RangeBan, prefix.String(), prefix
		err = a.accounts.Store.Impose(ctx, []store.Sanction{ban})
	} else if kick.Player, err = a.impose(ctx, target, ban); errors.Is(err, store.ErrNotFound) {
		err = text.Errorf("no account is called %.40q; a guest is banned by address, such as 192.0.2.7 or 192.0.2.0/24", target)
	}
	if err == nil {
		err = a.accounts.broadcast(ctx, kick)
	}
	return a.log(ctx, "ban", target, err, p.attrs()...)
}

// impose holds a sanction against every key of an account.
func (a Admin) impose(ctx context.Context, name string, s store.Sanction) (store.PlayerID, error) {
	player, err := a.player(ctx, name)
	if err != nil {
		return 0, err
	}
	keys, err := a.accounts.Store.Keys(ctx, player.ID)
	if err != nil {
		return 0, err
	}
	sanctions := make([]store.Sanction, len(keys))
	for i, key := range keys {
		s.Subject, s.Label = string(key.Fingerprint), player.Name
		sanctions[i] = s
	}
	return player.ID, a.accounts.Store.Impose(ctx, sanctions)
}

// Unban lifts the bans on a name, a key's fingerprint or a range.
func (a Admin) Unban(ctx context.Context, target string) error {
	if prefix, ok := parseRange(target); ok {
		return a.log(ctx, "unban", target, a.lift(ctx, store.RangeBan, prefix.String()))
	}
	return a.log(ctx, "unban", target, a.lift(ctx, store.Ban, target))
}

func (a Admin) lift(ctx context.Context, kind store.SanctionKind, target string) error {
	sanctions, err := a.accounts.Store.Sanctions(ctx)
	if err != nil {
		return err
	}
	// A sanction is labelled with the name that its account had then, which still matches
	// after a deletion. After a rename only the account's keys match.
	var keys []store.Key
	player, missing := a.player(ctx, target)
	if missing == nil {
		if keys, err = a.accounts.Store.Keys(ctx, player.ID); err != nil {
			return err
		}
	}
	// A guest may have been renamed too.
	label := target
	for _, guest := range a.accounts.sessionsCalled(target) {
		own := guestSubjects(guest).Session
		if i := slices.IndexFunc(sanctions, func(s store.Sanction) bool { return s.Kind == kind && s.Subject == own }); i >= 0 {
			label = sanctions[i].Label
		}
	}
	sanctions = slices.DeleteFunc(sanctions, func(s store.Sanction) bool {
		held := slices.ContainsFunc(keys, func(k store.Key) bool { return string(k.Fingerprint) == s.Subject })
		return s.Kind != kind || !held && s.Subject != target && !SameName(s.Label, label)
	})
	if len(sanctions) == 0 {
		return text.Errorf("there is no %s on %.60q", kind, target)
	}
	return a.accounts.Store.Lift(ctx, sanctions)
}

// Sanctions lists those in force: one for each key of an account, and one for a guest.
func (a Admin) Sanctions(ctx context.Context) ([]store.Sanction, error) {
	sanctions, err := a.accounts.Store.Sanctions(ctx)
	sanctions = slices.CompactFunc(sanctions, func(a, b store.Sanction) bool {
		return a.Kind == b.Kind && a.Label == b.Label && a.Until.Equal(b.Until) && IsGuestName(a.Label)
	})
	return sanctions, a.log(ctx, "bans", "", err)
}

// firstOf returns the first sanction of a kind, or nil.
func firstOf(sanctions []store.Sanction, kind store.SanctionKind) *store.Sanction {
	if i := slices.IndexFunc(sanctions, func(s store.Sanction) bool { return s.Kind == kind }); i >= 0 {
		return &sanctions[i]
	}
	return nil
}
