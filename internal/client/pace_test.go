package client

import (
	"context"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/test/expect"
)

func TestManySessionsDoNotMultiplyAnAddresssPace(t *testing.T) {
	t.Parallel()
	frame := func(p Pace, ctx context.Context) error { return p.Work(ctx, 1<<20) }
	for name, test := range map[string]struct {
		do       func(Pace, context.Context) error
		sessions int
		each     int // within one session's burst
	}{
		"moves":  {Pace.Move, 50, 100},
		"costly": {Pace.Costly, 35, 20},
		"work":   {frame, 5, 16},
	} {
		synctest.Test(t, func(t *testing.T) {
			paces := NewPaces()
			took := func(addr string, sessions int) time.Duration {
				began := time.Now()
				var running sync.WaitGroup
				for range sessions {
					pace := paces.For(netip.MustParseAddr(addr))
					running.Go(func() {
						for range test.each {
							expect.NoError(t, test.do(pace, t.Context()))
						}
					})
				}
				running.Wait()
				return time.Since(began).Round(time.Millisecond)
			}
			expect.EqualFor(t, name, took("2001:db8::1", test.sessions), time.Second)
			expect.EqualFor(t, name+" elsewhere", took("192.0.2.1", 1), 0)
			expect.EqualFor(t, name+" on loopback", took("127.0.0.1", test.sessions), 0)
		})
	}
}
