package room

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"example.com/arcade/pkg/engine"
)

var (
	// ErrConflict is how a [Log] says that another node wrote first.
	ErrConflict = errors.New("the log has grown meanwhile")
	// ErrNotSaved wraps a log's failure. The table has not advanced.
	ErrNotSaved = errors.New("your move was not saved")

	errSlow = errors.New("the arcade's database is unavailable or slow; try again in a moment")
)

// patience bounds a command or a refresh together with its wait for its turn, so
// that a log that hangs fails a room's players at once, not one after another.
const patience = 4 * time.Second

// A Log keeps rooms' events durably.
type Log interface {
	// Append stores all of a commit or none of it. After any error but
	// [ErrConflict] it is unknown which.
	Append(ctx context.Context, commit Commit) error
	// Events returns a room's events from a sequence number on.
	Events(ctx context.Context, id ID, from int64) ([]Event, error)
	// Now is the clock that all writers of the log share.
	Now() time.Time
}

// A Commit is the effect of one command.
type Commit struct {
	Before, After *Table
	Events        []Event
	Ending        *Ending // set if the events finish a game
}

// A Room serialises the commands for one table and tells its viewers of
// changes. It has no goroutine, and no viewer can delay it.
type Room struct {
	Audience

	log   Log
	table atomic.Pointer[Table]

	writing sync.Mutex
	unsure  bool // a failed Append may have been stored after all
	// doubts holds the commands of failed Appends, and whether each has turned up
	// in the log since. The table knows only each member's last command, which may
	// be from another window.
	doubts map[CommandID]bool
}

// maxDoubts bounds what a room remembers while its log keeps failing.
const maxDoubts = 1024

// New returns the room that continues from a table.
func New(log Log, table *Table) *Room {
	r := &Room{log: log, doubts: map[CommandID]bool{}}
	r.publish(table)
	return r
}

// Table returns the latest committed table, without waiting.
func (r *Room) Table() *Table { return r.table.Load() }

func (r *Room) publish(t *Table) {
	last := r.table.Swap(t)
	r.Wake()
	if last == nil || !last.round.starts.Equal(t.round.starts) {
		if wait := t.round.starts.Sub(r.log.Now()); wait > 0 {
			// The margin covers a correction of the log's clock in the meantime.
			time.AfterFunc(wait+10*time.Millisecond, r.Wake)
		}
	}
}

// Refresh takes in what other nodes have written.
func (r *Room) Refresh(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.catchUp(ctx)
}

func (r *Room) catchUp(ctx context.Context) error {
	t := r.Table()
	events, err := r.log.Events(ctx, t.Spec.ID, t.seq+1)
	if err != nil {
		return err
	}
	if len(events) > 0 {
		if t, err = t.extend(events); err != nil {
			return err
		}
		r.publish(t)
	}
	for _, e := range events {
		if _, doubted := r.doubts[e.Command]; doubted {
			r.doubts[e.Command] = true
		}
	}
	r.unsure = false
	return nil
}

// A Request is a command with what makes it safe to repeat.
type Request struct {
	Command Command
	// If a command of Member with this ID was stored, it is not applied again.
	Member MemberID
	ID     CommandID
	// Sender, if set, chooses the ID: a request with the Name of its last one that
	// failed to save is a retry, and the two apply once.
	Sender *Sender
	Name   string
}

// A Sender is one source of requests to one room, such as a player's window.
type Sender struct {
	// The request that may or may not have been stored. The room's lock guards it.
	name string
	id   CommandID
}

// Do runs a command, and shows its effect only once that is stored. The commit
// has no events if there was nothing to do.
func (r *Room) Do(ctx context.Context, req Request) (Commit, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	r.writing.Lock()
	defer r.writing.Unlock()
	sender := req.Sender
	if sender == nil {
		return r.commit(ctx, req)
	}
	isRetry := sender.id != 0 && sender.name == req.Name
	if req.ID = sender.id; !isRetry {
		req.ID = CommandID(rand.Int64N(1<<53) + 1)
	}
	commit, err := r.commit(ctx, req)
	switch {
	case errors.Is(err, ErrNotSaved):
		*sender = Sender{req.Name, req.ID}
	case len(commit.Events) > 0, isRetry && !errors.Is(err, engine.ErrUndealt):
		*sender = Sender{}
	}
	return commit, err
}

// commit decides a request again for as long as the log turns out to be ahead.
func (r *Room) commit(ctx context.Context, req Request) (Commit, error) {
	first := r.Table()
	for stale := r.unsure; ; {
		if stale {
			if err := r.catchUp(ctx); err != nil {
				return Commit{}, fmt.Errorf("%w: %w", ErrNotSaved, err)
			}
		}
		t := r.Table()
		if r.applied(req) {
			return Commit{Before: first, After: t}, nil
		}
		commit, err := t.Propose(req, r.log.Now())
		if err != nil || len(commit.Events) == 0 {
			// No conflict would reveal that a refusal rests on an old table.
			if stale || errors.Is(err, engine.ErrUndealt) || r.catchUp(ctx) != nil || r.Table() == t {
				return commit, err
			}
			continue
		}
		switch err := r.log.Append(ctx, commit); {
		case err == nil:
			r.publish(commit.After)
			return commit, nil
		case errors.Is(err, ErrConflict):
			stale = true
		default:
			r.doubt(req.ID)
			if r.catchUp(ctx) == nil && r.applied(req) {
				return commit, nil
			}
			return Commit{}, fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
	}
}

// Reload replaces the table with one that is folded anew, after names or chat
// have been changed in the store.
func (r *Room) Reload(fold func() (*Table, error)) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	t, err := fold()
	if err == nil {
		r.publish(t)
	}
	return err
}

func (r *Room) doubt(id CommandID) {
	if len(r.doubts) >= maxDoubts {
		clear(r.doubts)
	}
	r.unsure, r.doubts[id] = true, false
}

func (r *Room) applied(req Request) bool {
	return req.ID != 0 && (r.doubts[req.ID] || r.Table().member(req.Member).command == req.ID)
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
	commit := Commit{Before: t, After: t.fork(), Events: events}
	for i := range events {
		e := &events[i]
		e.Seq, e.At = commit.After.seq+1, now
		if e.Member == req.Member {
			e.Command = req.ID
		}
		wasOver := commit.After.Over()
		if err := commit.After.apply(*e); err != nil {
			return Commit{}, err
		}
		if !wasOver && commit.After.Over() {
			commit.Ending = new(commit.After.ending())
		}
	}
	if next := commit.After; len(events) > 0 && !next.closed && next.seq-next.Summary().LoadFrom >= MaxEvents {
		return Commit{}, fmt.Errorf("this room has reached its limit of %d events: open a new one", MaxEvents)
	}
	return commit, nil
}
