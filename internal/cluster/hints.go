package cluster

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

const (
	// hintInterval gathers hints into batches when there are many.
	hintInterval = 3 * time.Millisecond
	// hintsPerBatch keeps a batch within the 7,999 bytes that PostgreSQL passes on.
	hintsPerBatch = 60
)

// A hintBatch is the payload of one notification.
type hintBatch struct {
	From  store.NodeID `json:"from"`
	Hints []hint       `json:"hints"`
}

// A hint is a topic, a room's new head, or a member's cursor.
type hint struct {
	Topic  Topic         `json:"topic,omitempty"`
	Room   room.ID       `json:"room,omitempty"`
	Seq    int64         `json:"seq,omitempty"`
	Member room.MemberID `json:"member,omitempty"`
	Cursor room.Cursor   `json:"cursor,omitzero"`
}

func (n *Node) sendHints(ctx context.Context) {
	for wait(ctx, n.unsent) {
		var hints []hint
		for id, seq := range n.heads.takeAll() {
			hints = append(hints, hint{Room: id, Seq: seq})
		}
		for key, cursor := range n.cursors.takeAll() {
			hints = append(hints, hint{Room: key.room, Member: key.member, Cursor: cursor})
		}
		for topic := range n.topics.takeAll() {
			hints = append(hints, hint{Topic: topic})
		}
		for batch := range slices.Chunk(hints, hintsPerBatch) {
			payload, err := json.Marshal(hintBatch{n.id, batch})
			if err != nil || n.Store.Notify(ctx, string(payload)) != nil {
				break
			}
		}
		room.Sleep(ctx, hintInterval)
	}
}

func (n *Node) hear(payload string) {
	var batch hintBatch
	if json.Unmarshal([]byte(payload), &batch) != nil || batch.From == n.id {
		return
	}
	for _, h := range batch.Hints {
		switch {
		case h.Topic != "":
			if r, followed := n.readers[h.Topic]; followed {
				room.Signal(r.due)
			}
		case h.Member == 0:
			n.noteHead(store.Head{Room: h.Room, Seq: h.Seq})
		default:
			n.rooms.ShowCursor(h.Room, h.Member, h.Cursor)
		}
	}
}
