package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"example.com/arcade/internal/room"
)

const maxBatch = 256

// sharedInterval spaces commits while jobs are sharing them. Each costs a flush,
// however few rows it has.
const sharedInterval = 5 * time.Millisecond

var (
	errStopped        = errors.New("the store is closed")
	errCommittedEarly = errors.New("the batch was taking too long for one transaction")
)

// A writer makes all of a node's changes. Those that arrive while one commit
// waits for the disk share the next, so durability costs one flush a batch.
type writer struct {
	db       *sql.DB
	patience time.Duration
	queue    chan *job
	stop     func()
	stopped  chan struct{}
}

type job struct {
	abandoned <-chan struct{}
	room      room.ID
	// changes may return room.ErrConflict only before it has changed anything.
	changes func(tx) error
	// move is set if storing it is all that changes does.
	move *room.Event
	// stored, if set, is called once the changes are durable.
	stored func()
	err    error
	done   chan struct{}
}

func startWriter(db *sql.DB, patience time.Duration) *writer {
	w := &writer{db: db, patience: patience, queue: make(chan *job, maxBatch), stopped: make(chan struct{})}
	ctx, cancel := context.WithCancel(context.Background())
	w.stop = func() {
		cancel()
		<-w.stopped
	}
	go w.run(ctx)
	return w
}

func (w *writer) submit(ctx context.Context, j *job) error {
	j.abandoned, j.done = ctx.Done(), make(chan struct{})
	for queue := w.queue; ; queue = nil {
		select {
		case queue <- j:
		case <-j.done:
			return j.err
		case <-ctx.Done():
			return ctx.Err()
		case <-w.stopped:
			return errStopped
		}
	}
}

func (w *writer) run(ctx context.Context) {
	defer close(w.stopped)
	for ctx.Err() == nil {
		select {
		case j := <-w.queue:
			began, batch := time.Now(), w.gather(j)
			w.commit(ctx, batch)
			if len(batch) > 1 {
				time.Sleep(sharedInterval - time.Since(began))
			}
		case <-ctx.Done():
		}
	}
}

func (w *writer) gather(first *job) []*job {
	batch := []*job{first}
	for len(w.queue) > 0 && len(batch) < maxBatch {
		batch = append(batch, <-w.queue)
	}
	batch = slices.DeleteFunc(batch, (*job).isAbandoned)
	// Nodes that take rooms in one order do not deadlock over them.
	slices.SortStableFunc(batch, func(a, b *job) int { return cmp.Compare(a.room, b.room) })
	return batch
}

func (j *job) isAbandoned() bool {
	select {
	case <-j.abandoned:
		return true
	default:
		return false
	}
}

// commit settles every job of a batch. A job that fails is taken out, and the
// others are run again.
func (w *writer) commit(ctx context.Context, batch []*job) {
	for len(batch) > 0 {
		at, err := w.attempt(ctx, batch)
		switch {
		case isDeadlock(err):
		case errors.Is(err, errCommittedEarly):
			settle(batch[:at], nil)
			batch = batch[at:]
		case at >= 0 && !errors.Is(err, context.DeadlineExceeded):
			close(batch[at].done)
			batch = slices.Delete(batch, at, at+1)
		default:
			settle(batch, err)
			return
		}
	}
}

// settle ends the jobs of a commit. Their sessions wake last, since what they draw
// would hold up the news of the rest.
func settle(batch []*job, err error) {
	for _, j := range batch {
		j.err = cmp.Or(err, j.err)
		if j.err == nil && j.stored != nil {
			j.stored()
		}
	}
	for _, j := range batch {
		close(j.done)
	}
}

// attempt runs a batch in one transaction. It returns the index of the job that
// failed, or -1 if none did. With [errCommittedEarly] the index is that of the first
// job which has not run, and those before it are stored.
func (w *writer) attempt(ctx context.Context, batch []*job) (at int, err error) {
	if !w.remote() {
		ctx = context.WithoutCancel(ctx) // spares SQLite's driver a goroutine for each statement
	}
	ctx, cancel := withPatience(ctx, w.patience)
	defer cancel()
	if w.remote() && len(batch) > 1 && len(leadingMoves(batch)) == len(batch) {
		return -1, appendMoves(tx{ctx, w.db}, batch) // one statement is its own transaction
	}
	transaction, err := w.db.BeginTx(ctx, nil)
	if err != nil {
		return -1, err
	}
	defer transaction.Rollback()
	t, began := tx{ctx, transaction}, time.Now()
	for i := 0; i < len(batch); {
		// Many jobs on a database that answers must not add up to a timeout for all.
		if w.remote() && i > 0 && time.Since(began) > w.patience/4 {
			if err := transaction.Commit(); err != nil {
				return -1, err
			}
			return i, errCommittedEarly
		}
		if moves := leadingMoves(batch[i:]); w.remote() && len(moves) > 1 {
			if err := appendMoves(t, moves); err != nil {
				return -1, err
			}
			i += len(moves)
			continue
		}
		j := batch[i]
		if j.err = j.changes(t); j.err != nil && !errors.Is(j.err, room.ErrConflict) {
			return i, j.err
		}
		i++
	}
	return -1, transaction.Commit()
}

func (w *writer) remote() bool { return w.patience > 0 }
