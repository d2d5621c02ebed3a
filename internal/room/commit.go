package room

import (
	"slices"
	"time"
)

// A Commit is the effect of one command.
type Commit struct {
	Before, After *Table
	Events        []Event
	Ending        *Ending     // set if the events finish a game
	Checkpoint    *Checkpoint // set if they begin one in a shared room
}

// Propose works out what a request would commit, and stores nothing.
func (t *Table) Propose(req Request, now time.Time) (Commit, error) {
	now = now.Truncate(time.Millisecond)
	if now.Before(t.at) {
		now = t.at
	}
	events, err := req.Command(t, now)
	if err != nil {
		return Commit{}, err
	}
	next := t.fork()
	commit := Commit{Before: t, After: next, Events: events}
	for i := range events {
		e := &events[i]
		e.Seq, e.At = next.seq+1, now
		if e.Member == req.Member {
			e.Command = req.ID
		}
		if e.Kind == KindRound && t.shared() {
			commit.Checkpoint = &Checkpoint{e.Seq, next.roster.Clone()}
		}
		wasOver := next.Over()
		if err := next.apply(*e); err != nil {
			return Commit{}, err
		}
		if !wasOver && next.Over() {
			commit.Ending = new(next.Ending())
		}
	}
	if next.seq-next.Summary().LoadFrom >= MaxEvents && slices.ContainsFunc(events, prolongs) {
		return Commit{}, ErrTooManyEvents
	}
	return commit, nil
}

// prolongs reports whether an event is refused in a full log. The others wind
// the room up, and can happen only once for each board or seat.
func prolongs(e Event) bool {
	return e.Kind != KindResign && e.Kind != KindLeave && e.Kind != KindRemove && e.Kind != KindClose
}
