package referee

import (
	"context"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// keepDeadlines loads the tournaments that are under way, and then each self-paced
// one at its deadline, until ctx ends. In between those cost nothing.
func (r *Referee) keepDeadlines(ctx context.Context) {
	for ctx.Err() == nil {
		now := r.store.Now()
		next, err := r.store.NextDeadline(ctx, now)
		if err == nil {
			err = r.catchUp(ctx)
		}
		var due <-chan time.Time
		switch {
		case err != nil:
			due = time.After(retryInterval)
		case !next.IsZero():
			due = time.After(next.Sub(r.store.Now()))
		}
		select {
		case <-due:
		case <-r.created:
		case <-ctx.Done():
		}
	}
}

// noteCreated has keepDeadlines look again. Other nodes ask for what is due every second.
func (r *Referee) noteCreated(plan tournament.Plan) {
	if plan.SelfPaced() {
		room.Signal(r.created)
	}
}

// readOwnHeats reads all heats of a self-paced tournament, if any has begun or ended.
// Its standings count whatever has been played so far.
func (t *Tournament) readOwnHeats(ctx context.Context, next *stored) (newResults bool, err error) {
	count, err := t.store.CountHeats(ctx, t.id)
	if err != nil || count == next.count && next.Stage == t.stored.Stage {
		return false, err
	}
	heats, err := t.store.Heats(ctx, t.id, 1)
	if err != nil {
		return false, err
	}
	next.count, next.heats, next.finished = count, map[tournament.Number]room.ID{}, map[tournament.Number]int{}
	next.results = make([]map[tournament.Number]tournament.Result, next.Rounds)
	for i := range next.results {
		next.results[i] = map[tournament.Number]tournament.Result{}
	}
	for _, h := range heats {
		next.results[h.Round-1][h.Entrant] = h.Result
		if h.Ended {
			next.finished[h.Entrant]++
		} else {
			next.heats[h.Entrant] = h.Room
		}
	}
	return true, nil
}

// Played counts the rounds that an entrant has finished in a self-paced tournament.
func (s *State) Played(number tournament.Number) int { return s.finished[number] }

// InHeat reports whether an entrant of a self-paced tournament has begun a round and
// not finished it.
func (s *State) InHeat(number tournament.Number) bool { return s.heats[number] != 0 }

// RoundOf returns the round that an entrant is in, or would begin next.
func (s *State) RoundOf(number tournament.Number) int {
	if s.SelfPaced() {
		return s.Played(number) + 1
	}
	return s.Round
}

// NoteResult follows the end of a heat in a self-paced tournament, and returns once the
// state has its result.
func (t *Tournament) NoteResult(ctx context.Context) error { return t.changed(ctx, nil) }
