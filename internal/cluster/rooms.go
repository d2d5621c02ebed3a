package cluster

import (
	"context"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// refreshers is how many rooms are reread at once.
const refreshers = 4

// Rooms are the rooms that are loaded on this node. Their methods ignore others.
type Rooms interface {
	IDs() []room.ID
	// Behind reports whether a room lacks events up to a head.
	Behind(head store.Head) bool
	Refresh(ctx context.Context, id room.ID) error
	// ShowCursor takes in the cursor of a player on another node.
	ShowCursor(id room.ID, member room.MemberID, cursor room.Cursor)
	// Settle is called for a room that had a player on a node that died.
	Settle(ctx context.Context, id room.ID) error
}

// FollowRooms keeps rooms in step with what other nodes do in them.
func (n *Node) FollowRooms(rooms Rooms) { n.rooms = rooms }

// TellHead tells the other nodes that a room's log has grown.
func (n *Node) TellHead(head store.Head) {
	if n.Shared {
		n.heads.put(head.Room, head.Seq)
	}
}

// TellCursor tells the other nodes where a player points.
func (n *Node) TellCursor(id room.ID, member room.MemberID, cursor room.Cursor) {
	if n.Shared {
		n.cursors.put(cursorKey{id, member}, cursor)
	}
}

type cursorKey struct {
	room   room.ID
	member room.MemberID
}

func (n *Node) noteHead(head store.Head) {
	if n.rooms.Behind(head) {
		n.behind.put(head.Room, head.Seq)
	}
}

func (n *Node) refreshRooms(ctx context.Context) {
	for wait(ctx, n.behind.ready) {
		if id, seq := n.behind.takeOne(); n.rooms.Behind(store.Head{Room: id, Seq: seq}) {
			_ = n.rooms.Refresh(ctx, id)
		}
	}
}

func (n *Node) settleDeserted(ctx context.Context) {
	for wait(ctx, n.deserted.ready) {
		id, _ := n.deserted.takeOne()
		_ = n.rooms.Settle(ctx, id) // whoever acts next in the room does the same
	}
}
