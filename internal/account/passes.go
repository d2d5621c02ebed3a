package account

import (
	"context"
	"slices"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// An IssuedPass is a new pass, which cannot be shown again.
type IssuedPass struct {
	Name string
	Pass codes.Pass
	// Line is the ssh command that signs in with it.
	Line string
}

// NewPass gives an account a new pass, which ends the other sessions of the old
// one. For a guest it makes an account, under the name if one is given.
func (u *User) NewPass(ctx context.Context, name string) (IssuedPass, error) {
	if err := u.pace.Chore(ctx); err != nil {
		return IssuedPass{}, err
	}
	words := codes.NewPass()
	hash, err := words.Hash()
	switch {
	case err != nil:
	case u.Guest():
		err = u.register(ctx, store.NewPass(hash), name)
	case name != "" && !SameName(name, u.Name()):
		// They may think that they are making an account to give to someone else.
		err = signedInAs(u.Name())
	default:
		err = u.replacePass(ctx, store.NewPass(hash))
	}
	if err != nil {
		return IssuedPass{}, err
	}
	return IssuedPass{u.Name(), words, client.Line{User: string(words)}.Format(u.accounts.Address, u.client)}, nil
}

func (u *User) register(ctx context.Context, pass store.Pass, typed string) error {
	names := firstNames(u.OwnName())
	if typed != "" {
		name, err := parseName(typed)
		if err != nil {
			return err
		}
		if !SameName(typed, u.OwnName()) {
			if err := u.mayRename(ctx); err != nil {
				return err
			}
		}
		names = []store.Name{name}
	}
	if err := u.carryOver(ctx, pass.Fingerprint); err != nil {
		return err
	}
	player, err := u.accounts.Store.RegisterPass(ctx, pass, names, u.Preferences())
	if err == nil {
		u.become(player, pass.Fingerprint)
	}
	return err
}

// become turns a guest into an account.
func (u *User) become(player store.Player, pass client.Fingerprint) {
	asGuest := u.Name()
	u.update(func() { u.player, u.pass = player, pass })
	u.release(asGuest)
}

func (u *User) replacePass(ctx context.Context, pass store.Pass) error {
	replaced, err := u.accounts.Store.ReplacePass(ctx, u.ID(), pass)
	if slices.Contains(replaced, u.credential()) {
		u.update(func() { u.pass = pass.Fingerprint })
	}
	for _, old := range replaced {
		// The new pass must be shown whatever happens, as the old one is gone.
		_ = u.accounts.broadcast(ctx, notice{Kind: kickNotice, Key: old, Why: SanctionError{Cause: PassReplaced}})
	}
	return err
}

// UsePass signs a guest in to the account of a pass.
func (u *User) UsePass(ctx context.Context, typed string) error {
	if !u.Guest() {
		return signedInAs(u.Name())
	}
	if err := u.pace.Chore(ctx); err != nil {
		return err
	}
	player, pass, err := u.accounts.byPass(ctx, u.client, codes.ParsePass(typed))
	if err == nil {
		u.become(player, pass)
	}
	return err
}

// byPass finds the account of a pass, unless that is banned.
func (a *Accounts) byPass(ctx context.Context, c *client.Client, words codes.Pass) (player store.Player, pass client.Fingerprint, err error) {
	err = a.WrongCodes.Try(c.Addr, ErrWrongPass, func() error {
		hash, err := words.Hash()
		if err != nil {
			return err
		}
		if pass, err = a.Store.PassByHash(ctx, hash); err != nil {
			return err
		}
		player, err = a.lookUp(ctx, pass)
		return err
	})
	if err == nil {
		err = a.checkBans(ctx, c, pass)
	}
	return player, pass, err
}

// RemovePass takes the account's pass away, unless this session uses it.
func (u *User) RemovePass(ctx context.Context) error {
	details, err := u.Details(ctx)
	if err == nil && len(details.Passes) == 0 {
		return text.Errorf("the account has no pass")
	}
	for i := 0; err == nil && i < len(details.Passes); i++ {
		err = u.RemoveKey(ctx, details.Passes[i].Fingerprint)
	}
	return err
}
