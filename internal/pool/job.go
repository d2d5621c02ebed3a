package pool

import (
	"context"
	"errors"
	"net/netip"
	"time"
)

// timeSlice is how long a job runs before [Yield] lets another have its place.
const timeSlice = 25 * time.Millisecond

// A job is one call of [Run], and the context of its work. Its time runs only
// while it has a place.
type job struct {
	context.Context
	cancel   context.CancelCauseFunc
	deadline time.Time // if it waits and runs for as long as it may

	pool    *Pool
	kind    Kind
	limit   limit
	address netip.Prefix
	turn    chan struct{} // receives when it is given a place
	waited  time.Duration
	expiry  *time.Timer

	// The pool sets these, under its lock.
	number int64
	placed time.Time // zero without a place
	ran    time.Duration
}

type jobKey struct{}

func newJob(ctx context.Context, pool *Pool, kind Kind) *job {
	j := &job{pool: pool, kind: kind, limit: pool.limits[kind], turn: make(chan struct{}, 1)}
	j.address, _ = ctx.Value(addressKey{}).(netip.Prefix)
	j.Context, j.cancel = context.WithCancelCause(context.WithValue(ctx, jobKey{}, j))
	j.deadline = time.Now().Add(j.limit.wait + j.limit.run)
	return j
}

func (j *job) Deadline() (time.Time, bool) {
	if outer, ok := j.Context.Deadline(); ok && outer.Before(j.deadline) {
		return outer, true
	}
	return j.deadline, true
}

func (j *job) Err() error {
	err := j.Context.Err()
	if err != nil && errors.Is(context.Cause(j.Context), context.DeadlineExceeded) {
		return context.DeadlineExceeded
	}
	return err
}

// Yield returns ctx.Err(). Within a job that has had its slice of time, it first
// waits for others with a better claim. Only the job's own goroutine may call it.
func Yield(ctx context.Context) error {
	j, pooled := ctx.Value(jobKey{}).(*job)
	if pooled && j.Err() == nil && time.Since(j.placed) >= timeSlice && j.expiry.Stop() {
		j.pool.requeue(j)
		_ = j.awaitTurn() // which ends ctx if it fails
	}
	return ctx.Err()
}

// awaitTurn waits for a place, and then lets the job's time run.
func (j *job) awaitTurn() error {
	began := time.Now()
	select {
	case <-j.turn:
	case <-j.Done():
		return j.Err()
	case <-time.After(j.limit.wait - j.waited):
		j.cancel(ErrBusy)
		return ErrBusy
	}
	j.waited += time.Since(began)
	j.expiry = time.AfterFunc(j.limit.run-j.ran, func() { j.cancel(context.DeadlineExceeded) })
	return nil
}

func (j *job) finish() {
	if j.expiry != nil {
		j.expiry.Stop()
	}
	j.cancel(nil)
	j.pool.remove(j)
}

// length classes a job by how long it has run: 0 at first, then 1 and 2.
func (j *job) length() int {
	switch {
	case j.ran < timeSlice:
		return 0
	case j.ran < 10*timeSlice:
		return 1
	}
	return 2
}
