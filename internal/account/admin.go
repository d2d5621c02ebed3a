package account

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/plain"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// MaxInviteLife is the longest that an invite may stay valid.
const MaxInviteLife = 30 * 24 * time.Hour

// An Admin is a user whose key is among the admins'. Every action is logged.
type Admin struct {
	user     *User
	accounts *Accounts
}

// Admin returns the user's powers, if there are any. A pass never has any.
func (u *User) Admin(ctx context.Context) (Admin, error) {
	a := Admin{u, u.accounts}
	if u.client.Role != client.Admin || u.credential() != u.client.Key {
		u.accounts.Refused("not_admin")
		return Admin{}, a.log(ctx, "any", "", ErrNotAdmin)
	}
	return a, nil
}

// log records an action, and returns its error.
func (a Admin) log(ctx context.Context, action, target string, err error, details ...slog.Attr) error {
	result := "done"
	if err != nil {
		result = err.Error()
	}
	c := a.user.client
	a.accounts.Logger.InfoContext(ctx, "admin action", "action", action, "target", plain.Line(target), "terms", slog.GroupValue(details...),
		"by", a.user.Name(), "key", c.Key, "address", c.Addr, "result", result)
	return err
}

// A Member is an account as admins see it.
type Member struct {
	store.Player

	Keys []store.Key
}

// Players lists accounts, the most recently seen first.
func (a Admin) Players(ctx context.Context, limit, offset int) ([]Member, error) {
	players, err := a.accounts.Store.Players(ctx, limit, offset)
	members := make([]Member, len(players))
	for i := 0; err == nil && i < len(players); i++ {
		members[i].Player = players[i]
		members[i].Keys, err = a.accounts.Store.Keys(ctx, players[i].ID)
	}
	return members, a.log(ctx, "players", "", err)
}

// Sessions lists the live sessions of all nodes, the oldest first.
func (a Admin) Sessions(ctx context.Context) ([]presence.Session, error) {
	err := a.accounts.Cluster.ReadSessions(ctx)
	sessions := a.accounts.Presence.Where(func(presence.Session) bool { return true })
	slices.SortFunc(sessions, func(a, b presence.Session) int { return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.ID, b.ID)) })
	return sessions, a.log(ctx, "sessions", "", err)
}

// sessionsOf returns the live sessions with a name or an id.
func (a Admin) sessionsOf(ctx context.Context, who string) ([]presence.Session, error) {
	err := a.accounts.Cluster.ReadSessions(ctx)
	id, _ := strconv.ParseInt(who, 10, 64)
	if session := a.accounts.Presence.Session(presence.SessionID(id)); session.ID != 0 {
		return []presence.Session{session}, err
	}
	return a.accounts.sessionsCalled(who), err
}

// notifySessions sends a notice to the sessions of a name or an id.
func (a Admin) notifySessions(ctx context.Context, who string, n notice) error {
	sessions, err := a.sessionsOf(ctx, who)
	if err == nil && len(sessions) == 0 {
		return TargetError{NotConnected, who}
	}
	for i := 0; err == nil && i < len(sessions); i++ {
		n.Session, n.Except = sessions[i].ID, a.user.session
		err = a.accounts.broadcast(ctx, n)
	}
	return err
}

// Kick ends the sessions of a name, or one session by its id.
func (a Admin) Kick(ctx context.Context, who, reason string) error {
	why := SanctionError{Cause: Kicked, Reason: plain.Line(reason)}
	return a.log(ctx, "kick", who, a.notifySessions(ctx, who, notice{Kind: kickNotice, Why: why}))
}

// Announce shows a line to everyone who is connected.
func (a Admin) Announce(ctx context.Context, text string) error {
	text, err := plain.Message(text)
	if err == nil {
		err = a.accounts.broadcast(ctx, notice{Kind: announceNotice, Text: text})
	}
	return a.log(ctx, "announce", text, err)
}

func (a Admin) player(ctx context.Context, name string) (store.Player, error) {
	player, err := a.accounts.Store.PlayerByName(ctx, nameOf(name))
	if errors.Is(err, store.ErrNotFound) {
		return player, TargetError{NoAccount, name}
	}
	return player, err
}

// Rename changes a player's name.
func (a Admin) Rename(ctx context.Context, name, to string) error {
	player, err := a.player(ctx, name)
	if err == nil {
		err = a.accounts.rename(ctx, player.ID, to)
	}
	return a.log(ctx, "rename", name+" to "+to, err)
}

// RemoveScore takes a game off the leaderboards.
func (a Admin) RemoveScore(ctx context.Context, id string) error {
	err := a.accounts.Store.Unrank(ctx, score.GameID(codes.ParseSecret(id)))
	if errors.Is(err, store.ErrNotFound) {
		err = TargetError{NoRankedGame, id}
	}
	return a.log(ctx, "remove-score", id, err)
}

// An Invite admits one new key to a private arcade.
type Invite struct {
	Code    string
	Line    string // the ssh command that redeems it
	Expires time.Time
}

// Invite makes an invite that lasts for a time.
func (a Admin) Invite(ctx context.Context, life time.Duration) (Invite, error) {
	code := codes.NewSecret()
	line := client.Line{User: "invite", Words: code.String()}.Format(a.accounts.Address, a.user.client)
	invite := Invite{code.String(), line, a.accounts.Store.Now().Add(life).UTC()}
	var err error
	switch {
	case !a.accounts.Private:
		err = ErrOpenArcade
	case life <= 0 || life > MaxInviteLife:
		err = ErrInviteLife
	default:
		err = a.accounts.Store.IssueTicket(ctx, store.InviteTicket, string(code), a.user.ID(), invite.Expires)
	}
	return invite, a.log(ctx, "invite", "", err)
}

// Invited lists the keys that have redeemed an invite.
func (a Admin) Invited(ctx context.Context) ([]store.Key, error) {
	keys, err := a.accounts.Store.InvitedKeys(ctx)
	return keys, a.log(ctx, "invited", "", err)
}

// Uninvite takes back an invite's admission of a key, and ends its sessions.
func (a Admin) Uninvite(ctx context.Context, key client.Fingerprint) error {
	err := a.accounts.Store.Uninvite(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		err = TargetError{NotInvited, string(key)}
	} else if err == nil {
		err = a.accounts.broadcast(ctx, notice{Kind: kickNotice, Key: key, Why: SanctionError{Cause: Uninvited}})
	}
	return a.log(ctx, "uninvite", string(key), err)
}
