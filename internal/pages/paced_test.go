package pages

import (
	"io"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/client"
)

func TestOnlyAFloodOfLargeFramesIsSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newPacedWriter(t.Context(), io.Discard, client.Pace{})
		send := func(frames, size int) time.Duration {
			start := time.Now()
			for range frames {
				if _, err := w.Write(make([]byte, size)); err != nil {
					t.Fatal(err)
				}
			}
			return time.Since(start)
		}
		if took := send(10_000, smallFrame) + send(16, 64<<10); took != 0 {
			t.Errorf("ordinary frames waited %v", took)
		}
		if took := send(16, 64<<10); took != 2*time.Second {
			t.Errorf("a second mebibyte took %v, want 2s", took)
		}
	})
}
