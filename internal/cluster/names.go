package cluster

import (
	"context"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
)

// ClaimName keeps other nodes from giving out a guest's name for as long as the
// session lasts. See [store.Store.ClaimName].
func (n *Node) ClaimName(ctx context.Context, key string, session presence.SessionID, takeOver bool) error {
	if !n.Shared {
		return nil
	}
	return n.Store.ClaimName(ctx, store.NameClaim{Key: key, Node: n.id, Session: int64(session)}, takeOver)
}

// ReleaseName frees a name at once, and not only when its claim has lapsed.
func (n *Node) ReleaseName(ctx context.Context, key string, session presence.SessionID) error {
	if !n.Shared {
		return nil
	}
	return n.Store.ReleaseName(ctx, store.NameClaim{Key: key, Node: n.id, Session: int64(session)})
}
