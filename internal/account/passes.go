package account

import (
	"cmp"
	"context"
	"slices"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// An IssuedPass is a new pass, which cannot be shown again.
type IssuedPass struct {
	Name string
	Pass codes.Pass
	// Line is the ssh command that signs in with it from any computer. A private
	// arcade has none, since only keys get in there.
	Line string
	// Private is set in such an arcade.
	Private bool
}

func (u *User) issued(words codes.Pass) IssuedPass {
	issued := IssuedPass{Name: u.Name(), Pass: words, Private: u.accounts.Private}
	if !issued.Private {
		issued.Line = client.Line{User: string(words)}.Format(u.accounts.Address, u.client)
	}
	return issued
}

// hash counts the cost of hashing a pass toward the share of the address in ctx.
func (a *Accounts) hash(ctx context.Context, words codes.Pass) (string, error) {
	return pool.Run(ctx, a.Pool, pool.Hash, func(context.Context) (string, error) { return words.Hash() })
}

// newPass draws a pass, and returns it with what is stored of it.
func (a *Accounts) newPass(ctx context.Context) (codes.Pass, store.Pass, error) {
	words := codes.NewPass()
	hash, err := a.hash(ctx, words)
	return words, store.NewPass(hash), err
}

// NewPass gives an account a new pass, which ends the other sessions of the old
// one. For a guest it makes an account, under the name if one is given.
func (u *User) NewPass(ctx context.Context, name string) (IssuedPass, error) {
	if err := u.pace.Costly(ctx); err != nil {
		return IssuedPass{}, err
	}
	if u.Roster() != "" {
		return IssuedPass{}, ErrOnRoster
	}
	if u.accounts.allowances.passes.Of(u.client.Addr).Wait(ctx) != nil {
		return IssuedPass{}, cmp.Or(context.Cause(ctx), client.ErrTooFast)
	}
	words, pass, err := u.accounts.newPass(ctx)
	switch {
	case err != nil:
	case u.Guest():
		err = u.register(ctx, pass, name)
	case name != "" && !SameName(name, u.Name()):
		// They may think that they are making an account to give to someone else.
		err = signedInAs(u.Name())
	default:
		err = u.replacePass(ctx, pass)
	}
	if err != nil {
		return IssuedPass{}, err
	}
	return u.issued(words), nil
}

func (u *User) register(ctx context.Context, pass store.Pass, typed string) error {
	names := firstNames(u.OwnName())
	if typed != "" {
		name, err := parseName(typed)
		if err != nil {
			return err
		}
		if !SameName(typed, u.OwnName()) {
			if err := u.MayRename(ctx); err != nil {
				return err
			}
		}
		names = []store.Name{name}
	}
	if !u.accounts.allowances.accounts.Take(u.client.Addr, 1) {
		return errManyAccounts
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
	u.update(func() { u.player, u.pass, u.unconfirmed = player, pass, false })
	u.release(asGuest)
}

func (u *User) replacePass(ctx context.Context, pass store.Pass) error {
	replaced, err := u.accounts.Store.ReplacePass(ctx, u.ID(), pass)
	if slices.Contains(replaced, u.credential()) {
		u.update(func() { u.pass = pass.Fingerprint })
	}
	u.accounts.endSessionsOf(ctx, replaced)
	return err
}

func (a *Accounts) endSessionsOf(ctx context.Context, replaced []client.Fingerprint) {
	for _, old := range replaced {
		// The new pass must be shown whatever happens, as the old one is gone.
		_ = a.broadcast(ctx, notice{Kind: kickNotice, Key: old, Why: SanctionError{Cause: PassReplaced}})
	}
}

// UsePass signs a guest in to the account of a pass.
func (u *User) UsePass(ctx context.Context, typed string) error {
	if !u.Guest() {
		return signedInAs(u.Name())
	}
	if err := u.pace.Costly(ctx); err != nil {
		return err
	}
	player, pass, err := u.accounts.byPass(ctx, u.client, codes.ParsePass(typed))
	if player.Roster != "" && u.accounts.Presence.Session(u.session).Place != (presence.Place{}) {
		return text.Errorf("leave this game first: a name from a group's list plays only with that group")
	}
	if err == nil {
		u.become(player, pass)
	}
	return err
}

// byPass finds the account of a pass, unless that is banned.
func (a *Accounts) byPass(ctx context.Context, c *client.Client, words codes.Pass) (player store.Player, pass client.Fingerprint, err error) {
	err = a.WrongCodes.TrySecret(ctx, c.Addr, ErrWrongPass, func() error {
		hash, err := a.hash(ctx, words)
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
