package cluster

import (
	"context"
	"encoding/json"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

type noRooms struct{ Rooms }

func (noRooms) IDs() []room.ID { return nil }

// SQLite passes no hints on, so each notice is found by the next poll.
func TestNoSlowReadingHoldsUpTheNextNotice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const stall = 2 * time.Second
		shared := storetest.OpenSQLite(t)
		newNode := func() *Node { return New(Config{Store: shared, Presence: presence.New(), Shared: true}) }
		sender, receiver := newNode(), newNode()
		receiver.FollowRooms(noRooms{})
		receiver.Follow("slow", func(ctx context.Context) error {
			room.Sleep(ctx, stall)
			return nil
		})
		delivered := make(chan struct{}, 1)
		receiver.FollowNotices(func(ctx context.Context, _ []byte) {
			delivered <- struct{}{}
			room.Sleep(ctx, stall)
		})
		var running sync.WaitGroup
		running.Go(func() { receiver.Run(t.Context()) })
		t.Cleanup(running.Wait)

		for range 3 {
			stamp, posted := sender.NewStamp(), time.Now()
			expect.NoError(t, sender.Post(t.Context(), stamp, expect.Must(json.Marshal(stamp))))
			<-delivered
			if took := time.Since(posted); took > pollInterval {
				t.Errorf("a notice took %v", took)
			}
			time.Sleep(stall)
		}
	})
}
