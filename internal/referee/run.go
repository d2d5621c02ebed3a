package referee

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

const (
	// stepInterval bounds how often progress is gathered, however many play.
	stepInterval = 200 * time.Millisecond
	// playerInterval is the least time between two updates of the players' screens
	// with each other's progress. It is also how often a tournament that has
	// visitors takes a step when nothing has happened.
	playerInterval = time.Second
	// playerStep slows those updates in a large field, as each one redraws every
	// screen: 50 players get one every 2 seconds, 100 every 3 seconds, and so on.
	playerStep    = 50
	retryInterval = time.Second
	// rereadInterval is how long a renamed or deleted account can go unnoticed.
	rereadInterval = 3 * time.Second
	// dealAttempts is how often a round is tried before the tournament is given up.
	dealAttempts = 3
	// closers is how many heats are closed at once, so that they share commits.
	closers = 32
)

// run moves the tournament on until it is unloaded or ctx ends.
func (t *Tournament) run(ctx context.Context) {
	defer t.holdHeats(ctx, nil)
	tick, reread := time.NewTicker(playerInterval), time.NewTicker(rereadInterval)
	defer tick.Stop()
	defer reread.Stop()
	for {
		rest := stepInterval
		if err := t.step(ctx); err != nil && ctx.Err() == nil {
			rest = retryInterval
			if !errors.Is(err, store.ErrUnavailable) && !t.gone.Load() {
				t.referee.logger.WarnContext(ctx, "a tournament cannot move on", "tournament", t.id, "error", err)
			}
			t.expire()
		}
		if t.referee.unload(t) || !room.Sleep(ctx, rest) {
			return
		}
		ticks, rereads := tick.C, reread.C
		if s := t.State(); !s.attended() && (s == nil || !s.awaiting) {
			ticks, rereads = nil, nil // only the clock or an arrival can bring news
		}
		select {
		case <-t.wake:
		case <-t.due():
		case <-ticks:
		case <-rereads:
			t.stale.Store(true)
		case <-ctx.Done():
			return
		}
	}
}

// due receives when the clock next changes the phase.
func (t *Tournament) due() <-chan time.Time {
	s, now := t.State(), t.store.Now()
	switch {
	case s == nil || !s.Running():
		return nil
	case s.Stage == tournament.Waiting:
		return time.After(s.Next.Sub(now))
	case s.Phase == tournament.Countdown:
		return time.After(s.Starts.Sub(now))
	}
	return time.After(s.Deadline().Sub(now))
}

func (t *Tournament) step(ctx context.Context) error {
	if t.stale.Swap(false) {
		if err := t.Refresh(ctx); err != nil {
			return err
		}
	}
	if t.State() == nil {
		return nil
	}
	t.holdHeats(ctx, t.State().openHeats())
	t.reading.Lock()
	t.publish()
	t.reading.Unlock()
	switch s, now := t.State(), t.store.Now(); {
	case s.Vacant && s.attended():
		return t.changeCourse(ctx, tournament.Resume)
	case s.Stage == tournament.Waiting && s.Running() && !now.Before(s.Next):
		return t.begin(ctx, s.Round+1)
	case s.Stage == tournament.Playing && (s.played || !now.Before(s.Deadline())):
		return t.Change(ctx, tournament.Stop(s.Round))
	}
	return t.score(ctx)
}

// begin deals a round that is due, at the cost of an address that is connected to
// this node. If there is none it leaves that to another node, or holds the round back.
func (t *Tournament) begin(ctx context.Context, round int) error {
	if err := t.rooms.Cluster.ReadSessions(ctx); err != nil {
		return err
	}
	sessions := t.sessions()
	if len(sessions) == 0 {
		return t.changeCourse(ctx, tournament.Vacate(round))
	}
	local := slices.IndexFunc(sessions, func(s presence.Session) bool { return !s.Remote })
	if local < 0 {
		return nil
	}
	puzzle, err := deal(pool.WithAddress(ctx, client.Network(sessions[local].Addr)), t.State().Rules)
	if err == nil {
		t.failedDeals = 0
		return t.changed(ctx, t.store.ChangeCourse(ctx, t.id, tournament.Begin(round), puzzle))
	}
	if ctx.Err() == nil && !errors.Is(err, pool.ErrBusy) {
		t.failedDeals++
	}
	if t.failedDeals >= dealAttempts {
		return t.changeCourse(ctx, tournament.GiveUp(round))
	}
	return err
}

// sessions returns those of the players and watchers, on any node.
func (t *Tournament) sessions() []presence.Session {
	return t.rooms.Presence.Where(func(s presence.Session) bool { return s.Place.Tournament == t.id })
}

// holdHeats keeps exactly these rooms loaded, and hears of their moves. One that
// cannot be loaded is tried again at the next step.
func (t *Tournament) holdHeats(ctx context.Context, ids map[room.ID]bool) {
	t.reading.Lock()
	held := maps.Clone(t.heats)
	t.reading.Unlock()
	for id, heat := range held {
		if !ids[id] {
			heat.Unsubscribe(t.wake)
			heat.Release()
			delete(held, id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(ids)) {
		if held[id] != nil {
			continue
		}
		if heat, err := t.rooms.Acquire(ctx, id); err == nil {
			heat.Subscribe(t.wake)
			held[id] = heat
		} else if !errors.Is(err, room.ErrClosed) {
			break
		}
	}
	t.reading.Lock()
	t.heats = held
	t.reading.Unlock()
}

// score closes a stopped round's heats, and stores their results.
// These follow from the logs alone, so a second try changes nothing.
func (t *Tournament) score(ctx context.Context) error {
	s := t.State()
	if s.Stage != tournament.Scoring {
		return nil
	}
	var group errgroup.Group
	group.SetLimit(closers)
	for _, id := range s.heats {
		group.Go(func() error { return t.scoreHeat(ctx, id) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return t.changeCourse(ctx, tournament.Conclude(s.Round))
}

func (t *Tournament) scoreHeat(ctx context.Context, id room.ID) error {
	heat, err := t.rooms.Acquire(ctx, id)
	if errors.Is(err, room.ErrClosed) {
		return nil // it went with its player's account
	} else if err != nil {
		return err
	}
	defer heat.Release()
	if err := heat.End(ctx); err != nil {
		return err
	}
	return t.store.ScoreHeat(ctx, store.Heat{Room: id, Result: tournament.ResultOf(heat.Table().Attempt())})
}
