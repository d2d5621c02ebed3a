package lobby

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
	// hintsPerBatch keeps a batch within [store.MaxNotification].
	hintsPerBatch = 60
)

// A hintBatch is the payload of one notification. Nodes ignore what they do not
// know, so that versions can be mixed during an upgrade.
type hintBatch struct {
	From  store.NodeID `json:"from"`
	Hints []hint       `json:"hints"`
}

// A hint is a topic, a room's new head, or a member's cursor.
type hint struct {
	Topic  topic         `json:"topic,omitempty"`
	Room   room.ID       `json:"room,omitempty"`
	Seq    int64         `json:"seq,omitempty"`
	Member room.MemberID `json:"member,omitempty"`
	Cursor room.Cursor   `json:"cursor,omitzero"`
}

func (p *peers) tellHead(head store.Head) {
	if p != nil {
		p.heads.put(head.Room, head.Seq)
	}
}

func (p *peers) tellCursor(id room.ID, member room.MemberID, cursor room.Cursor) {
	if p != nil {
		p.cursors.put(cursorKey{id, member}, cursor)
	}
}

func (p *peers) sendHints(ctx context.Context) {
	for wait(ctx, p.unsent) {
		var hints []hint
		for id, seq := range p.heads.takeAll() {
			hints = append(hints, hint{Room: id, Seq: seq})
		}
		for key, cursor := range p.cursors.takeAll() {
			hints = append(hints, hint{Room: key.room, Member: key.member, Cursor: cursor})
		}
		for topic := range p.topics.takeAll() {
			hints = append(hints, hint{Topic: topic})
		}
		for batch := range slices.Chunk(hints, hintsPerBatch) {
			payload, err := json.Marshal(hintBatch{p.node, batch})
			if err != nil || p.store.Notify(ctx, string(payload)) != nil {
				break
			}
		}
		pause(ctx, hintInterval)
	}
}

func (p *peers) hear(payload string) {
	var batch hintBatch
	if json.Unmarshal([]byte(payload), &batch) != nil || batch.From == p.node {
		return
	}
	for _, h := range batch.Hints {
		switch {
		case h.Topic == sessionsTopic || h.Topic == noticesTopic:
			p.news.put(h.Topic, struct{}{})
		case h.Member == 0:
			p.noteHead(store.Head{Room: h.Room, Seq: h.Seq})
		default:
			if r := p.lobby.rooms.peek(h.Room); r != nil {
				r.Point(h.Member, h.Cursor)
				r.pointed.trigger()
			}
		}
	}
}
