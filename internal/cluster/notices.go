package cluster

import (
	"context"
	"encoding/json"
	"maps"
	"time"
)

// noticeLife is how long a node has to find a notice.
const noticeLife = 2 * time.Minute

// A Stamp tells notices apart. Each notice embeds one.
type Stamp struct {
	ID int64     `json:"id"`
	At time.Time `json:"at"`
}

// NewStamp returns the stamp for a notice that is made now.
func (n *Node) NewStamp() Stamp { return Stamp{randomID(), n.Store.Now()} }

// FollowNotices has each notice of another node delivered once, in order.
func (n *Node) FollowNotices(deliver func(ctx context.Context, notice []byte)) { n.onNotice = deliver }

// Post leaves a notice for the other nodes: a JSON object that holds the stamp.
func (n *Node) Post(ctx context.Context, stamp Stamp, notice json.RawMessage) error {
	if !n.Shared {
		return nil
	}
	n.isNew(stamp)
	defer n.Changed(noticesTopic)
	return n.Store.PostNotice(ctx, stamp.ID, notice, stamp.At.Add(noticeLife))
}

func (n *Node) readNotices(ctx context.Context) error {
	notices, err := n.Store.Notices(ctx)
	for _, notice := range notices {
		if stamp := (Stamp{}); json.Unmarshal([]byte(notice), &stamp) == nil && n.isNew(stamp) {
			n.onNotice(ctx, []byte(notice))
		}
	}
	return err
}

// isNew reports true the first time that it gets a stamp.
func (n *Node) isNew(stamp Stamp) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	if _, seen := n.seen[stamp.ID]; seen {
		return false
	}
	maps.DeleteFunc(n.seen, func(_ int64, at time.Time) bool { return stamp.At.Sub(at) > 2*noticeLife })
	n.seen[stamp.ID] = stamp.At
	return true
}
