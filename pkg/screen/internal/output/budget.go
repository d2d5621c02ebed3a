package output

import (
	"image"
	"sync"
)

// largeWindows is shared by all displays, as the process's memory is. A cell
// costs 200 bytes, so this is 400 MiB.
var largeWindows = budget{spare: 2 << 20}

// usual is the size that every display may have.
var usual = image.Pt(80, 24)

// A budget counts the cells that windows have beyond those of a usual one.
type budget struct {
	mu    sync.Mutex
	spare int
}

// exchange takes back a size that it gave out, and returns as much of the wanted
// one as can be spared.
func (b *budget) exchange(held, wanted image.Point) image.Point {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spare += excess(held)
	for excess(wanted) > b.spare {
		wanted = image.Pt(shrink(wanted.X, usual.X), shrink(wanted.Y, usual.Y))
	}
	b.spare -= excess(wanted)
	return wanted
}

func excess(size image.Point) int { return max(size.X*size.Y-usual.X*usual.Y, 0) }

func shrink(n, least int) int { return max(n*7/8, min(n, least)) }
