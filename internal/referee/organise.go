package referee

import (
	"context"
	"errors"
	"net/netip"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// Change makes a change for the organiser. If that stops a round, it returns once
// the round has been scored.
func (t *Tournament) Change(ctx context.Context, change tournament.Change) error {
	if err := t.changeCourse(ctx, change); err != nil {
		return err
	}
	return t.score(ctx)
}

// Remove takes an entrant out. Their heat stays sealed like the others.
func (t *Tournament) Remove(ctx context.Context, number tournament.Number) error {
	return t.changed(ctx, t.store.RemoveEntrant(ctx, t.id, number))
}

// Readmit undoes Remove, and the entrant has their results back.
func (t *Tournament) Readmit(ctx context.Context, number tournament.Number) error {
	return t.changed(ctx, t.store.ReadmitEntrant(ctx, t.id, number))
}

// Rename gives an entrant another name in this tournament.
func (t *Tournament) Rename(ctx context.Context, number tournament.Number, name string, by store.Renamer) error {
	return t.changed(ctx, t.store.RenameEntrant(ctx, t.id, number, name, by))
}

// Again sets up the successor of a tournament that is over, with the same plan and
// players. It does nothing if there is one.
func (t *Tournament) Again(ctx context.Context, organiser store.PlayerID, from netip.Addr) error {
	if !t.referee.allowance.Take(from, 1) {
		return errManyTournaments
	}
	defer t.referee.noteCreated(t.State().Plan)
	for {
		err := t.store.CreateSuccessor(ctx, t.id, t.referee.newSchedule(t.State().Plan), organiser, from)
		if !errors.Is(err, store.ErrTaken) {
			return t.changed(ctx, err)
		}
	}
}

// Delete deletes a tournament that is over.
func (t *Tournament) Delete(ctx context.Context) error {
	if t.State().Stage != tournament.Ended {
		return tournament.ErrNotOver
	}
	return t.store.DeleteTournament(ctx, t.id)
}

func (t *Tournament) changeCourse(ctx context.Context, change tournament.Change) error {
	// The write must outlive its caller. If it were cancelled but stored all the same,
	// this node would not learn that the tournament has started.
	return t.changed(ctx, t.store.ChangeCourse(context.WithoutCancel(ctx), t.id, change, room.Puzzle{}))
}

func (r *Referee) newSchedule(plan tournament.Plan) tournament.Schedule {
	now := r.store.Now()
	return tournament.Schedule{Plan: plan, Course: plan.NewCourse(now), ID: tournament.ID(r.rooms.NewID()), Code: codes.NewRoom(), Created: now}
}
