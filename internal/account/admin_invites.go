package account

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// MaxInviteLife is the longest that an invite may stay valid.
const MaxInviteLife = 30 * 24 * time.Hour

// An Invite admits one new key to a private arcade.
type Invite struct {
	ID      store.InviteID
	Code    string
	Line    string // the ssh command that redeems it
	Expires time.Time
}

// Invite makes an invite that lasts for a time.
func (a Admin) Invite(ctx context.Context, life time.Duration) (Invite, error) {
	code := codes.NewSecret()
	line := client.Line{User: "invite", Words: code.String()}.Format(a.accounts.Address, a.user.client)
	invite := Invite{store.InviteIDOf(string(code)), code.String(), line, a.accounts.Store.Now().Add(life).UTC()}
	var err error
	switch {
	case !a.accounts.Private:
		err = text.Errorf("this arcade is open to all and needs no invites: --allow makes it private")
	case life <= 0 || life > MaxInviteLife:
		err = text.Errorf("an invite lasts for up to %d days", int(MaxInviteLife/(24*time.Hour)))
	default:
		err = a.accounts.Store.IssueTicket(ctx, store.InviteTicket, string(code), a.user.ID(), invite.Expires)
	}
	return invite, a.log(ctx, "invite", string(invite.ID), err)
}

// Invites lists those that can still be redeemed.
func (a Admin) Invites(ctx context.Context) ([]store.UnusedInvite, error) {
	invites, err := a.accounts.Store.UnusedInvites(ctx)
	return invites, a.log(ctx, "invites", "", err)
}

// CancelInvite makes an unused invite void, by its id or its code.
func (a Admin) CancelInvite(ctx context.Context, invite string) error {
	id := store.InviteIDOf(string(codes.ParseSecret(invite)))
	if len(invite) == len(id) { // a code is longer
		id = store.InviteID(strings.ToLower(invite))
	}
	err := a.accounts.Store.CancelInvite(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		err = text.Errorf("no unused invite has that id or code: admin invites lists them")
	}
	return a.log(ctx, "cancel-invite", string(id), err)
}

// Invited lists the keys that have redeemed an invite.
func (a Admin) Invited(ctx context.Context) ([]store.InvitedKey, error) {
	keys, err := a.accounts.Store.InvitedKeys(ctx)
	return keys, a.log(ctx, "invited", "", err)
}

// Uninvite takes back the admission of a key, or of all invited keys of the account
// with a name, and ends their sessions.
func (a Admin) Uninvite(ctx context.Context, target string) error {
	keys, err := a.accounts.Store.InvitedKeys(ctx)
	keys = slices.DeleteFunc(keys, func(k store.InvitedKey) bool {
		return k.Fingerprint != ParseFingerprint(target) && (k.Name == "" || !SameName(k.Name, target))
	})
	if err == nil && len(keys) == 0 {
		err = text.Errorf("no invited key or player is called %.60q", target)
	}
	for i := 0; err == nil && i < len(keys); i++ {
		if err = a.accounts.Store.Uninvite(ctx, keys[i].Fingerprint); err == nil {
			err = a.accounts.broadcast(ctx, notice{Kind: kickNotice, Key: keys[i].Fingerprint, Why: SanctionError{Cause: Uninvited}})
		}
	}
	return a.log(ctx, "uninvite", target, err)
}

// ParseFingerprint reads a fingerprint with or without its prefix.
func ParseFingerprint(typed string) client.Fingerprint {
	if prefix, hash, found := strings.Cut(typed, ":"); found && strings.EqualFold(prefix, "SHA256") {
		typed = hash
	}
	return client.Fingerprint("SHA256:" + typed)
}
