// Package pool bounds the time that the server spends on thinking, so that
// hints, reviews and slow deals leave a core for everyone's moves. The solvers
// themselves are in each game's folder.
package pool

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"
)

// ErrBusy means that a job did not start, because others kept the pool full.
var ErrBusy = errors.New("the solver is busy with other players: try again in a moment")

// A Kind is what a job is for, which decides its turn and its time.
type Kind int

// The kinds of job. A waiting job starts before those of every later kind.
const (
	Deal   Kind = iota // a player cannot go on without it
	Hint               // a hint, odds or coaching
	Review             // a long review is several jobs, so that others get between
	kinds
)

// limits says how long a job of each kind may wait, and then run.
var limits = [kinds]struct{ wait, run time.Duration }{
	Deal:   {wait: 5 * time.Second, run: 1500 * time.Millisecond},
	Hint:   {wait: 2 * time.Second, run: 180 * time.Millisecond},
	Review: {wait: 2 * time.Second, run: 500 * time.Millisecond},
}

// maxWaiting is how many jobs of one kind may wait.
const maxWaiting = 256

// A Pool lets a few jobs run at once. It has no goroutines and needs no closing.
type Pool struct {
	mu      sync.Mutex
	free    int
	waiting [kinds][]chan struct{} // closing one hands it a place
}

// New returns a pool that leaves one core free, if there is more than one.
func New() *Pool { return &Pool{free: max(1, runtime.GOMAXPROCS(0)-1)} }

// Run waits for a place in the pool and calls job on the caller's goroutine,
// with a context that ends at the deadline for its kind. The job must return
// promptly then, and must not call Run. If it never starts, the error is
// [ErrBusy] or that of ctx.
func Run[T any](ctx context.Context, pool *Pool, kind Kind, job func(context.Context) (T, error)) (T, error) {
	if err := pool.acquire(ctx, kind); err != nil {
		var none T
		return none, err
	}
	defer pool.release()
	ctx, cancel := context.WithTimeout(ctx, limits[kind].run)
	defer cancel()
	return job(ctx)
}

func (p *Pool) acquire(ctx context.Context, kind Kind) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	turn, err := p.enqueue(kind)
	if err != nil {
		return err
	}
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(limits[kind].wait):
		err = ErrBusy
	}
	if !p.withdraw(kind, turn) {
		p.release() // the place came just too late
	}
	return err
}

// enqueue returns a channel that is closed once the caller has a place.
func (p *Pool) enqueue(kind Kind) (chan struct{}, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	turn := make(chan struct{})
	switch {
	case p.free > 0:
		p.free--
		close(turn)
	case len(p.waiting[kind]) < maxWaiting:
		p.waiting[kind] = append(p.waiting[kind], turn)
	default:
		return nil, ErrBusy
	}
	return turn, nil
}

// withdraw takes turn out of its queue, and reports whether it was still there.
func (p *Pool) withdraw(kind Kind, turn chan struct{}) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.Index(p.waiting[kind], turn)
	if i >= 0 {
		p.waiting[kind] = slices.Delete(p.waiting[kind], i, i+1)
	}
	return i >= 0
}

func (p *Pool) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for kind, queue := range p.waiting {
		if len(queue) > 0 {
			close(queue[0])
			p.waiting[kind] = queue[1:]
			return
		}
	}
	p.free++
}
