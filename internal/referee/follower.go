package referee

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/room"
)

const matchesTopic cluster.Topic = "matches"

// A Follower learns when a match has changed, on any node.
type Follower struct {
	id     match.ID
	wake   chan<- struct{}
	latest atomic.Int64
}

// Follow signals wake whenever a match changes, until [Matchmaker.Unfollow]. What is
// read of the match after this call is never behind for long.
func (m *Matchmaker) Follow(id match.ID, wake chan<- struct{}) *Follower {
	f := &Follower{id: id, wake: wake}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.followers[f] = struct{}{}
	return f
}

// Unfollow undoes [Matchmaker.Follow].
func (m *Matchmaker) Unfollow(f *Follower) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.followers, f)
}

// calledOff stands for the version of a match that no longer exists.
const calledOff = 1 << 62

// Behind reports whether the match has changed since it had a version.
func (f *Follower) Behind(version int64) bool { return f.latest.Load() > version }

// Run passes on this node's changes to matches until ctx ends.
func (m *Matchmaker) Run(ctx context.Context) {
	for {
		select {
		case <-m.changed:
		case <-ctx.Done():
			return
		}
		m.rooms.Cluster.Changed(matchesTopic)
		rest := stepInterval
		if m.tellFollowers(ctx) != nil {
			room.Signal(m.changed)
			rest = retryInterval
		}
		room.Sleep(ctx, rest)
	}
}

// tellFollowers asks once for all the matches that are followed on this node.
func (m *Matchmaker) tellFollowers(ctx context.Context) error {
	m.mu.Lock()
	followers := slices.Collect(maps.Keys(m.followers))
	m.mu.Unlock()
	if len(followers) == 0 {
		return nil
	}
	ids := make([]match.ID, len(followers))
	for i, f := range followers {
		ids[i] = f.id
	}
	versions, err := m.store.MatchVersions(ctx, ids)
	if err != nil {
		return err
	}
	for _, f := range followers {
		version := cmp.Or(versions[f.id], calledOff)
		if f.latest.Swap(version) != version {
			room.Signal(f.wake)
		}
	}
	return nil
}
