package account

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/limit"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// Preferences are a player's settings. A guest's last for the session.
type Preferences = store.Preferences

// A User is whoever one session belongs to: an account, or a guest. Its methods
// are safe for concurrent use.
type User struct {
	accounts *Accounts
	client   *client.Client
	session  presence.SessionID
	pace     limit.Pace
	wake     chan<- struct{}
	end      context.CancelCauseFunc

	mu           sync.Mutex
	player       store.Player // a guest's has no ID
	muted        bool         // for this session, as a guest has nothing else to mute
	announcement Announcement
}

// An Announcement is an admin's message to everyone.
type Announcement struct {
	Text string
	At   time.Time
}

func (u *User) current() store.Player {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.player
}

// update changes the user's state, and has the change shown.
func (u *User) update(change func()) {
	u.mu.Lock()
	change()
	u.accounts.Presence.Update(u.session, func(s *presence.Session) { s.Player, s.Name = u.player.ID, u.player.Name })
	u.mu.Unlock()
	room.Signal(u.wake)
}

// Session returns the id of the user's presence.
func (u *User) Session() presence.SessionID { return u.session }

// ID returns the account's id, or zero for a guest.
func (u *User) ID() store.PlayerID { return u.current().ID }

// Name returns the user's name.
func (u *User) Name() string { return u.current().Name }

// Guest reports whether the user has no account.
func (u *User) Guest() bool { return u.ID() == 0 }

// Announcement returns the latest announcement since the user signed in, if any.
func (u *User) Announcement() Announcement {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.announcement
}

// Preferences returns the user's settings. The map must not be changed.
func (u *User) Preferences() Preferences { return u.current().Preferences }

// EditPreferences changes the user's settings. They hold for this session even
// if saving fails. edit may be called several times, on another goroutine.
func (u *User) EditPreferences(ctx context.Context, edit func(*Preferences)) error {
	editCopy := func(p *Preferences) {
		last := map[game.Name]game.Args{}
		maps.Copy(last, p.Last)
		p.Last = last
		edit(p)
	}
	u.mu.Lock()
	editCopy(&u.player.Preferences)
	u.mu.Unlock()
	if u.Guest() {
		return nil
	}
	return u.accounts.Store.EditPreferences(ctx, u.ID(), editCopy)
}

// MayChat returns a [SanctionError] if the user is muted.
func (u *User) MayChat(ctx context.Context) error {
	u.mu.Lock()
	forSession := u.muted
	u.mu.Unlock()
	if forSession {
		return SanctionError{Cause: Muted}
	}
	sanctions, err := u.accounts.Store.SanctionsFor(ctx, u.client.Key)
	if i := slices.IndexFunc(sanctions, func(s store.Sanction) bool { return s.Kind == store.Mute }); i >= 0 {
		return SanctionError{Muted, sanctions[i].Until, sanctions[i].Reason}
	}
	return err
}

// ResumeName gives a guest the name that they had before they were cut off.
func (u *User) ResumeName(name string) { u.update(func() { u.player.Name = name }) }

// reload reads the account again, after a session has changed it.
func (u *User) reload(ctx context.Context) error {
	player, err := u.accounts.Store.PlayerByKey(ctx, u.client.Key)
	if err == nil {
		u.update(func() { u.player = player })
	}
	return err
}
