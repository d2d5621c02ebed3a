// Package account is who players are and what they may do: names, keys, bans and
// mutes, and the admins who decide on those.
package account

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/limit"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
)

// Config is what the accounts need.
type Config struct {
	Store      *store.Store
	Presence   *presence.Directory
	Cluster    *cluster.Node
	Rooms      *live.Rooms
	WrongCodes *limit.WrongCodes
	Logger     *slog.Logger
	// Refused counts a refusal by its reason.
	Refused func(reason string)
	// Private is set if only members get in, so that invites have a use.
	Private bool
	// Address is the public one for ssh lines, if any. Node names this node.
	Address, Node string
}

// Accounts signs this node's sessions in, and passes notices on to them.
type Accounts struct {
	Config

	mu    sync.Mutex
	users map[presence.SessionID]*User
}

// New returns a node's accounts.
func New(config Config) *Accounts {
	a := &Accounts{Config: config, users: map[presence.SessionID]*User{}}
	a.Cluster.FollowNotices(a.receive)
	return a
}

// SignIn admits a client, making an account for a new key. The session must run
// under the returned context, which ends with a cause if the user is thrown out,
// and must call [User.SignOut]. wake is signalled when the user's state changes.
func (a *Accounts) SignIn(ctx context.Context, c *client.Client, pace limit.Pace, wake chan<- struct{}) (context.Context, *User, error) {
	if err := a.checkBans(ctx, c); err != nil {
		return nil, nil, err
	}
	player, err := a.identify(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	// The id fits in a JSON number.
	u := &User{accounts: a, client: c, session: presence.SessionID(rand.Int64N(1<<53) + 1), pace: pace, wake: wake, player: player}
	ctx, u.end = context.WithCancelCause(ctx)
	a.mu.Lock()
	a.users[u.session] = u
	a.mu.Unlock()
	a.Presence.Put(presence.Session{
		ID: u.session, Player: player.ID, Name: player.Name, Key: c.Key, Addr: c.Addr, Since: a.Store.Now(), Node: a.Node,
	})
	return ctx, u, nil
}

// SignOut ends the user's session.
func (u *User) SignOut() {
	a := u.accounts
	a.Presence.Remove(u.session)
	a.mu.Lock()
	delete(a.users, u.session)
	a.mu.Unlock()
	u.end(nil)
}

func (a *Accounts) checkBans(ctx context.Context, c *client.Client) error {
	if c.Role == client.Admin {
		return nil // so that a range ban cannot lock out the one who could lift it
	}
	sanctions, err := a.Store.SanctionsFor(ctx, c.Key)
	if err != nil {
		return err
	}
	for _, s := range sanctions {
		banned, _ := netip.ParsePrefix(s.Subject)
		if s.Kind == store.Ban || s.Kind == store.RangeBan && banned.Contains(c.Addr.WithZone("")) {
			a.Refused("banned")
			return SanctionError{Banned, s.Until, s.Reason}
		}
	}
	return nil
}

func (a *Accounts) identify(ctx context.Context, c *client.Client) (store.Player, error) {
	if c.Key == "" {
		return store.Player{Name: guestName()}, nil
	}
	player, err := a.Store.PlayerByKey(ctx, c.Key)
	if errors.Is(err, store.ErrNotFound) {
		return a.Store.Register(ctx, c.Key, firstNames(c.User))
	}
	if err == nil && a.Store.Now().Sub(player.Seen) > 24*time.Hour {
		_ = a.Store.Touch(ctx, player.ID) // a full disk is no reason to keep a player out
	}
	return player, err
}

// Redeem admits the key of an invitee, who has not signed in and cannot. It
// returns the ssh line to play with.
func (a *Accounts) Redeem(ctx context.Context, c *client.Client, code string) (line string, err error) {
	if err := a.checkBans(ctx, c); err != nil {
		return "", err
	}
	err = a.WrongCodes.Try(c.Addr, ErrWrongInvite, func() error {
		return a.Store.Redeem(ctx, string(codes.ParseSecret(code)), c.Key)
	})
	if err == nil {
		a.Logger.InfoContext(ctx, "invite redeemed", "key", c.Key, "address", c.Addr)
	}
	return client.Line{}.Format(a.Address, c), err
}
