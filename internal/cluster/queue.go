package cluster

import (
	"context"
	"sync"

	"example.com/arcade/internal/room"
)

// A queue is work that waits, with only the latest value for each key. Putting
// never blocks, and its size is bounded by the number of keys.
type queue[K comparable, V any] struct {
	ready chan struct{} // signalled while there is work

	mu    sync.Mutex
	items map[K]V
}

func newQueue[K comparable, V any](ready chan struct{}) *queue[K, V] {
	return &queue[K, V]{ready: ready, items: map[K]V{}}
}

func (q *queue[K, V]) put(key K, value V) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.items[key] = value
	room.Signal(q.ready)
}

func (q *queue[K, V]) takeAll() map[K]V {
	q.mu.Lock()
	defer q.mu.Unlock()
	items := q.items
	q.items = map[K]V{}
	return items
}

// wait waits for a signal, and reports false if ctx ended first.
func wait(ctx context.Context, signal <-chan struct{}) bool {
	select {
	case <-signal:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
