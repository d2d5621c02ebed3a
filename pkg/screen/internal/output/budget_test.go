package output

import (
	"image"
	"io"
	"testing"
)

func TestPastTheBudgetNewWindowsAreDrawnSmaller(t *testing.T) {
	large := image.Pt(200, 60)
	before := largeWindows.spare
	t.Cleanup(func() { largeWindows.spare = before })
	largeWindows.spare = excess(large) * 3 / 2
	open := func(window image.Point) (*Display, image.Point) {
		d, err := Open(io.Discard)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { d.Close() })
		return d, d.Begin(window, ' ', Unicode).Size
	}
	first, whole := open(large)
	_, part := open(large)
	if whole != large || part.X >= large.X || part.X <= usual.X || excess(whole)+excess(part) > excess(large)*3/2 {
		t.Errorf("two windows of %v got %v and %v", large, whole, part)
	}
	largeWindows.spare = 0
	for window, want := range map[image.Point]image.Point{large: usual, {40, 100}: {40, 42}, {40, 20}: {40, 20}} {
		if _, got := open(window); got != want {
			t.Errorf("with nothing to spare, %v got %v, want %v", window, got, want)
		}
	}
	first.Close()
	if _, got := open(large); got != large {
		t.Errorf("after one closed, the next got %v", got)
	}
}
