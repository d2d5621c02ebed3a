package room

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

var (
	// ErrConflict is how a [Log] says that another node wrote first.
	ErrConflict = errors.New("the log has grown meanwhile")
	// ErrNotSaved matches every [NotSavedError].
	ErrNotSaved = errors.New("not saved")

	// ErrSlow is why a log that hangs is given up on.
	ErrSlow = text.Errorf("the arcade's database is unavailable or slow; try again in a moment")
)

// timeout bounds a command or a refresh together with its wait for its turn, so
// that a log that hangs fails a room's players at once, not one after another.
const timeout = 4 * time.Second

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

// A Room serialises the commands for one table and tells its viewers of
// changes. It has no goroutine, and no viewer can delay it.
type Room struct {
	Audience

	log     Log
	changed func(*Table)
	table   atomic.Pointer[Table]
	alarm   alarm

	writing sync.Mutex
	unsure  bool // a failed Append may have been stored after all
	// failed holds the commands of failed Appends, and whether each has turned up
	// in the log since. The table knows only each member's last command, which may
	// be from another window.
	failed map[CommandID]bool
}

// maxFailed bounds what a room remembers while its log keeps failing.
const maxFailed = 1024

// New returns the room that continues from a table. The caller must [Room.Stop] it.
// changed is called with each table that has another setup than the one before.
func New(log Log, table *Table, changed func(*Table)) *Room {
	r := &Room{log: log, changed: changed, failed: map[CommandID]bool{}}
	r.publish(table)
	return r
}

// Table returns the latest committed table, without waiting.
func (r *Room) Table() *Table { return r.table.Load() }

func (r *Room) publish(t *Table) {
	if last := r.table.Swap(t); last != nil && last.Spec.Setup != t.Spec.Setup {
		r.forgetCursors()
		r.changed(t)
	}
	r.Wake()
	r.schedule(0)
}

// TakeIn is [Room.Refresh] with events that have been read already: those after
// a table that the room has had. It skips any that it has taken in since.
func (r *Room) TakeIn(events []Event) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.takeIn(events)
}

// Refresh takes in what other nodes have written.
func (r *Room) Refresh(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, ErrSlow)
	defer cancel()
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.catchUp(ctx)
}

func (r *Room) catchUp(ctx context.Context) error {
	t := r.Table()
	events, err := r.log.Events(ctx, t.Spec.ID, t.seq+1)
	if err == nil {
		err = r.takeIn(events)
	}
	if err == nil {
		r.unsure = false
	}
	return err
}

func (r *Room) takeIn(events []Event) error {
	t := r.Table()
	if next := slices.IndexFunc(events, func(e Event) bool { return e.Seq > t.seq }); next >= 0 {
		extended, err := t.extend(events[next:])
		if err != nil {
			return err
		}
		r.publish(extended)
	}
	for _, e := range events {
		if _, known := r.failed[e.Command]; known {
			r.failed[e.Command] = true
		}
	}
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
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, ErrSlow)
	defer cancel()
	r.writing.Lock()
	defer r.writing.Unlock()
	sender := req.Sender
	if sender == nil {
		return r.commit(ctx, req)
	}
	isRetry := sender.id != 0 && sender.name == req.Name
	req.ID = sender.id
	if !isRetry {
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
				return Commit{}, NotSavedError{err}
			}
		}
		t := r.Table()
		if r.applied(req) {
			return Commit{Before: first, After: t}, nil
		}
		commit, err := t.Propose(req, r.log.Now())
		if err != nil || len(commit.Events) == 0 {
			// Nothing is written, so no conflict would show that the table was out of date. Catch
			// up, and decide again if it was.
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
			r.noteFailure(req.ID)
			if r.catchUp(ctx) == nil && r.applied(req) {
				return commit, nil
			}
			return Commit{}, NotSavedError{err}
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

func (r *Room) noteFailure(id CommandID) {
	if len(r.failed) >= maxFailed {
		clear(r.failed)
	}
	r.unsure, r.failed[id] = true, false
}

func (r *Room) applied(req Request) bool {
	return req.ID != 0 && (r.failed[req.ID] || r.Table().roster.member(req.Member).command == req.ID)
}
