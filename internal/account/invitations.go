package account

import (
	"context"
	"slices"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

const (
	// invitationLife is how long an invitation is offered.
	invitationLife = 5 * time.Minute
	// A session may send invitationBurst at once, and then one an interval.
	invitationBurst    = 10
	invitationInterval = 10 * time.Second
)

// An Invitation asks a user into a room. Nodes exchange it as JSON.
type Invitation struct {
	From  string     `json:"from"`
	Code  room.Code  `json:"code"`
	Mode  room.Mode  `json:"mode"`
	Title room.Title `json:"title"`
	At    time.Time  `json:"at"`
	// Sender is the session that hears of a refusal.
	Sender presence.SessionID `json:"sender"`
}

// Expires returns when the invitation is no longer offered.
func (i Invitation) Expires() time.Time { return i.At.Add(invitationLife) }

// Invitation returns the latest invitation, and whether that is still offered.
func (u *User) Invitation() (_ Invitation, offered bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.invitation, u.invitation.Code != "" && !u.player.Preferences.NoInvitations && u.accounts.Store.Now().Before(u.invitation.Expires())
}

// DropInvitation forgets an invitation that has been answered. A later one stays.
func (u *User) DropInvitation(answered Invitation) {
	u.update(func() {
		if u.invitation.At.Equal(answered.At) {
			u.invitation = Invitation{}
		}
	})
}

// Decline drops an invitation, and tells its sender.
func (u *User) Decline(ctx context.Context, invitation Invitation) error {
	u.DropInvitation(invitation)
	return u.accounts.broadcast(ctx, notice{Kind: declineNotice, Session: invitation.Sender, Text: u.Name()})
}

// Declined says who has turned an invitation down, and when.
type Declined struct {
	By string
	At time.Time
}

// Declined returns the latest such answer to the user's invitations, if any.
func (u *User) Declined() Declined {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.declined
}

// Invite asks someone who is connected into the shared room that the user plays
// in. A user who is muted cannot.
func (u *User) Invite(ctx context.Context, name string) error {
	a := u.accounts
	place := a.Presence.Session(u.session).Place
	if place.Member == 0 || !place.Mode.Shared() {
		return text.Errorf("only a player in a shared room can invite to it")
	}
	if err := u.pace.Costly(ctx); err != nil {
		return err
	}
	if err := u.MayChat(ctx); err != nil {
		return err
	}
	if err := a.Cluster.ReadSessions(ctx); err != nil {
		return err
	}
	sessions := slices.DeleteFunc(a.sessionsCalled(name), func(s presence.Session) bool { return s.Roster != u.Roster() })
	switch {
	case len(sessions) == 0:
		return notConnected(name)
	case slices.ContainsFunc(sessions, func(s presence.Session) bool { return s.Place.Room == place.Room && s.Place.Member != 0 }):
		return text.Errorf("%s is in this room already", sessions[0].Name)
	case slices.ContainsFunc(sessions, func(s presence.Session) bool { return s.NoInvitations }):
		return text.Errorf("%s has turned invitations off", sessions[0].Name)
	case !u.invitations.Allow() || !a.allowances.invitations.Take(u.client.Addr, 1):
		return text.Errorf("that is many invitations at once: wait a few seconds")
	}
	return a.broadcast(ctx, notice{
		Kind: inviteNotice, Session: sessions[0].ID, Player: sessions[0].Player,
		Invitation: Invitation{u.Name(), place.Code, place.Mode, place.Title, a.Store.Now(), u.session},
	})
}
