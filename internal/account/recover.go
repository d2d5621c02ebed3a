package account

import (
	"context"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// recoveryLife is how long a recovery code can be used. It has to reach someone
// who is not in the arcade.
const recoveryLife = 24 * time.Hour

// A Recovery is a link code that an admin made for someone else's account.
type Recovery struct {
	Name    string
	Code    string
	Line    string // the ssh command that uses it
	Expires time.Time
}

// Recover makes a code with which a new key, or a guest, takes an account. It
// replaces an earlier one, and the account's news tell of it.
func (a Admin) Recover(ctx context.Context, name string) (Recovery, error) {
	player, err := a.player(ctx, name)
	if player.Roster != "" {
		err = errUseGroupCommands
	}
	if err != nil {
		return Recovery{}, a.log(ctx, "recover", name, err)
	}
	secret := codes.NewSecret()
	recovery := Recovery{
		Name: player.Name, Code: secret.String(), Expires: a.accounts.Store.Now().Add(recoveryLife).UTC(),
		Line: client.Line{Words: "link " + secret.String()}.Format(a.accounts.Address, a.user.client),
	}
	err = a.accounts.Store.IssueRecovery(ctx, string(secret), player.ID, recovery.Expires)
	if err == nil {
		_ = a.accounts.TellNews(ctx, player.ID) // at worst they read it on their next visit
	}
	return recovery, a.log(ctx, "recover", name, err)
}

// Recover signs a guest in to the account of a recovery code. Having no key to
// add, they get a pass, which replaces the account's earlier one.
func (u *User) Recover(ctx context.Context, code string) (IssuedPass, error) {
	if err := u.pace.Costly(ctx); err != nil {
		return IssuedPass{}, err
	}
	a := u.accounts
	words, pass, err := a.newPass(ctx)
	if err != nil {
		return IssuedPass{}, err
	}
	var player store.Player
	var replaced []client.Fingerprint
	wrong := text.Errorf("that code is wrong, used or expired; a guest can use only a code from an admin, and needs a key from ssh-keygen for any other")
	err = a.WrongCodes.TrySecret(ctx, u.client.Addr, wrong, func() (err error) {
		player, replaced, err = a.Store.RecoverWithPass(ctx, string(codes.ParseSecret(code)), pass)
		return err
	})
	if err != nil {
		return IssuedPass{}, err
	}
	a.endSessionsOf(ctx, replaced)
	if err := a.checkBans(ctx, u.client, pass.Fingerprint); err != nil {
		return IssuedPass{}, err
	}
	u.become(player, pass.Fingerprint)
	return u.issued(words), nil
}
