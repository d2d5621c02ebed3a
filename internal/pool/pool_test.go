package pool

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// untilDeadline is a job that uses all of its time.
func untilDeadline(ctx context.Context) (time.Duration, error) {
	start := time.Now()
	<-ctx.Done()
	return time.Since(start), nil
}

// fullPool returns a pool whose one place is taken until release is called.
func fullPool() *Pool { return withPlaces(0) }

func (p *Pool) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free++
	p.fillPlaces()
}

func TestPoolLeavesACoreFree(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, want := range map[int]int{1: 1, 2: 1, 8: 7} {
		runtime.GOMAXPROCS(cores)
		if got := New().free; got != want {
			t.Errorf("%d cores give %d places, want %d", cores, got, want)
		}
	}
}

func TestJobsRunAFewAtATimeUntilTheirDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, start := withPlaces(3), time.Now()
		var jobs sync.WaitGroup
		for range 12 {
			jobs.Go(func() {
				if took, err := Run(t.Context(), pool, Hint, untilDeadline); err != nil || took != limits[Hint].run {
					t.Errorf("the job ran for %v: %v", took, err)
				}
			})
		}
		jobs.Wait()
		if took, want := time.Since(start), 4*limits[Hint].run; took != want {
			t.Errorf("12 jobs in 3 places took %v, want %v", took, want)
		}
	})
}

func TestDealsGoFirstAndReviewsLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := fullPool()
		var order []int
		var jobs sync.WaitGroup
		for i, kind := range []Kind{Review, Hint, Deal, Hint, Deal} {
			jobs.Go(func() {
				_, err := Run(t.Context(), pool, kind, func(context.Context) (int, error) {
					order = append(order, i)
					return i, nil
				})
				if err != nil {
					t.Error(err)
				}
			})
			synctest.Wait()
		}
		pool.release()
		jobs.Wait()
		if want := []int{2, 4, 1, 3, 0}; !slices.Equal(order, want) {
			t.Errorf("the jobs ran in the order %v, want %v", order, want)
		}
	})
}

func TestAFloodOfHintsIsRefusedAndDelaysADealByOneHint(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, start := withPlaces(1), time.Now()
		var jobs sync.WaitGroup
		for range 1 + maxWaiting {
			jobs.Go(func() {
				_, err := Run(t.Context(), pool, Hint, untilDeadline)
				if err != nil && (!errors.Is(err, ErrBusy) || time.Since(start) != limits[Hint].wait) {
					t.Errorf("after %v: %v", time.Since(start), err)
				}
			})
		}
		synctest.Wait()
		if _, err := Run(t.Context(), pool, Hint, untilDeadline); !errors.Is(err, ErrBusy) || time.Since(start) != 0 {
			t.Errorf("one hint too many got %v after %v, want ErrBusy at once", err, time.Since(start))
		}
		waited, err := Run(from(t, 1), pool, Deal, func(context.Context) (time.Duration, error) { return time.Since(start), nil })
		if err != nil || waited != limits[Hint].run {
			t.Errorf("the deal waited %v: %v", waited, err)
		}
		jobs.Wait()
		if pool.free != 1 {
			t.Errorf("%d places are free afterwards, want 1", pool.free)
		}
	})
}

func TestACallerThatLeavesTakesNoPlaceWithIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The place and the cancellation come together, so either may win.
		for range 100 {
			pool := fullPool()
			ctx, cancel := context.WithCancel(t.Context())
			var job sync.WaitGroup
			job.Go(func() {
				if _, err := Run(ctx, pool, Hint, untilDeadline); err != nil && !errors.Is(err, context.Canceled) {
					t.Error(err)
				}
			})
			synctest.Wait()
			cancel()
			pool.release()
			job.Wait()
			if pool.free != 1 {
				t.Fatalf("%d places are free afterwards, want 1", pool.free)
			}
		}
	})
}

func TestAPanicFreesThePlace(t *testing.T) {
	pool := withPlaces(1)
	defer func() {
		if recover() == nil || pool.free != 1 {
			t.Errorf("want the panic passed on and 1 free place, got %d", pool.free)
		}
	}()
	_, err := Run(t.Context(), pool, Hint, func(context.Context) (int, error) { panic("broken solver") })
	t.Errorf("Run returned: %v", err)
}
