package account

import (
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
)

// ConfirmName lets a guest's name be listed and logged. It starts as their
// computer's login name, which they never meant to show to strangers, so until
// they choose one or join others they are only counted.
func (u *User) ConfirmName() { u.update(func() { u.unconfirmed = false }) }

// SetPlace says where the user is now. Joining others confirms a guest's name.
func (u *User) SetPlace(place presence.Place) {
	withOthers := place.Member != 0 && place.Mode.Shared() || place.Entrant != 0
	if withOthers {
		u.ConfirmName()
	}
	u.accounts.Presence.Update(u.session, func(s *presence.Session) { s.Place = place })
}

// loggedName returns the user's name, or "" while that is not confirmed.
func (u *User) loggedName() string {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.loggedNameLocked()
}

func (u *User) loggedNameLocked() string {
	if u.unconfirmed {
		return ""
	}
	if u.player.Roster != "" { // a pupil's name stays within their group
		return string(store.RosterKey(u.player.ID))
	}
	return u.player.Name
}
