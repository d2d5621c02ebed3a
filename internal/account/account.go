// Package account is who players are and what they may do: guests, names, keys
// and passes, bans and mutes, and the admins who decide on those.
package account

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// Config is what the accounts need.
type Config struct {
	Store      *store.Store
	Presence   *presence.Directory
	Cluster    *cluster.Node
	Rooms      *live.Rooms
	Referee    *referee.Referee
	WrongCodes *codes.WrongCodes
	// Pool is for hashing passes.
	Pool   *pool.Pool
	Logger *slog.Logger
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
	allowances allowances

	// probes has a channel for the replies to each [probe] of this node, by its id.
	probes sync.Map

	mu     sync.Mutex
	users  map[presence.SessionID]*User
	guests map[string]presence.SessionID // by what their names resemble
}

// New returns a node's accounts.
func New(config Config) *Accounts {
	a := &Accounts{Config: config, allowances: newAllowances(), users: map[presence.SessionID]*User{}, guests: map[string]presence.SessionID{}}
	a.Cluster.FollowNotices(a.receive)
	return a
}

// SignIn admits a client, making an account for a new key. The session must run
// under the returned context, which ends with a cause if the user is thrown out,
// and must call [User.SignOut]. wake is signalled when the user's state changes.
func (a *Accounts) SignIn(ctx context.Context, c *client.Client, pace client.Pace, wake chan<- struct{}) (context.Context, *User, error) {
	ctx = client.WithPace(ctx, pace)
	if err := pace.Work(ctx, 0); err != nil { // what the address's earlier commands have cost
		return nil, nil, err
	}
	if err := a.checkBans(ctx, c, c.Key); err != nil {
		return nil, nil, err
	}
	u := &User{
		accounts: a, client: c, session: presence.SessionID(rand.Int64N(1<<53) + 1), // it fits in a JSON number
		pace: pace, invitations: rate.NewLimiter(rate.Every(invitationInterval), invitationBurst),
	}
	if err := u.identify(ctx); err != nil {
		return nil, nil, err
	}
	ctx, u.end = context.WithCancelCause(ctx)
	u.wake = wake
	a.mu.Lock()
	a.users[u.session] = u
	a.mu.Unlock()
	session := u.arrival()
	session.Since = a.Store.Now()
	u.describe(&session)
	c.Identify(int64(u.session), u.loggedName())
	a.Presence.Put(session)
	return ctx, u, nil
}

// SignOut ends the user's session.
func (u *User) SignOut() {
	a := u.accounts
	a.Presence.Remove(u.session)
	a.mu.Lock()
	delete(a.users, u.session)
	a.mu.Unlock()
	u.release(u.Name())
	u.releasePick()
	u.end(nil)
}

func (a *Accounts) checkBans(ctx context.Context, c *client.Client, key client.Fingerprint) error {
	if c.Role == client.Admin {
		return nil // so that a range ban cannot lock out the one who could lift it
	}
	sanctions, err := a.Store.Bans(ctx, key)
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

// identify finds out who has come. A pass as the user name goes before a key,
// which clients offer unasked, but a wrong one does not shut out a known key.
func (u *User) identify(ctx context.Context) error {
	a, c := u.accounts, u.client
	subjects := guestSubjects(u.arrival())
	subjects.Key = c.Key
	sanctions, err := a.Store.Restrictions(ctx, subjects)
	if err != nil {
		return err
	}
	u.chatOff = firstOf(sanctions, store.ChatOff)
	if pass := codes.ParsePass(c.User); pass.Plausible() {
		return u.identifyByPass(ctx, pass)
	}
	name := nameFromLogin(c.User)
	if lock := firstOf(sanctions, store.NameLock); lock != nil {
		name = PlainName(lock.Label)
	}
	if c.Key == "" {
		u.unconfirmed = true
		u.nameGuest(ctx, name, nil)
	} else if u.player, err = a.lookUp(ctx, c.Key); errors.Is(err, store.ErrNotFound) {
		if !a.allowances.accounts.Take(c.Addr, 1) {
			return errManyAccounts
		}
		u.player, err = a.Store.Register(ctx, c.Key, firstNames(name))
	}
	return err
}

func (u *User) identifyByPass(ctx context.Context, words codes.Pass) error {
	player, pass, err := u.accounts.byPass(ctx, u.client, words)
	if !errors.Is(err, ErrWrongPass) || u.client.Key == "" {
		u.player, u.pass = player, pass
		return err
	}
	u.player, err = u.accounts.lookUp(ctx, u.client.Key)
	if errors.Is(err, store.ErrNotFound) {
		return ErrWrongPass // a new account would only hide the slip
	}
	return err
}

// PassIgnored reports whether the user gave a wrong pass, and got in by their key.
func (u *User) PassIgnored() bool {
	return u.client.Key != "" && u.credential() == u.client.Key && codes.ParsePass(u.client.User).Plausible()
}

// lookUp finds the account of a key or pass, and notes that it was used.
func (a *Accounts) lookUp(ctx context.Context, key client.Fingerprint) (store.Player, error) {
	player, err := a.Store.PlayerByKey(ctx, key)
	// The first release did not store what a name outside Latin resembles.
	if name := nameOf(player.Name); err == nil && (name.Resembles != name.Key || a.Store.Now().Sub(player.Seen) > 24*time.Hour) {
		_ = a.Store.Touch(ctx, player.ID, name) // a full disk is no reason to keep a player out
	}
	return player, err
}

// PreferencesOf returns the settings of a key's account without signing in, or the
// defaults if they cannot be read.
func (a *Accounts) PreferencesOf(ctx context.Context, key client.Fingerprint) Preferences {
	if key == "" {
		return Preferences{}
	}
	player, _ := a.Store.PlayerByKey(ctx, key)
	return player.Preferences
}

// user returns the user of a session on this node, or nil.
func (a *Accounts) user(id presence.SessionID) *User {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.users[id]
}

// sessionsCalled returns the sessions of a name, on any node.
func (a *Accounts) sessionsCalled(name string) []presence.Session {
	key := nameOf(name).Key
	return a.Presence.Where(func(s presence.Session) bool { return fold(s.Name) == key })
}

// Redeem admits the key of an invitee, who has not signed in and cannot. It
// returns the ssh line to play with.
func (a *Accounts) Redeem(ctx context.Context, c *client.Client, code string) (line string, err error) {
	if err := a.checkBans(ctx, c, c.Key); err != nil {
		return "", err
	}
	err = a.WrongCodes.TrySecret(ctx, c.Addr, text.Errorf("that invite is wrong, used or expired: ask an admin for a new one"), func() error {
		return a.Store.Redeem(ctx, string(codes.ParseSecret(code)), c.Key)
	})
	if err == nil {
		a.Logger.InfoContext(ctx, "invite redeemed", "key", c.Key, "address", c.Addr)
	}
	return client.Line{}.Format(a.Address, c), err
}
