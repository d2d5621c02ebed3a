package pool

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func from(t *testing.T, host byte) context.Context {
	return WithAddress(t.Context(), netip.PrefixFrom(netip.AddrFrom4([4]byte{192, 0, 2, host}), 32))
}

// working is a job that needs so much time, and yields every millisecond.
func working(need time.Duration) func(context.Context) (time.Duration, error) {
	return func(ctx context.Context) (done time.Duration, _ error) {
		for ; done < need; done += time.Millisecond {
			if err := Yield(ctx); err != nil {
				return done, err
			}
			time.Sleep(time.Millisecond)
		}
		return done, nil
	}
}

func TestEndlessJobsOfOneAddressHoldNobodyUp(t *testing.T) {
	for name, test := range map[string]struct {
		guests       int
		kind         Kind
		player       byte
		need, within time.Duration
	}{
		"a hint beside two":                {2, Hint, 2, 100 * time.Millisecond, 300 * time.Millisecond},
		"a hint beside a hundred":          {100, Hint, 2, 100 * time.Millisecond, 300 * time.Millisecond},
		"a deal beside eight":              {8, Deal, 2, 400 * time.Millisecond, time.Second},
		"a hint from their own address":    {8, Hint, 1, 20 * time.Millisecond, 300 * time.Millisecond},
		"a replay beside them":             {8, Replay, 2, 200 * time.Millisecond, 500 * time.Millisecond},
		"a slow deal gets half of the CPU": {8, Deal, 2, 1400 * time.Millisecond, 3 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				pool := withPlaces(1)
				var guests sync.WaitGroup
				defer guests.Wait()
				flood, stop := context.WithCancel(from(t, 1))
				defer stop()
				for range test.guests {
					guests.Go(func() {
						for flood.Err() == nil {
							_, _ = Run(flood, pool, Deal, working(time.Hour))
						}
					})
				}
				for range 7 {
					time.Sleep(700 * time.Millisecond)
					asked := time.Now()
					if _, err := Run(from(t, test.player), pool, test.kind, working(test.need)); err != nil || time.Since(asked) > test.within {
						t.Errorf("the answer took %v: %v", time.Since(asked), err)
					}
				}
			})
		})
	}
}

func TestWaitingCostsAJobNoneOfItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := withPlaces(1)
		var jobs sync.WaitGroup
		for host := range byte(3) {
			jobs.Go(func() {
				done, err := Run(from(t, host), pool, Deal, working(time.Hour))
				if !errors.Is(err, context.DeadlineExceeded) || (done-limits[Deal].run).Abs() > time.Millisecond {
					t.Errorf("it ran for %v: %v", done, err)
				}
			})
		}
		jobs.Wait()
	})
}

func TestAJobThatYieldsForTooLongIsToldThatThePoolIsBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := withPlaces(1)
		var jobs sync.WaitGroup
		jobs.Go(func() {
			if done, err := Run(from(t, 1), pool, Review, working(time.Hour)); !errors.Is(err, ErrBusy) {
				t.Errorf("after %v it got %v", done, err)
			}
		})
		synctest.Wait()
		if _, err := Run(from(t, 2), pool, Replay, untilDeadline); err != nil { // which never yields
			t.Error(err)
		}
		jobs.Wait()
		time.Sleep(time.Minute)
		if _, err := Run(from(t, 0), pool, Deal, working(time.Millisecond)); err != nil || pool.free != 1 || len(pool.used) != 1 {
			t.Errorf("later there are %d free places and %d addresses: %v", pool.free, len(pool.used), err)
		}
	})
}
