package minefield_test

import (
	"fmt"
	"io"
	"runtime"
	"testing"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/minefield"
)

type window struct{ width, height int }

func (w window) Size() (width, height int) { return w.width, w.height }

// session shows an Expert board, and returns a function that presses an arrow
// key and waits until it is drawn.
func session(tb testing.TB, w window) (move func()) {
	tb.Helper()
	in, keyboard := io.Pipe()
	s, err := screen.Open(in, io.Discard, w)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		s.Close()
		keyboard.Close()
	})
	state, _ := minesweeper.Expert().Start()
	board, profile := minefield.New(), screen.Profile{Depth: screen.Colors256}
	board.Show(screen.Scene{View: state.View()})
	keys := [][]byte{[]byte("\x1b[C"), []byte("\x1b[D")}
	return func() {
		keys[0], keys[1] = keys[1], keys[0]
		_, _ = keyboard.Write(keys[0])
		board.Handle(<-s.Events())
		if err := s.Draw(profile, screen.Style{}, func(c *screen.Canvas) { board.Draw(c) }); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestASessionIsSmall(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	const sessions, limit = 40, 48 << 10
	before, moves := heap(), make([]func(), sessions)
	for i := range moves {
		moves[i] = session(t, window{80, 24})
		moves[i]()
	}
	if each := (heap() - before) / sessions; each > limit {
		t.Errorf("a session holds %d bytes, want at most %d", each, limit)
	}
	runtime.KeepAlive(moves)
}

func TestACursorMoveAllocatesLittle(t *testing.T) {
	const limit = 32 // all of them inside tcell
	if got := testing.AllocsPerRun(200, session(t, window{80, 24})); got > limit {
		t.Errorf("a cursor move allocates %v times, want at most %d", got, limit)
	}
}

func BenchmarkCursorMove(b *testing.B) {
	for _, w := range []window{{80, 24}, {200, 60}} {
		b.Run(fmt.Sprintf("%dx%d", w.width, w.height), func(b *testing.B) {
			move := session(b, w)
			b.ReportAllocs()
			for b.Loop() {
				move()
			}
		})
	}
}
