// Package output shows frames on a tcell screen of the window's size.
//
// Pages draw in layers and read back what is behind a shape, and tcell resends
// any cell that was drawn over. So a frame is composed here first, and tcell is
// given its finished cells.
package output

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/gdamore/tcell/v2"
)

// maxClusters is how many clusters a display remembers before it starts afresh.
const maxClusters = 1024

var frames = sync.Pool{New: func() any { return new(Frame) }}

// A Display is one terminal's picture. It belongs to one goroutine.
type Display struct {
	screen tcell.Screen // nil once closed
	tty    tty
	title  string // empty while the window has its own
	// given is what tcell holds. Giving it a cell again would cost far more than
	// comparing.
	given     []Cell
	stale     bool
	repertory Repertory
	clusters  clusters
}

// Open takes over the terminal behind out.
func Open(out io.Writer) (*Display, error) {
	neutralizeEnvironment()
	d := &Display{tty: tty{Writer: bufio.NewWriterSize(out, modeBytes)}}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(&d.tty, newTerminfo())
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("start the screen: %w", err)
	}
	// PuTTY ignores the mode that reports all motion.
	screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	screen.EnablePaste()
	if err := d.tty.Flush(); err != nil {
		screen.Fini()
		return nil, err
	}
	d.screen = screen
	return d, nil
}

// Close restores the terminal. It may be called again, to no effect.
func (d *Display) Close() error {
	if d.screen == nil {
		return nil
	}
	d.SetTitle("")
	d.screen.Fini()
	d.screen = nil
	return d.tty.Flush()
}

// Invalidate makes the next frame repaint everything.
func (d *Display) Invalidate() { d.stale = true }

// Copy sets the terminal's clipboard. tcell would do so only for a terminal that it
// takes for an xterm, and so also sends questions to.
func (d *Display) Copy(text string) error {
	if d.screen == nil {
		return io.ErrClosedPipe
	}
	_, _ = d.tty.WriteString(ansi.SetSystemClipboard(text)) // Flush reports any error
	return d.tty.Flush()
}

// Begin lends a frame full of background, to be drawn on and given to End.
func (d *Display) Begin(window image.Point, background Cell, repertory Repertory) *Frame {
	if window != d.tty.size && d.screen != nil {
		d.resize(window)
	}
	if len(d.clusters.list) > maxClusters || repertory != d.repertory {
		d.clusters, d.repertory, d.stale = clusters{}, repertory, true
	}
	f := frames.Get().(*Frame)
	f.Size, f.clusters, f.hasWide = d.tty.size, &d.clusters, false
	f.Cells = slices.Grow(f.Cells[:0], len(d.given))[:len(d.given)]
	Fill(f.Cells, background)
	return f
}

func (d *Display) resize(size image.Point) {
	d.stale = true
	d.tty.size, d.given = size, make([]Cell, size.X*size.Y)
	d.screen.SetSize(size.X, size.Y)
	// tcell confirms the size from a goroutine, which would be left behind once
	// the queue was full.
	for confirmed := false; !confirmed; {
		_, confirmed = d.screen.PollEvent().(*tcell.EventResize)
	}
}

// End shows the frame, in one Write or none.
func (d *Display) End(f *Frame) error {
	defer func() {
		f.clusters = nil
		frames.Put(f)
	}()
	if d.screen == nil {
		return io.ErrClosedPipe
	}
	if f.hasWide {
		f.mendWide()
	}
	changed := d.give(f)
	if d.stale {
		d.screen.Sync()
	} else if !changed.Empty() {
		d.screen.Show()
	}
	// Show visits every cell, and passes a locked one sooner than one that it must compare.
	d.screen.LockRegion(changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy(), true)
	d.stale = false
	return d.tty.Flush()
}

// give unlocks and sets the cells that tcell must send, and returns their bounds.
func (d *Display) give(f *Frame) (changed image.Rectangle) {
	for y := range f.Size.Y {
		was, is := d.given[y*f.Size.X:][:f.Size.X], f.Cells[y*f.Size.X:][:f.Size.X]
		if !d.stale && slices.Equal(was, is) {
			continue
		}
		for x, cell := range is {
			if d.stale || cell != was[x] {
				d.screen.LockRegion(x, y, 1, 1, false)
				d.screen.Put(x, y, d.text(cell), cell.style())
				was[x] = cell
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}
