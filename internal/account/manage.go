package account

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// LinkCodeLife is how long a link code can be used.
const LinkCodeLife = 10 * time.Minute

// Details are an account with its keys.
type Details struct {
	Name    string
	Created time.Time
	Keys    []Key
	// Passes has one at most, except after a merge.
	Passes []Key
}

// A Key is one way into an account.
type Key struct {
	store.Key

	Current bool // this session uses it
}

// pacedID returns the account's id, once the session may do something costly.
func (u *User) pacedID(ctx context.Context) (store.PlayerID, error) {
	if u.Guest() {
		return 0, ErrGuest
	}
	return u.ID(), u.pace.Costly(ctx)
}

// pacedPublicID is pacedID for what only a public account can do to itself.
func (u *User) pacedPublicID(ctx context.Context) (store.PlayerID, error) {
	if err := u.MustBePublic(); err != nil {
		return 0, err
	}
	return u.pacedID(ctx)
}

// Details returns the user's account.
func (u *User) Details(ctx context.Context) (Details, error) {
	if _, err := u.pacedID(ctx); err != nil {
		return Details{}, err
	}
	return u.accounts.details(ctx, u.current(), u.credential())
}

func (a *Accounts) details(ctx context.Context, player store.Player, inUse client.Fingerprint) (Details, error) {
	keys, err := a.Store.Keys(ctx, player.ID)
	details := Details{Name: player.Name, Created: player.Created}
	for _, key := range keys {
		if key.Fingerprint == store.RosterKey(player.ID) {
			continue
		}
		kind := &details.Keys
		if store.IsPass(key.Fingerprint) {
			kind = &details.Passes
		}
		*kind = append(*kind, Key{key, key.Fingerprint == inUse})
	}
	return details, err
}

// Rename changes the user's name. A guest's keeps its mark, and lasts for the
// session.
func (u *User) Rename(ctx context.Context, typed string) error {
	if err := u.pace.Costly(ctx); err != nil {
		return err
	}
	if err := u.MayRename(ctx); err != nil {
		return err
	}
	if u.Guest() {
		err := u.renameGuest(ctx, typed)
		if err == nil {
			u.ConfirmName()
		}
		return err
	}
	return u.accounts.rename(ctx, u.ID(), typed)
}

func (a *Accounts) rename(ctx context.Context, player store.PlayerID, typed string) error {
	name, err := parseName(typed)
	if err != nil {
		return err
	}
	if err := a.Store.Rename(ctx, player, name); err != nil {
		return err
	}
	return a.reload(ctx, player, player)
}

// ShowName has the rooms show the account's name, after seats have passed to it.
func (u *User) ShowName(ctx context.Context) error { return u.accounts.reload(ctx, u.ID(), u.ID()) }

// LinkCode returns a code with which another key joins this account, and the
// ssh line that uses it.
func (u *User) LinkCode(ctx context.Context) (code, line string, err error) {
	id, err := u.pacedPublicID(ctx)
	if err != nil {
		return "", "", err
	}
	a, secret := u.accounts, codes.NewSecret()
	if err := a.Store.IssueTicket(ctx, store.LinkTicket, string(secret), id, a.Store.Now().Add(LinkCodeLife)); err != nil {
		return "", "", err
	}
	return secret.String(), client.Line{Words: "link " + secret.String()}.Format(a.Address, u.client), nil
}

// Link merges the user's account into the one that made the code.
func (u *User) Link(ctx context.Context, code string) error {
	id, err := u.pacedPublicID(ctx)
	if err != nil {
		return err
	}
	if err := u.MayRename(ctx); err != nil { // the other account's name would replace this one's
		return err
	}
	a := u.accounts
	var into store.PlayerID
	err = a.WrongCodes.TrySecret(ctx, u.client.Addr, text.Errorf("that link code is wrong, used or expired: make a new one with the other key"), func() (err error) {
		into, err = a.Store.Link(ctx, string(codes.ParseSecret(code)), id)
		return err
	})
	if err != nil {
		return err
	}
	return a.reload(ctx, id, into)
}

// RemoveKey takes a key from the account, and ends that key's sessions. The key
// that this session uses cannot be removed.
func (u *User) RemoveKey(ctx context.Context, key client.Fingerprint) error {
	details, err := u.Details(ctx)
	switch {
	case err != nil:
		return err
	case u.Roster() != "":
		return ErrOnRoster
	case key == u.credential() && len(details.Keys)+len(details.Passes) == 1:
		return store.ErrLastKey
	case key == u.credential():
		return text.Errorf("this session uses that key: connect with another one to remove it")
	}
	if err := u.accounts.Store.RemoveKey(ctx, u.ID(), key); errors.Is(err, store.ErrNotFound) {
		return text.Errorf("the account has no key %.60q", string(key))
	} else if err != nil {
		return err
	}
	return u.accounts.broadcast(ctx, notice{Kind: kickNotice, Key: key, Why: SanctionError{Cause: KeyRemoved}})
}
