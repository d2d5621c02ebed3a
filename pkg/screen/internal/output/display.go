package output

import (
	"image"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// maxClusters is how many clusters a display remembers before it starts afresh.
const maxClusters = 1024

var frames = sync.Pool{New: func() any { return new(Frame) }}

// A Display is one terminal's picture. It belongs to one goroutine.
type Display struct {
	out      io.Writer
	sink     sink
	strip    tcell.Screen // nil once closed
	pen      pen
	ascii    bool
	size     image.Point
	shown    []Cell
	stale    bool
	clusters clusters
}

// Open takes over the terminal behind out.
func Open(out io.Writer) (*Display, error) {
	d := &Display{out: out}
	strip, err := newStrip(&d.sink)
	if err != nil {
		return nil, err
	}
	d.strip = strip
	if err := d.flush(); err != nil {
		strip.Fini()
		return nil, err
	}
	return d, nil
}

// Close restores the terminal. It may be called again, to no effect.
func (d *Display) Close() error {
	if d.strip == nil {
		return nil
	}
	d.sink.bytes = nil
	d.strip.Fini()
	d.strip = nil
	return d.flush()
}

func (d *Display) flush() (err error) {
	if len(d.sink.bytes) > 0 {
		_, err = d.out.Write(d.sink.bytes)
	}
	d.sink.bytes = nil
	return err
}

// Invalidate makes the next frame repaint everything.
func (d *Display) Invalidate() { d.stale = true }

// Begin lends a frame full of background, to be drawn on and given to End.
// With ascii set, nothing else is sent for it.
func (d *Display) Begin(size image.Point, background Cell, ascii bool) *Frame {
	if len(d.clusters.list) > maxClusters {
		d.clusters, d.stale = clusters{}, true
	}
	d.stale = d.stale || size != d.size || ascii != d.ascii
	d.size, d.ascii = size, ascii

	f := frames.Get().(*Frame)
	f.Width, f.clusters, f.hasWide = size.X, &d.clusters, false
	f.Cells = slices.Grow(f.Cells[:0], size.X*size.Y)[:size.X*size.Y]
	Fill(f.Cells, background)
	return f
}

// End sends what has changed, in one Write or none.
func (d *Display) End(f *Frame) error {
	defer frames.Put(f)
	if d.strip == nil {
		return io.ErrClosedPipe
	}
	d.sink.bytes = f.bytes[:0]
	if d.stale {
		d.wipe()
	}
	if f.hasWide {
		f.mendWide()
	}
	f.diff(d.shown)
	d.order(f)
	for _, r := range f.runs {
		d.send(image.Pt(r.start%f.Width, r.start/f.Width), f.Cells[r.start:r.end])
		copy(d.shown[r.start:r.end], f.Cells[r.start:r.end])
	}
	f.bytes, f.clusters = d.sink.bytes, nil
	return d.flush()
}

func (d *Display) wipe() {
	if n := d.size.X * d.size.Y; n != len(d.shown) {
		d.shown = make([]Cell, n)
	}
	Fill(d.shown, blank)
	d.sink.bytes = append(d.sink.bytes, resetStyle+clearScreen...)
	d.pen, d.stale = pen{}, false
}

// order starts a small change with the colours that the terminal has already.
// A moving cursor then costs one change of colour instead of two.
func (d *Display) order(f *Frame) {
	const small = 8
	if len(f.runs) > small {
		return
	}
	cost := func(r run) (changes int) {
		if f.Cells[r.start].bg() != d.pen.bg {
			changes += 2
		}
		if f.Cells[r.start].fg() != d.pen.fg {
			changes++
		}
		return changes
	}
	slices.SortStableFunc(f.runs, func(a, b run) int { return cost(a) - cost(b) })
}

// send writes one run.
func (d *Display) send(at image.Point, cells []Cell) {
	allBlank := !slices.ContainsFunc(cells, func(c Cell) bool { return c.glyph() != ' ' })
	var style tcell.Style
	d.sink.bytes = d.pen.move(d.sink.bytes, at)
	styleStart := len(d.sink.bytes)
	d.sink.bytes, style = d.pen.restyle(d.sink.bytes, cells[0], allBlank)
	if allBlank && style == tcell.StyleDefault { // most of a large window, with nothing to encode
		for range cells {
			d.sink.bytes = append(d.sink.bytes, ' ')
		}
	} else {
		d.encode(cells, style)
	}
	d.sink.bytes = joinStyles(d.sink.bytes, styleStart)

	d.pen.at.X += len(cells)
	d.pen.lost = d.pen.at.X == d.size.X || cells[0].glyph() >= firstCluster
}

// encode passes cells through the strip. Locked cells are skipped by tcell, and
// unlocking one makes it dirty.
func (d *Display) encode(cells []Cell, style tcell.Style) {
	// At the strip's right end tcell sends a wide glyph as it is. Elsewhere it
	// adds backspaces that go wrong at the window's edge.
	left := stripWidth - len(cells)
	for i, c := range cells {
		d.strip.Put(left+i, 0, d.text(c), style)
	}
	d.strip.LockRegion(left, 0, len(cells), 1, false)
	d.strip.Show()
	d.strip.LockRegion(left, 0, len(cells), 1, true)
	if d.clusters.wide(cells[0]) { // left there, it would hide the cell after it
		d.strip.Put(left, 0, " ", style)
	}
}

// text returns what is sent for a cell, which is never a control character.
func (d *Display) text(c Cell) string {
	const printable = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
	const lastControl = 0x9f
	glyph := c.glyph()
	switch {
	case glyph >= firstCluster && !d.ascii:
		return d.clusters.list[glyph-firstCluster].text
	case glyph >= firstCluster:
		glyph, _ = utf8.DecodeRuneInString(d.clusters.list[glyph-firstCluster].text)
	}
	switch {
	case ' ' <= glyph && glyph <= '~':
		return printable[glyph-' ':][:1]
	case d.ascii:
		return asciiFor(glyph)
	case glyph <= lastControl || glyph == tail:
		return "?"
	}
	return string(glyph)
}

// lookalikes has an ASCII character before the glyphs that it stands in for.
var lookalikes = []string{
	"-─━–—·", "|│┃", "+┌┐└┘├┤┬┴┼╭╮╰╯", "<←◄", ">→►»", "^↑▲", "v↓▼", "#█■▓▒", ".░…", "*●•♦", "o○", "x×", "_▁▂▃", "=▄▅▆▇▀",
}

func asciiFor(glyph rune) string {
	for _, group := range lookalikes {
		if strings.ContainsRune(group, glyph) {
			return group[:1]
		}
	}
	return "?"
}
