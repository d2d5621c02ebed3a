// Package pool bounds the time that the server spends on costly work, so that
// hints, deals, reviews, replays and passes leave a core for everyone's moves. It shares
// that time evenly between addresses.
package pool

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/text"
)

// ErrBusy means that others kept the pool full for longer than a job may wait.
var ErrBusy = text.Errorf("the solver is busy with other players: try again in a moment")

// A Kind is what a job is for, which decides its turn and its time.
type Kind int

// The kinds of job. Among an address's jobs that have run for about as long, an
// earlier kind goes first.
const (
	Deal   Kind = iota // a player cannot go on without it
	Hash               // of a pass
	Hint               // a hint, odds or coaching
	Replay             // reading and folding a finished game
	Review             // a long review is several jobs
	kinds
)

// A limit says how long a job may wait in all, and how long it may run.
type limit struct{ wait, run time.Duration }

var limits = [kinds]limit{
	Deal:   {wait: 5 * time.Second, run: 1500 * time.Millisecond},
	Hash:   {wait: 30 * time.Second, run: time.Second},
	Hint:   {wait: 2 * time.Second, run: 180 * time.Millisecond},
	Replay: {wait: 30 * time.Second, run: 10 * time.Second},
	Review: {wait: 2 * time.Second, run: 500 * time.Millisecond},
}

const (
	// maxWaiting is how many jobs of one address may wait.
	maxWaiting = 256
	// halfLife is how soon half of the time that an address has used is forgotten.
	halfLife = time.Second
)

// A Pool lets a few jobs run at once. It has no goroutines and needs no closing.
type Pool struct {
	limits [kinds]limit

	mu      sync.Mutex
	free    int
	waiting []*job
	arrived int64 // jobs so far
	used    map[netip.Prefix]time.Duration
	halved  time.Time
}

// New returns a pool that leaves one core free, if there is more than one.
func New() *Pool { return withPlaces(max(1, runtime.GOMAXPROCS(0)-1)) }

// Unhurried returns a pool whose jobs have ten times as long. It is for tests, whose
// answers must not depend on how busy the machine is.
func Unhurried() *Pool {
	pool := New()
	for kind, usual := range limits {
		pool.limits[kind] = limit{wait: 10 * usual.wait, run: 10 * usual.run}
	}
	return pool
}

func withPlaces(n int) *Pool {
	return &Pool{limits: limits, free: n, used: map[netip.Prefix]time.Duration{}}
}

type addressKey struct{}

// WithAddress returns a context whose jobs count toward the share of an address.
// Those of all other contexts have one share between them.
func WithAddress(ctx context.Context, address netip.Prefix) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

// Run waits for a place in the pool and calls work on the caller's goroutine,
// with a context that ends once it has run for as long as its kind may. It must
// return promptly then, should call [Yield] often, and must not call Run. If it
// waits for too long, at first or in Yield, the error is [ErrBusy].
func Run[T any](ctx context.Context, pool *Pool, kind Kind, work func(context.Context) (T, error)) (T, error) {
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	j := newJob(ctx, pool, kind)
	defer j.finish()
	if err := pool.admit(j); err != nil {
		return none, err
	}
	if err := j.awaitTurn(); err != nil {
		return none, err
	}
	result, err := work(j)
	if err != nil && errors.Is(context.Cause(j), ErrBusy) {
		return none, ErrBusy
	}
	return result, err
}

// admit puts a new job in the queue.
func (p *Pool) admit(j *job) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	own := 0
	for _, other := range p.waiting {
		if other.address == j.address {
			own++
		}
	}
	if own >= maxWaiting {
		return ErrBusy
	}
	p.arrived++
	j.number = p.arrived
	p.waiting = append(p.waiting, j)
	p.fillPlaces()
	return nil
}

// requeue has a running job compete for its place again.
func (p *Pool) requeue(j *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.vacate(j)
	p.waiting = append(p.waiting, j)
	p.fillPlaces()
}

// remove takes a job out of the queue or its place, whichever it is in.
func (p *Pool) remove(j *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.vacate(j)
	p.dequeue(j)
	p.fillPlaces()
}

func (p *Pool) dequeue(j *job) {
	p.waiting = slices.DeleteFunc(p.waiting, func(other *job) bool { return other == j })
}

// vacate frees a job's place, if it has one, and charges for the time there.
func (p *Pool) vacate(j *job) {
	if j.placed.IsZero() {
		return
	}
	p.forgetOldUse()
	spent := time.Since(j.placed)
	j.placed, j.ran = time.Time{}, j.ran+spent
	p.used[j.address] += spent
	p.free++
}

func (p *Pool) forgetOldUse() {
	halvings := time.Since(p.halved) / halfLife
	if halvings == 0 {
		return
	}
	p.halved = time.Now()
	for address := range p.used {
		p.used[address] >>= halvings
	}
	maps.DeleteFunc(p.used, func(_ netip.Prefix, used time.Duration) bool { return used < time.Millisecond })
}

func (p *Pool) fillPlaces() {
	for ; p.free > 0 && len(p.waiting) > 0; p.free-- {
		next := slices.MinFunc(p.waiting, p.compare)
		p.dequeue(next)
		next.placed = time.Now()
		next.turn <- struct{}{}
	}
}

// compare puts first the job whose address has had the least time lately. Within
// an address short jobs overtake long ones, which then finish one by one.
func (p *Pool) compare(a, b *job) int {
	return cmp.Or(
		cmp.Compare(p.used[a.address], p.used[b.address]),
		cmp.Compare(a.length(), b.length()),
		cmp.Compare(a.kind, b.kind),
		cmp.Compare(a.number, b.number),
	)
}
