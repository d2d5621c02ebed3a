package pages_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"runtime"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/pages"
)

// A wire is a terminal that only measures what it is sent.
type wire struct {
	size   image.Point
	keys   chan string
	frames chan int
	// ready is set from the board's first frame on. How many come before it
	// depends on the time that the deal takes.
	ready *bool
}

func (w wire) Environ() []string        { return []string{"TERM=xterm-256color"} }
func (w wire) Size() (int, int)         { return w.size.X, w.size.Y }
func (w wire) Resized() <-chan struct{} { return nil }

func (w wire) Read(p []byte) (int, error) {
	if key, open := <-w.keys; open {
		return copy(p, key), nil
	}
	return 0, io.EOF
}

func (w wire) Write(p []byte) (int, error) {
	if *w.ready = *w.ready || bytes.Contains(p, []byte("Expert")); *w.ready {
		w.frames <- len(p)
	}
	return len(p), nil
}

// expert seats a guest at an Expert board, and returns a function that moves the
// cursor round a square and returns the bytes of its answer.
func (a *arcade) expert(tb testing.TB, size image.Point) (move func() int) {
	tb.Helper()
	w := wire{size, make(chan string), make(chan int, 1), new(false)}
	config := pages.Config{Client: &client.Client{In: w, Out: w, Terminal: w}}
	ctx, visitor := a.enterAs(context.Background(), tb, guest, config.Client)
	config.Visitor, config.Start = visitor, seatFor(tb, visitor, "minesweeper expert")
	go func() {
		defer close(w.frames)
		if err := pages.Run(ctx, config); err != nil {
			tb.Error(err)
		}
	}()
	tb.Cleanup(func() {
		close(w.keys)
		for range w.frames { // until the session has ended
		}
		visitor.SignOut()
	})
	<-w.frames // the board
	keys, n := []string{"\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"}, 0
	return func() int {
		w.keys <- keys[n%len(keys)]
		n++
		return <-w.frames
	}
}

func TestACursorMoveCostsLittle(t *testing.T) {
	a := newArcade(t)
	// Nearly all the allocations are tcell's, a few for each character that changes.
	for size, limit := range map[image.Point]struct{ bytes, allocations int }{desk: {80, 56}, {200, 60}: {400, 220}} {
		move := a.expert(t, size)
		move() // it sets the cursor's colours
		for range 8 {
			if got := move(); got > limit.bytes {
				t.Errorf("%v: a cursor move took %d bytes, want at most %d", size, got, limit.bytes)
			}
		}
		if got := testing.AllocsPerRun(100, func() { move() }); int(got) > limit.allocations {
			t.Errorf("%v: a cursor move allocates %v times, want at most %d", size, got, limit.allocations)
		}
	}
}

func TestASessionIsSmall(t *testing.T) {
	measure := func() (heap, goroutines int) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc), runtime.NumGoroutine()
	}
	const sessions, heapLimit, goroutineLimit = 40, 450 << 10, 3
	a := newArcade(t)
	a.expert(t, desk)()
	heapBefore, goroutinesBefore := measure()
	for range sessions {
		a.expert(t, desk)()
	}
	heap, goroutines := measure()
	heap, goroutines = (heap-heapBefore)/sessions, (goroutines-goroutinesBefore)/sessions
	if t.Logf("%d bytes and %d goroutines a session", heap, goroutines); heap > heapLimit || goroutines > goroutineLimit {
		t.Errorf("want at most %d and %d", heapLimit, goroutineLimit)
	}
}

func BenchmarkCursorMove(b *testing.B) {
	for _, size := range []image.Point{desk, {200, 60}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			move, sent := newArcade(b).expert(b, size), 0
			b.ReportAllocs()
			for b.Loop() {
				sent += move()
			}
			b.ReportMetric(float64(sent)/float64(b.N), "sent/op")
		})
	}
}
