package lobby

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
)

// LinkCodeLife is how long a link code can be used.
const LinkCodeLife = 10 * time.Minute

// ErrDeleted ends the sessions of an account that has been deleted.
var ErrDeleted = errors.New("your account has been deleted")

// An Account is a player with their keys.
type Account struct {
	Name    string
	Created time.Time
	Keys    []Key
}

// A Key is one way into an account.
type Key struct {
	store.Key

	Current bool // this session uses it
}

// member returns the visitor's account id, after waiting for the right to do a chore.
func (v *Visitor) member(ctx context.Context) (store.PlayerID, error) {
	if v.Guest() {
		return 0, errGuest
	}
	return v.player().ID, pace(ctx, v.chores)
}

// Account returns the visitor's account.
func (v *Visitor) Account(ctx context.Context) (Account, error) {
	id, err := v.member(ctx)
	if err != nil {
		return Account{}, err
	}
	keys, err := v.lobby.store.Keys(ctx, id)
	account := Account{Name: v.Name(), Created: v.player().Created}
	for _, key := range keys {
		account.Keys = append(account.Keys, Key{key, key.Fingerprint == v.client.Key})
	}
	return account, err
}

// Rename changes the visitor's name.
func (v *Visitor) Rename(ctx context.Context, text string) error {
	id, err := v.member(ctx)
	if err != nil {
		return err
	}
	return v.lobby.rename(ctx, id, text)
}

func (l *Lobby) rename(ctx context.Context, player store.PlayerID, text string) error {
	name, err := parseName(text)
	if err != nil {
		return err
	}
	if err := l.store.Rename(ctx, player, name); err != nil {
		return err
	}
	return l.broadcast(ctx, notice{Kind: reloadNotice, Player: player})
}

// LinkCode returns a code with which another key joins this account, and the
// ssh line that uses it.
func (v *Visitor) LinkCode(ctx context.Context) (code, line string, err error) {
	id, err := v.member(ctx)
	if err != nil {
		return "", "", err
	}
	secret := newSecretCode()
	if err := v.lobby.store.IssueTicket(ctx, store.LinkTicket, string(secret), id, v.Now().Add(LinkCodeLife)); err != nil {
		return "", "", err
	}
	return secret.String(), v.lobby.sshLine(v.client, "", "", "link "+secret.String()), nil
}

// Link merges the visitor's account into the one that made the code.
func (v *Visitor) Link(ctx context.Context, code string) error {
	id, err := v.member(ctx)
	if err != nil {
		return err
	}
	wrong := errors.New("that link code is wrong, used or expired: make a new one with the other key")
	err = v.lobby.tryCode(v.client.Addr, wrong, func() error {
		_, err := v.lobby.store.Link(ctx, string(parseSecretCode(code)), id)
		return err
	})
	if err != nil {
		return err
	}
	return v.lobby.broadcast(ctx, notice{Kind: reloadNotice, Player: id})
}

// RemoveKey takes a key from the account, and ends that key's other sessions.
// The key that the visitor is using cannot be removed.
func (v *Visitor) RemoveKey(ctx context.Context, key client.Fingerprint) error {
	account, err := v.Account(ctx)
	switch {
	case err != nil:
		return err
	case key == v.client.Key && len(account.Keys) == 1:
		return store.ErrLastKey
	case key == v.client.Key:
		return errors.New("this session uses that key: connect with another one to remove it")
	}
	if err := v.lobby.store.RemoveKey(ctx, v.player().ID, key); errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("the account has no key %.60q", key)
	} else if err != nil {
		return err
	}
	return v.lobby.broadcast(ctx, notice{Kind: kickNotice, Key: key, Text: "this key was removed from its account"})
}

// Delete deletes the visitor's account and ends its other sessions. The caller
// must end this one. confirmation must be the account's name.
func (v *Visitor) Delete(ctx context.Context, confirmation string) error {
	id, err := v.member(ctx)
	if err != nil {
		return err
	}
	if nameOf(confirmation).Key != nameOf(v.Name()).Key {
		return fmt.Errorf("this deletes your scores and games for good: to confirm, give your name, %s", v.Name())
	}
	if err := v.lobby.store.DeletePlayer(ctx, id); err != nil {
		return err
	}
	return v.lobby.broadcast(ctx, notice{Kind: kickNotice, Player: id, Except: v.session, Text: ErrDeleted.Error()})
}

// Redeem admits the key of an invitee, who has not entered and cannot.
func (l *Lobby) Redeem(ctx context.Context, c *client.Client, code string) (line string, err error) {
	if err := l.checkBans(ctx, c); err != nil {
		return "", err
	}
	err = l.tryCode(c.Addr, errors.New("that invite is wrong, used or expired: ask an admin for a new one"), func() error {
		return l.store.Redeem(ctx, string(parseSecretCode(code)), c.Key)
	})
	if err == nil {
		l.logger.InfoContext(ctx, "invite redeemed", "key", c.Key, "address", c.Addr)
	}
	return l.sshLine(c, "", "", ""), err
}
