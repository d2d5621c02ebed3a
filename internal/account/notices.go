package account

import (
	"cmp"
	"context"
	"encoding/json"
	"net/netip"
	"slices"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

type noticeKind string

const (
	announceNotice noticeKind = "announce" // for everyone
	chatNotice     noticeKind = "chat"     // likewise
	kickNotice     noticeKind = "kick"
	reloadNotice   noticeKind = "reload" // the account has changed
	renameNotice   noticeKind = "rename" // for a guest
	probeNotice    noticeKind = "probe"
	probedNotice   noticeKind = "probed" // the reply to a probe
	inviteNotice   noticeKind = "invite"
	declineNotice  noticeKind = "decline" // for an invitation's sender
	newsNotice     noticeKind = "news"
)

// A notice does something to the sessions that it names, on every node. Nodes
// ignore the kinds and fields that they do not know.
type notice struct {
	cluster.Stamp

	Kind noticeKind `json:"kind"`
	// Text is an announcement, a guest's name, or the name of one who declines.
	Text       string        `json:"text,omitempty"`
	Why        SanctionError `json:"why,omitzero"`
	Invitation Invitation    `json:"invitation,omitzero"`

	ChatOff *store.Sanction `json:"chat_off,omitempty"`
	Probe   *probe          `json:"probe,omitempty"`
	// Rooms are folded anew wherever they are loaded, as their names or chat have changed.
	Rooms []room.ID `json:"rooms,omitempty"`

	Session presence.SessionID `json:"session,omitempty"`
	Player  store.PlayerID     `json:"player,omitempty"`
	Key     client.Fingerprint `json:"key,omitempty"`
	Range   netip.Prefix       `json:"range,omitzero"`
	Except  presence.SessionID `json:"except,omitempty"`
}

func (n notice) names(s presence.Session) bool {
	return s.ID != n.Except && !s.Since.After(n.At) && (n.Kind == announceNotice || n.Kind == chatNotice || s.ID == n.Session ||
		n.Player != 0 && s.Player == n.Player || n.Key != "" && (s.Key == n.Key || s.Pass == n.Key) ||
		n.Range.Contains(s.Addr.WithZone("")))
}

// broadcast carries a notice out here, and posts it for the other nodes.
func (a *Accounts) broadcast(ctx context.Context, n notice) error {
	// It follows a change that is stored, so the sender's leaving must not stop it.
	ctx = context.WithoutCancel(ctx)
	n.Stamp = a.Cluster.NewStamp()
	encoded, err := json.Marshal(n)
	if err != nil {
		return err
	}
	err = a.Cluster.Post(ctx, n.Stamp, encoded)
	a.carryOut(ctx, n)
	return err
}

// reload has the sessions of an account read it again. owner is the same account,
// unless the two have just merged. Its name is shown anew only where it still has a
// seat, or one who was removed could keep a room busy with folding.
func (a *Accounts) reload(ctx context.Context, player, owner store.PlayerID) error {
	seats, err := a.Store.OpenSeats(ctx, owner)
	seats = slices.DeleteFunc(seats, func(s store.OpenSeat) bool { return !s.HeldInShared })
	return cmp.Or(a.broadcast(ctx, notice{Kind: reloadNotice, Player: player, Rooms: roomsOf(seats)}), err)
}

func roomsOf(seats []store.OpenSeat) (ids []room.ID) {
	for _, seat := range seats {
		ids = append(ids, seat.Room)
	}
	return ids
}

func (a *Accounts) receive(ctx context.Context, encoded []byte) {
	if n := (notice{}); json.Unmarshal(encoded, &n) == nil {
		a.carryOut(ctx, n)
	}
}

func (a *Accounts) carryOut(ctx context.Context, n notice) {
	switch n.Kind {
	case probeNotice:
		go a.answerProbe(ctx, *n.Probe) // other notices must not wait for it
	case probedNotice:
		a.takeReply(*n.Probe)
	default:
	}
	for _, id := range n.Rooms {
		if err := a.Rooms.Reload(ctx, id); err != nil {
			a.Logger.WarnContext(ctx, "cannot reload a room", "room", id, "error", err)
		}
	}
	for _, s := range a.Presence.Where(n.names) {
		if u := a.user(s.ID); u != nil {
			u.obey(ctx, n)
		}
	}
}

func (u *User) obey(ctx context.Context, n notice) {
	switch n.Kind {
	case kickNotice:
		if !n.Range.IsValid() || u.client.Role != client.Admin {
			u.end(n.Why)
		}
	case reloadNotice:
		// A session that goes on as an account that is gone would lose its games.
		if err := u.reload(ctx); err != nil {
			u.end(SanctionError{Cause: Changed})
		}
	case announceNotice:
		u.update(func() { u.announcement = Announcement{n.Text, n.At} })
	case chatNotice:
		u.update(func() { u.chatOff = n.ChatOff })
	case probeNotice, probedNotice:
	case inviteNotice:
		u.accounts.Rooms.Catalog.Resolve(&n.Invitation.Title)
		u.update(func() { u.invitation = n.Invitation })
	case declineNotice:
		u.update(func() { u.declined = Declined{n.Text, n.At} })
	case newsNotice:
		u.update(func() { u.newsAt = n.At })
	case renameNotice:
		if u.Guest() {
			u.nameGuest(ctx, n.Text, nil)
		}
	}
}

// TellNews has a player's sessions, on any node, look at their news.
func (a *Accounts) TellNews(ctx context.Context, player store.PlayerID) error {
	return a.broadcast(ctx, notice{Kind: newsNotice, Player: player})
}

// NewsAt returns when the session was last told to look at its news, or zero.
func (u *User) NewsAt() time.Time {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.newsAt
}
