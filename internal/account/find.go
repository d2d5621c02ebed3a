package account

import (
	"context"
	"errors"
	"strings"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// Find returns the id and the true spelling of the account that the user knows by a
// name. A roster's account is found only from within its group.
func (u *User) Find(ctx context.Context, name string) (store.PlayerID, string, error) {
	a := u.accounts
	memberships, err := a.Store.Memberships(ctx, u.ID())
	if err != nil {
		return 0, "", err
	}
	var listed []store.Player
	for _, m := range memberships {
		player, err := a.Store.PlayerOnRoster(ctx, m.Code, store.RosterName(name))
		if err == nil {
			listed = append(listed, player)
		} else if !errors.Is(err, store.ErrNotFound) {
			return 0, "", err
		}
	}
	unmarked, isPublic := strings.CutPrefix(name, PublicMark)
	switch {
	case isPublic || len(listed) == 0:
		player, err := a.FindPublic(ctx, unmarked)
		return player.ID, player.Name, err
	case len(listed) > 1:
		return 0, "", text.Errorf("several of your groups have a member called %.40q: see group report", name)
	}
	return listed[0].ID, listed[0].Name, nil
}

// PublicMark goes before the name of a public account, where a roster has the same name.
const PublicMark = "@"

// FindPublic returns the public account with a name.
func (a *Accounts) FindPublic(ctx context.Context, name string) (store.Player, error) {
	player, err := a.Store.PlayerByName(ctx, nameOf(name))
	if errors.Is(err, store.ErrNotFound) {
		err = noAccount(name)
	}
	return player, err
}
