package account

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
)

// guestSanctionLife is how long a sanction on a guest lasts unless the admin says.
// What it is held against may be someone else's tomorrow.
const guestSanctionLife = 24 * time.Hour

// A Reach is whom a mute or a fixed name follows.
type Reach struct {
	Scope Scope
	// User is a guest's SSH user name, and Network the range of addresses.
	User, Network string
}

// A Scope is a kind of [Reach].
type Scope string

// The scopes.
const (
	AccountScope Scope = "account"
	// GuestScope is a guest's session, their seat, and their user name at their address.
	GuestScope Scope = "guest"
	// SeatScope is only the session and the seat, as others may have that user name.
	SeatScope  Scope = "seat"
	RangeScope Scope = "range"
)

// loginName is the SSH user name of a guest, as far as it is fit to be a name.
func loginName(user string) string {
	if name, err := parseName(user); err == nil {
		return name.Key
	}
	return "guest"
}

// arrival returns the part of the user's presence that never changes.
func (u *User) arrival() presence.Session {
	s := presence.Session{ID: u.session, Key: u.client.Key, Addr: u.client.Addr, Node: u.accounts.Node}
	if s.Key == "" && !codes.ParsePass(u.client.User).Plausible() {
		s.Login = loginName(u.client.User)
	}
	return s
}

// guestSubjects returns what sanctions on a session are held against, if it came
// as a guest.
func guestSubjects(s presence.Session) (subjects store.Subjects) {
	if s.Login == "" {
		return subjects
	}
	subjects.Login = fmt.Sprintf("guest:%s@%s", s.Login, client.Network(s.Addr))
	subjects.Session = fmt.Sprint("session:", s.ID)
	if place := s.Place; place.Member != 0 {
		subjects.Seat = fmt.Sprintf("seat:%d/%d", place.Room, place.Member)
	} else if place.Entrant != 0 {
		subjects.Seat = fmt.Sprintf("seat:%d/%d", place.Tournament, place.Entrant)
	}
	return subjects
}

// guest returns the session of a guest who is connected.
func (a Admin) guest(ctx context.Context, name string) (presence.Session, error) {
	sessions, err := a.sessionsOf(ctx, name)
	if err != nil || len(sessions) == 0 {
		return presence.Session{}, cmp.Or(err, notConnected(name))
	}
	return sessions[0], nil
}

// imposeOnGuest holds a sanction against all that tells a guest from the others
// who are here: a classroom may share one address, and one user name too.
func (a Admin) imposeOnGuest(ctx context.Context, guest presence.Session, s store.Sanction) (Reach, error) {
	subjects := guestSubjects(guest)
	reach := Reach{GuestScope, guest.Login, client.Network(guest.Addr).String()}
	alike := a.accounts.Presence.Where(func(other presence.Session) bool {
		return other.Player == 0 && guestSubjects(other).Login == subjects.Login
	})
	// Several guests share this login, or the sanction fixes a name. Either way it follows
	// the seat only, so that it spares the next person at that machine.
	if len(alike) > 1 || s.Kind == store.NameLock {
		subjects.Login, reach.Scope = "", SeatScope
	}
	if s.Until.IsZero() {
		s.Until = a.accounts.Store.Now().Add(guestSanctionLife)
	}
	var sanctions []store.Sanction
	for _, s.Subject = range []string{subjects.Login, subjects.Seat, subjects.Session} {
		if s.Subject != "" {
			sanctions = append(sanctions, s)
		}
	}
	return reach, a.accounts.Store.Impose(ctx, sanctions)
}

// restrictions returns the mutes and name locks that may bear on the user.
func (u *User) restrictions(ctx context.Context) ([]store.Sanction, error) {
	subjects := guestSubjects(u.accounts.Presence.Session(u.session))
	subjects.Key = u.credential()
	return u.accounts.Store.Restrictions(ctx, subjects)
}

// carryOver holds what is held against a guest against their new pass too.
func (u *User) carryOver(ctx context.Context, pass client.Fingerprint) error {
	sanctions, err := u.restrictions(ctx)
	sanctions = slices.DeleteFunc(sanctions, func(s store.Sanction) bool { return s.Kind != store.Mute && s.Kind != store.NameLock })
	if err != nil || len(sanctions) == 0 {
		return err
	}
	for i := range sanctions {
		sanctions[i].Subject = string(pass)
	}
	return u.accounts.Store.Impose(ctx, sanctions)
}
