package account

import (
	"context"
	"errors"

	"example.com/arcade/internal/store"
)

// Find returns the id and the true spelling of the account with a name.
func (u *User) Find(ctx context.Context, name string) (store.PlayerID, string, error) {
	player, err := u.accounts.Store.PlayerByName(ctx, nameOf(name))
	if errors.Is(err, store.ErrNotFound) {
		err = noAccount(name)
	}
	return player.ID, player.Name, err
}
