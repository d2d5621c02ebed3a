package account

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
)

// guestMark starts every guest's name, and no account's.
const guestMark = "guest-"

// releaseTime bounds the wait for a guest's name to be freed on other nodes.
const releaseTime = time.Second / 2

var errTakenElsewhere = fmt.Errorf("on another node: %w", store.ErrNameTaken)

// ShortName is for where a name has little room: guest-ann becomes ~ann, which
// no account can be called either.
func ShortName(name string) string {
	if rest, guest := strings.CutPrefix(name, guestMark); guest {
		return "~" + rest
	}
	return name
}

// IsGuestName reports whether a name has a guest's mark.
func IsGuestName(name string) bool { return strings.HasPrefix(strings.ToLower(name), guestMark) }

// OwnName returns the user's name without a guest's mark, or "" for a guest who
// is only a number.
func (u *User) OwnName() string {
	name, guest := strings.CutPrefix(u.Name(), guestMark)
	if guest && strings.Trim(name, "0123456789") == "" {
		return ""
	}
	return name
}

// guestName returns a guest's nth choice of name, from 1: guest-ann, guest-ann-2
// and so on, or without a name of their own a number.
func guestName(own string, n int) store.Name {
	const counted = 100 // beyond this, counting up would cost a crowd its square
	switch {
	case own == "":
		return nameOf(fmt.Sprint(guestMark, 1000+rand.IntN(9000*n)))
	case n == 1:
		return nameOf(guestMark + own)
	case n > counted:
		n += rand.IntN(counted * n)
	}
	return nameOf(fmt.Sprint(guestMark, own, "-", n))
}

// nameGuest gives a guest the first name that is free, and not one of avoid.
func (u *User) nameGuest(ctx context.Context, wanted string, avoid []string) {
	var own string
	if name, err := parseName(wanted); err == nil {
		own = name.Text
	}
	for n := 1; ; n++ {
		name := guestName(own, n)
		if slices.ContainsFunc(avoid, func(other string) bool { return strings.EqualFold(other, name.Text) }) {
			continue
		}
		switch err := u.claim(ctx, name, false); {
		case err == nil:
			return
		case errors.Is(err, errTakenElsewhere): // those that are known of need no asking for
			for _, s := range u.accounts.Presence.Where(func(s presence.Session) bool { return s.Remote && strings.HasPrefix(s.Name, guestMark+own) }) {
				avoid = append(avoid, s.Name)
			}
		}
	}
}

// claim gives a guest a name in place of the last, or fails with
// [store.ErrNameTaken]. Names that look alike count as one.
func (u *User) claim(ctx context.Context, name store.Name, takeOver bool) error {
	if err := u.claimKey(ctx, name.Resembles, takeOver); err != nil {
		return err
	}
	var last string
	u.update(func() { last, u.player.Name = u.player.Name, name.Text })
	if nameOf(last).Resembles != name.Resembles {
		u.release(last)
	}
	return nil
}

// claimKey holds a key against the other sessions of all nodes.
func (u *User) claimKey(ctx context.Context, key string, takeOver bool) error {
	a := u.accounts
	a.mu.Lock()
	if holder, held := a.guests[key]; held && holder != u.session && !takeOver {
		a.mu.Unlock()
		return store.ErrNameTaken
	}
	a.guests[key] = u.session
	a.mu.Unlock()
	// A database that cannot be written is no reason to keep a guest out.
	if err := a.Cluster.ClaimName(ctx, key, u.session, takeOver); errors.Is(err, store.ErrNameTaken) {
		a.forgetGuest(key, u.session)
		return errTakenElsewhere
	}
	return nil
}

// release frees a name that the user had, if it is a guest's.
func (u *User) release(name string) {
	if IsGuestName(name) {
		u.releaseKey(nameOf(name).Resembles)
	}
}

func (u *User) releaseKey(key string) {
	ctx, cancel := context.WithTimeout(context.Background(), releaseTime)
	defer cancel()
	_ = u.accounts.Cluster.ReleaseName(ctx, key, u.session) // at worst it lapses with the session
	u.accounts.forgetGuest(key, u.session)
}

func (a *Accounts) forgetGuest(key string, session presence.SessionID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.guests[key] == session {
		delete(a.guests, key)
	}
}
