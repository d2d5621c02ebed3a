package cluster

import (
	"context"
	"sync"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// refreshers is how many batches of rooms are reread at once.
const refreshers = 4

// Rooms are the rooms that are loaded on this node. Their methods ignore others.
type Rooms interface {
	IDs() []room.ID
	// Behind reports whether a room lacks events up to a head, and its own head.
	Behind(head store.Head) (own store.Head, behind bool)
	TakeIn(id room.ID, events []room.Event) error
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
	if _, behind := n.rooms.Behind(head); behind {
		n.behind.put(head.Room, head.Seq)
	}
}

func (n *Node) refreshRooms(ctx context.Context) {
	for wait(ctx, n.behind.ready) {
		var heads []store.Head
		for id, seq := range n.behind.takeAll() {
			if own, behind := n.rooms.Behind(store.Head{Room: id, Seq: seq}); behind {
				heads = append(heads, own)
			}
		}
		if len(heads) == 0 {
			continue
		}
		logs, _ := n.Store.EventsAfter(ctx, heads)
		var rooms sync.WaitGroup // one that is busy must not hold up the others
		for id, events := range logs {
			rooms.Go(func() { _ = n.rooms.TakeIn(id, events) })
		}
		rooms.Wait()
	}
}

func (n *Node) settleDeserted(ctx context.Context) {
	for wait(ctx, n.deserted.ready) {
		for id := range n.deserted.takeAll() {
			_ = n.rooms.Settle(ctx, id) // whoever acts next in the room does the same
		}
	}
}
