package live

import (
	"context"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// A Room is a room that is loaded, together with who is in it.
type Room struct {
	*room.Room // set before ready closes, unless err is

	ID room.ID

	rooms  *Rooms
	ready  chan struct{}
	err    error
	users  int // guarded by rooms.mu
	redraw *room.Throttle
}

// Sync takes in what other nodes have written, and whether the room's puzzle has
// opened, without waiting to be told.
func (r *Room) Sync(ctx context.Context) error {
	if r.rooms.Cluster.Shared {
		if err := r.Refresh(ctx); err != nil {
			return err
		}
	}
	return r.checkSeal(ctx)
}

// Crowd returns who is in the room, as far as this node has heard.
func (r *Room) Crowd() presence.Crowd { return r.rooms.Presence.Crowd(r.ID) }

// freshCrowd is [Room.Crowd] after asking the other nodes.
func (r *Room) freshCrowd(ctx context.Context) (presence.Crowd, error) {
	err := r.rooms.Cluster.ReadSessions(ctx)
	return r.Crowd(), err
}

// ShowCursor shows a member's cursor to the others, on every node.
func (r *Room) ShowCursor(member room.MemberID, cursor room.Cursor) {
	r.Point(member, cursor)
	if r.Crowd().Size() > 1 {
		r.redraw.Trigger()
		r.rooms.Cluster.TellCursor(r.ID, member, cursor)
	}
}

// ReplaceAbsentHost makes heir the host if the host is away. For zero the heir is
// the first player who is present.
func (r *Room) ReplaceAbsentHost(ctx context.Context, heir room.MemberID) error {
	crowd, err := r.freshCrowd(ctx)
	if err == nil {
		_, err = r.Do(ctx, room.Request{Command: room.ReplaceHost(crowd.Has, heir)})
	}
	return err
}

// StartIfReady starts a contest if all who are present are ready.
func (r *Room) StartIfReady(ctx context.Context) error {
	crowd, err := r.freshCrowd(ctx)
	t := r.Table()
	if err != nil || !t.AllReady(crowd.Has) {
		return err
	}
	opening, err := t.DealContest(ctx)
	if err != nil {
		return err
	}
	_, err = r.Do(ctx, room.Request{Command: room.Start(opening, crowd.Has)})
	return err
}

// Settle lets the room carry on after a player has gone.
func (r *Room) Settle(ctx context.Context) error {
	if err := r.ReplaceAbsentHost(ctx, 0); err != nil {
		return err
	}
	return r.StartIfReady(ctx)
}

// End closes the room for good. Games that are under way are given up.
func (r *Room) End(ctx context.Context) error {
	_, err := r.Do(ctx, room.Request{Command: func(t *room.Table, now time.Time) ([]room.Event, error) {
		return room.Close(t.Seq())(t, now)
	}})
	return err
}

// retitle updates what this node's sessions in the room say is played there.
func (r *Room) retitle(t *room.Table) {
	r.rooms.Presence.UpdatePlaces(r.ID, func(p *presence.Place) { p.Mode, p.Title = t.Spec.Mode, room.TitleOf(t.Spec, t.Rules) })
}

// A roomLog is the store as a [room.Log] that counts commits and tells other
// nodes of them.
type roomLog struct {
	*store.Store

	rooms *Rooms
}

func (l roomLog) Append(ctx context.Context, c room.Commit) error {
	began, observer, spec := time.Now(), l.rooms.Observer, c.After.Spec
	head := store.Head{Room: spec.ID, Seq: c.After.Seq()}
	if err := l.AppendThen(ctx, c, func() { l.rooms.Cluster.TellHead(head) }); err != nil {
		return err
	}
	observer.MoveSaved(time.Since(began))
	if c.Ending != nil {
		status := engine.Lost
		if c.Ending.Won {
			status = engine.Won
		}
		observer.GameEnded(c.Before.Spec.Game, status)
	}
	if c.Ending != nil && spec.Seal.Puzzle != "" {
		l.rooms.Attempts.Wake()
	}
	if c.Before.Game() != c.After.Game() {
		observer.GameStarted(spec.Game)
	}
	return nil
}
