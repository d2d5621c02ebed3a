package cluster

import (
	"context"
	"time"

	"example.com/arcade/internal/room"
)

// A Topic names something in the database that nodes read again when it changes.
type Topic string

const (
	sessionsTopic Topic = "sessions"
	noticesTopic  Topic = "notices"
)

// Resting ten times as long as a reading took keeps it cheap, however large the other
// nodes are. The rest has a bound, or a short stall of the database would become a long one.
const (
	restFactor = 10
	usualRest  = 3 * time.Second
	// noticeRest is short because a guest whose answer comes late loses their seat.
	noticeRest = 100 * time.Millisecond
)

// A reader reads one topic, on a goroutine of its own so that no other delays it.
type reader struct {
	read        func(context.Context) error
	longestRest time.Duration
	due         chan struct{}
}

func newReader(read func(context.Context) error, longestRest time.Duration) reader {
	return reader{read, longestRest, make(chan struct{}, 1)}
}

func (r reader) run(ctx context.Context) {
	for wait(ctx, r.due) {
		began := time.Now()
		_ = r.read(ctx)
		room.Sleep(ctx, min(restFactor*time.Since(began), r.longestRest))
	}
}

// Follow has read called whenever another node calls [Node.Changed] for the
// topic, and once a second besides. The calls for one topic never overlap.
func (n *Node) Follow(topic Topic, read func(context.Context) error) {
	n.readers[topic] = newReader(read, usualRest)
}

// Changed has the other nodes read a topic soon. It never waits.
func (n *Node) Changed(topic Topic) {
	if n.Shared {
		n.topics.put(topic, struct{}{})
	}
}
