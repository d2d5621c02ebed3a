package account

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// A guest's seat keeps its name while they are away, and others know them by that.
// Their session has the same name, unless a guest elsewhere has it.

// GuestName returns the name of a guest who gives one, such as guest-Ella for Ella,
// ~Ella or guest-Ella.
func GuestName(typed string) (string, error) {
	name, err := parseName(withoutMark(typed))
	return guestMark + name.Text, err
}

// Marked is [GuestName] for a name to look for, which need not be fit.
func Marked(typed string) string { return guestMark + withoutMark(typed) }

func withoutMark(typed string) string {
	name := strings.TrimPrefix(joinWords(typed), "~")
	if len(name) > len(guestMark) && strings.EqualFold(name[:len(guestMark)], guestMark) {
		return name[len(guestMark):]
	}
	return name
}

// PlainName returns a name without a guest's mark.
func PlainName(name string) string { return strings.TrimPrefix(name, guestMark) }

// Resembles reports whether two names could be taken for each other.
func Resembles(a, b string) bool { return nameOf(a).Resembles == nameOf(b).Resembles }

// counter is what sets the second guest of a name apart from the first.
var counter = regexp.MustCompile(`-[0-9]+$`)

// NamedByLogin reports whether a name is one that the user's SSH user name gives a guest.
func (u *User) NamedByLogin(name string) bool {
	own := nameFromLogin(u.client.User)
	return own != "" && (name == guestMark+own || counter.ReplaceAllString(name, "") == guestMark+own)
}

// TakeSeatName gives a guest's session the name of their seat, or one like it. With
// takeOver it has that name even if the session that held the seat still lingers.
func (u *User) TakeSeatName(ctx context.Context, name string, takeOver bool) {
	if u.Guest() && u.Name() != name && u.claim(ctx, nameOf(name), takeOver) != nil {
		u.nameGuest(ctx, PlainName(name), nil)
	}
}

// AvoidNames renames a guest whose name is among those of other seats.
func (u *User) AvoidNames(ctx context.Context, names []string) {
	if u.Guest() && ResemblesAny(u.Name(), names) {
		u.nameGuest(ctx, counter.ReplaceAllString(u.OwnName(), ""), append(slices.Clip(names), u.Name()))
	}
}

// Displace ends sessions whose seat this one has taken back.
func (u *User) Displace(ctx context.Context, sessions []presence.Session) {
	for _, s := range sessions {
		// If this fails, the old session merely stays on as a second window on the seat.
		_ = u.accounts.broadcast(ctx, notice{Kind: kickNotice, Session: s.ID, Why: SanctionError{Cause: Displaced}})
	}
}

func (u *User) renameGuest(ctx context.Context, typed string) error {
	name, err := GuestName(typed)
	if err != nil {
		return err
	}
	place := u.accounts.Presence.Session(u.session).Place
	return u.accounts.renameSeat(ctx, place, name, store.ByPlayer, func() error { return u.claim(ctx, nameOf(name), false) })
}

// renameSeat calls rename, and then shows a guest's new name where they play, if
// anywhere. It refuses that of another player there, who may be away.
func (a *Accounts) renameSeat(ctx context.Context, place presence.Place, name string, by store.Renamer, rename func() error) error {
	switch {
	case place.Entrant != 0:
		return a.renameEntry(ctx, place, name, by, rename)
	case place.Member == 0:
		return rename()
	}
	r, err := a.Rooms.Acquire(ctx, place.Room)
	if err != nil {
		return err
	}
	defer r.Release()
	if ResemblesAny(name, r.Table().OtherNames(place.Member)) {
		return store.ErrNameTaken
	}
	if err := rename(); err != nil {
		return err
	}
	if err := a.Store.RenameSeat(ctx, store.Seat{Room: place.Room, Member: place.Member}, name); err != nil {
		return err
	}
	return a.broadcast(ctx, notice{Kind: reloadNotice, Rooms: []room.ID{place.Room}})
}

func (a *Accounts) renameEntry(ctx context.Context, place presence.Place, name string, by store.Renamer, rename func() error) error {
	t, err := a.Referee.Acquire(ctx, place.Tournament)
	if err != nil {
		return err
	}
	defer t.Release()
	state := t.State()
	entrant := state.Entrants()[place.Entrant-1]
	switch {
	case state.Stage == tournament.Ended && by == store.ByPlayer:
		return rename() // the results stay as they were
	case entrant.Renamed && by == store.ByPlayer:
		return tournament.ErrNameFixed
	case clashes(state, entrant.Number, name):
		return store.ErrNameTaken
	}
	if err := rename(); err != nil {
		return err
	}
	return t.Rename(ctx, entrant.Number, name, by)
}

// EntrantName returns the name that an organiser has typed for an entrant, if that
// is fit and free. A guest's keeps its mark.
func EntrantName(state *referee.State, entrant store.Entrant, typed string) (string, error) {
	name, err := GuestName(typed)
	if entrant.Rejoin == 0 {
		name = PlainName(name)
	}
	if err == nil && clashes(state, entrant.Number, name) {
		err = store.ErrNameTaken
	}
	return name, err
}

func clashes(state *referee.State, own tournament.Number, name string) bool {
	return slices.ContainsFunc(state.Entrants(), func(e store.Entrant) bool { return e.Number != own && Resembles(e.Name, name) })
}
