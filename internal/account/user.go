package account

import (
	"cmp"
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// Preferences are a player's settings. A guest's last for the session.
type Preferences = store.Preferences

// A User is whoever one session belongs to: an account, or a guest. Its methods
// are safe for concurrent use.
type User struct {
	accounts    *Accounts
	client      *client.Client
	session     presence.SessionID
	pace        client.Pace
	invitations *rate.Limiter
	wake        chan<- struct{}
	end         context.CancelCauseFunc

	mu           sync.Mutex
	player       store.Player       // a guest's has no ID
	pass         client.Fingerprint // set if the user signed in with one
	unconfirmed  bool               // see ConfirmName
	announcement Announcement
	invitation   Invitation
	declined     Declined
	newsAt       time.Time
	chatOff      *store.Sanction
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
	u.client.Identify(int64(u.session), u.loggedNameLocked())
	u.accounts.Presence.Update(u.session, u.describe)
	u.mu.Unlock()
	room.Signal(u.wake)
}

// describe fills in the user's part of their presence. The caller holds u.mu, or
// is alone with the user.
func (u *User) describe(s *presence.Session) {
	s.Player, s.Name, s.Pass, s.NoInvitations = u.player.ID, u.player.Name, u.pass, u.player.Preferences.NoInvitations
	s.Unconfirmed, s.Roster = u.unconfirmed, u.player.Roster
}

// credential returns what the user signed in with: a pass, a key or nothing.
func (u *User) credential() client.Fingerprint {
	u.mu.Lock()
	defer u.mu.Unlock()
	return cmp.Or(u.pass, u.client.Key)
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
	u.accounts.Presence.Update(u.session, u.describe)
	u.mu.Unlock()
	if u.Guest() {
		return nil
	}
	return u.accounts.Store.EditPreferences(ctx, u.ID(), editCopy)
}

// reload reads the account again, after a session has changed it.
func (u *User) reload(ctx context.Context) error {
	player, err := u.accounts.Store.PlayerByKey(ctx, u.credential())
	if err == nil {
		u.update(func() { u.player = player })
	}
	return err
}
