package lobby

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// MaxInviteLife is the longest that an invite may stay valid.
const MaxInviteLife = 30 * 24 * time.Hour

// An Admin is a visitor whose key is among the admins'. Every action is logged.
type Admin struct {
	visitor *Visitor
	lobby   *Lobby
}

// Admin returns the visitor's powers, if there are any.
func (v *Visitor) Admin(ctx context.Context) (Admin, error) {
	a := Admin{v, v.lobby}
	if v.client.Role != client.Admin {
		v.lobby.observer.Refused("not_admin")
		return Admin{}, a.log(ctx, "any", "", errors.New("admin commands are refused: your key is not an admin's"))
	}
	return a, nil
}

// log records an action, and returns its error.
func (a Admin) log(ctx context.Context, action, target string, err error, details ...slog.Attr) error {
	result := "done"
	if err != nil {
		result = err.Error()
	}
	c := a.visitor.client
	a.lobby.logger.InfoContext(ctx, "admin action", "action", action, "target", plainText(target), "terms", slog.GroupValue(details...),
		"by", a.visitor.Name(), "key", c.Key, "address", c.Addr, "result", result)
	return err
}

// A Member is an account as admins see it.
type Member struct {
	store.Player

	Keys []store.Key
}

// Players lists accounts, the most recently seen first.
func (a Admin) Players(ctx context.Context, limit, offset int) ([]Member, error) {
	players, err := a.lobby.store.Players(ctx, limit, offset)
	members := make([]Member, len(players))
	for i := 0; err == nil && i < len(players); i++ {
		members[i].Player = players[i]
		members[i].Keys, err = a.lobby.store.Keys(ctx, players[i].ID)
	}
	return members, a.log(ctx, "players", "", err)
}

// Sessions lists the live sessions of all nodes, the oldest first.
func (a Admin) Sessions(ctx context.Context) ([]Session, error) {
	err := a.lobby.peers.readSessions(ctx)
	sessions := a.lobby.hall.all()
	slices.SortFunc(sessions, func(a, b Session) int { return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.ID, b.ID)) })
	return sessions, a.log(ctx, "sessions", "", err)
}

// sessionsOf returns the live sessions with a name or an id.
func (a Admin) sessionsOf(ctx context.Context, who string) ([]Session, error) {
	err := a.lobby.peers.readSessions(ctx)
	name := nameOf(who).Key
	return slices.DeleteFunc(a.lobby.hall.all(), func(s Session) bool {
		return nameOf(s.Name).Key != name && strconv.FormatInt(s.ID, 10) != who
	}), err
}

// notifySessions sends a notice to the sessions of a name or an id.
func (a Admin) notifySessions(ctx context.Context, who string, n notice) error {
	sessions, err := a.sessionsOf(ctx, who)
	if err == nil && len(sessions) == 0 {
		return fmt.Errorf("nobody called %.40q is connected", who)
	}
	for i := 0; err == nil && i < len(sessions); i++ {
		n.Session, n.Except = sessions[i].ID, a.visitor.session
		err = a.lobby.broadcast(ctx, n)
	}
	return err
}

// Kick ends the sessions of a name, or one session by its id.
func (a Admin) Kick(ctx context.Context, who, reason string) error {
	why := sanctionError("an admin has disconnected you", store.Sanction{Reason: plainText(reason)})
	return a.log(ctx, "kick", who, a.notifySessions(ctx, who, notice{Kind: kickNotice, Text: why.Error()}))
}

// Announce shows a line to everyone who is connected.
func (a Admin) Announce(ctx context.Context, text string) error {
	text, err := shortText(text)
	if err == nil {
		err = a.lobby.broadcast(ctx, notice{Kind: announceNotice, Text: text})
	}
	return a.log(ctx, "announce", text, err)
}

func (a Admin) player(ctx context.Context, name string) (store.Player, error) {
	player, err := a.lobby.store.PlayerByName(ctx, nameOf(name))
	if errors.Is(err, store.ErrNotFound) {
		return player, fmt.Errorf("no account is called %.40q", name)
	}
	return player, err
}

// Rename changes a player's name.
func (a Admin) Rename(ctx context.Context, name, to string) error {
	player, err := a.player(ctx, name)
	if err == nil {
		err = a.lobby.rename(ctx, player.ID, to)
	}
	return a.log(ctx, "rename", name+" to "+to, err)
}

// RemoveScore takes a game off the leaderboards.
func (a Admin) RemoveScore(ctx context.Context, id string) error {
	err := a.lobby.store.Unrank(ctx, score.GameID(parseSecretCode(id)))
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("no ranked game has the id %.40q", id)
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
	code := newSecretCode()
	invite := Invite{code.String(), a.lobby.sshLine(a.visitor.client, "", "invite@", code.String()), a.visitor.Now().Add(life).UTC()}
	var err error
	switch {
	case !a.lobby.private:
		err = errors.New("this arcade is open to all and needs no invites: --allow makes it private")
	case life <= 0 || life > MaxInviteLife:
		err = fmt.Errorf("an invite lasts for up to %d days", MaxInviteLife/(24*time.Hour))
	default:
		err = a.lobby.store.IssueTicket(ctx, store.InviteTicket, string(code), a.visitor.player().ID, invite.Expires)
	}
	return invite, a.log(ctx, "invite", "", err)
}

// Invited lists the keys that have redeemed an invite.
func (a Admin) Invited(ctx context.Context) ([]store.Key, error) {
	keys, err := a.lobby.store.InvitedKeys(ctx)
	return keys, a.log(ctx, "invited", "", err)
}

// Uninvite takes back an invite's admission of a key, and ends its sessions.
func (a Admin) Uninvite(ctx context.Context, key client.Fingerprint) error {
	err := a.lobby.store.Uninvite(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("the key %.60q was not invited", key)
	} else if err == nil {
		err = a.lobby.broadcast(ctx, notice{Kind: kickNotice, Key: key, Text: client.ErrRevoked.Error()})
	}
	return a.log(ctx, "uninvite", string(key), err)
}
