package lobby

import (
	"context"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

type noticeKind string

const (
	announceNotice noticeKind = "announce" // for everyone
	kickNotice     noticeKind = "kick"     // the text is the reason
	reloadNotice   noticeKind = "reload"   // the account has changed
	muteNotice     noticeKind = "mute"     // for a guest's session
	unmuteNotice   noticeKind = "unmute"
)

// A notice does something to the sessions that it names, on every node.
type notice struct {
	ID   int64      `json:"id"`
	At   time.Time  `json:"at"`
	Kind noticeKind `json:"kind"`
	Text string     `json:"text,omitempty"`

	Session int64              `json:"session,omitempty"`
	Player  store.PlayerID     `json:"player,omitempty"`
	Key     client.Fingerprint `json:"key,omitempty"`
	Range   netip.Prefix       `json:"range,omitzero"`
	Except  int64              `json:"except,omitempty"` // a session
}

func (n notice) names(s Session) bool {
	return s.ID != n.Except && !s.Since.After(n.At) && (n.Kind == announceNotice || s.ID == n.Session ||
		n.Player != 0 && s.Player == n.Player || n.Key != "" && s.Key == n.Key || n.Range.Contains(s.Addr.WithZone("")))
}

// broadcast carries a notice out here, and posts it for the other nodes.
func (l *Lobby) broadcast(ctx context.Context, n notice) error {
	n.ID, n.At = randomID(), l.store.Now()
	// Posting comes first, since the notice may end the session that ctx is of.
	err := l.peers.post(ctx, n)
	l.carryOut(ctx, n)
	return err
}

func (l *Lobby) carryOut(ctx context.Context, n notice) {
	for _, v := range l.visitorsWhere(n.names) {
		switch n.Kind {
		case kickNotice:
			if !n.Range.IsValid() || v.client.Role != client.Admin {
				v.end(errors.New(n.Text))
			}
		case reloadNotice:
			// A session that goes on as an account that is gone would lose its games.
			if err := v.reload(ctx); err != nil {
				v.end(errors.New("your account has changed: connect again"))
			}
		case announceNotice:
			v.mu.Lock()
			v.announcement = Announcement{n.Text, n.At}
			v.mu.Unlock()
			room.Signal(v.wake)
		case muteNotice, unmuteNotice:
			v.mu.Lock()
			v.muted = n.Kind == muteNotice
			v.mu.Unlock()
		}
	}
}

// visitorsWhere returns this node's visitors whose presence matches.
func (l *Lobby) visitorsWhere(matches func(Session) bool) []*Visitor {
	l.mu.Lock()
	visitors := slices.Collect(maps.Keys(l.visitors))
	l.mu.Unlock()
	return slices.DeleteFunc(visitors, func(v *Visitor) bool {
		session := l.hall.session(v.session)
		return session.ID == 0 || !matches(session)
	})
}
