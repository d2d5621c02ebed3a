package account

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// An Admin is a user whose key is among the admins'. Every action is logged.
type Admin struct {
	user     *User
	accounts *Accounts
}

// Admin returns the user's powers, if there are any. A pass never has any.
func (u *User) Admin(ctx context.Context) (Admin, error) {
	a := Admin{u, u.accounts}
	if !u.IsAdmin() {
		u.accounts.Refused("not_admin")
		return Admin{}, a.log(ctx, "any", "", ErrNotAdmin)
	}
	return a, nil
}

// IsAdmin reports whether [User.Admin] would succeed.
func (u *User) IsAdmin() bool { return u.client.Role == client.Admin && u.credential() == u.client.Key }

// log records an action, and returns its error.
func (a Admin) log(ctx context.Context, action, target string, err error, details ...slog.Attr) error {
	result := "done"
	if err != nil {
		result = err.Error()
	}
	c := a.user.client
	a.accounts.Logger.InfoContext(ctx, "admin action", "action", action, "target", text.Clean(target), "terms", slog.GroupValue(details...),
		"by", a.user.loggedName(), "key", c.Key, "address", c.Addr, "result", result)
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
		if roster := players[i].Roster; roster != "" {
			members[i].Name = string(roster) + "/" + players[i].Name
		}
		members[i].Keys, err = a.accounts.Store.Keys(ctx, players[i].ID)
	}
	return members, a.log(ctx, "players", "", err)
}

// Sessions lists the live sessions of all nodes, the oldest first.
func (a Admin) Sessions(ctx context.Context) ([]presence.Session, error) {
	err := a.accounts.Cluster.ReadSessions(ctx)
	return a.sessions(), a.log(ctx, "sessions", "", err)
}

func (a Admin) sessions() []presence.Session {
	sessions := a.accounts.Presence.Where(func(presence.Session) bool { return true })
	slices.SortFunc(sessions, func(a, b presence.Session) int { return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.ID, b.ID)) })
	return sessions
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

// Kick ends the sessions of a name, or one session by its id.
func (a Admin) Kick(ctx context.Context, who, reason string) error {
	kick := notice{Kind: kickNotice, Except: a.user.session, Why: SanctionError{Cause: Kicked, Reason: text.Clean(reason)}}
	sessions, err := a.sessionsOf(ctx, who)
	if err == nil && len(sessions) == 0 {
		err = notConnected(who)
	}
	for i := 0; err == nil && i < len(sessions); i++ {
		kick.Session = sessions[i].ID
		err = a.accounts.broadcast(ctx, kick)
	}
	return a.log(ctx, "kick", who, err)
}

// Announce shows a line to everyone who is connected.
func (a Admin) Announce(ctx context.Context, typed string) error {
	typed, err := text.CleanMessage(typed)
	if err == nil {
		err = a.accounts.broadcast(ctx, notice{Kind: announceNotice, Text: typed})
	}
	return a.log(ctx, "announce", typed, err)
}

// player finds an account by its name, which on a roster is CODE/NAME, or by the
// fingerprint of one of its keys.
func (a Admin) player(ctx context.Context, name string) (store.Player, error) {
	player, err := a.accounts.Store.PlayerByName(ctx, nameOf(name))
	if group, listed, onRoster := strings.Cut(name, "/"); onRoster {
		player, err = a.accounts.Store.PlayerOnRoster(ctx, codes.ParseRoom(group), store.RosterName(listed))
	}
	if errors.Is(err, store.ErrNotFound) {
		player, err = a.accounts.Store.PlayerByKey(ctx, ParseFingerprint(name))
	}
	if errors.Is(err, store.ErrNotFound) {
		return player, noAccount(name)
	}
	return player, err
}

// RemoveScore takes a game off the leaderboards.
func (a Admin) RemoveScore(ctx context.Context, id string) error {
	err := a.accounts.Store.Unrank(ctx, score.GameID(codes.ParseSecret(id)))
	if errors.Is(err, store.ErrNotFound) {
		err = text.Errorf("no ranked game has the id %.40q", id)
	}
	return a.log(ctx, "remove-score", id, err)
}

// Export returns an account, for the rest of its data to be read.
func (a Admin) Export(ctx context.Context, name string) (player store.Player, details Details, err error) {
	if player, err = a.player(ctx, name); err == nil {
		details, err = a.accounts.details(ctx, player, "")
	}
	return player, details, a.log(ctx, "export", name, err)
}

// DeleteAccount deletes an account as its player could. Its bans stay.
func (a Admin) DeleteAccount(ctx context.Context, name string) error {
	player, err := a.player(ctx, name)
	if err == nil {
		err = a.accounts.deletePlayer(ctx, player.ID, a.user.session)
	}
	return a.log(ctx, "delete-account", name, err)
}
