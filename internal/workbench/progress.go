package workbench

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	// barDelay keeps the bar out of runs that are over before anyone wonders.
	barDelay    = 500 * time.Millisecond
	barInterval = 100 * time.Millisecond
	barWidth    = 24
	eraseLine   = "\r\x1b[K"
)

// A ProgressBar shows how far a long run has come. It is for one goroutine at a time.
type ProgressBar struct {
	out          io.Writer // nil if nothing is to be drawn
	columns      int
	unit         string
	began, drawn time.Time
}

// NewProgressBar returns a bar that draws only if out is a terminal.
func NewProgressBar(out io.Writer, unit string) *ProgressBar {
	bar := &ProgressBar{unit: unit, began: time.Now()}
	if columns, ok := terminalWidth(out); ok {
		bar.out, bar.columns = out, columns
	}
	return bar
}

// IsTerminal reports whether w is a terminal.
func IsTerminal(w io.Writer) bool {
	_, ok := terminalWidth(w)
	return ok
}

func terminalWidth(w io.Writer) (columns int, isTerminal bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	columns, _, err := term.GetSize(int(file.Fd()))
	if columns <= 0 {
		columns = 80
	}
	return columns, err == nil
}

// Update draws the bar, if that is due.
func (b *ProgressBar) Update(done, total int) {
	elapsed := time.Since(b.began)
	if b.out == nil || elapsed < barDelay || time.Since(b.drawn) < barInterval {
		return
	}
	b.drawn = time.Now()
	share := float64(done) / float64(total)
	line := fmt.Sprintf("[%-*s] %d of %d %s", barWidth, strings.Repeat("#", int(share*barWidth)), done, total, b.unit)
	if done > 0 {
		line += fmt.Sprintf(", %v left", (time.Duration(float64(elapsed)/share) - elapsed).Round(time.Second))
	}
	// A line that wrapped could not be erased.
	fmt.Fprint(b.out, eraseLine, line[:min(len(line), b.columns-1)])
}

// Erase takes the bar away, until the next update.
func (b *ProgressBar) Erase() {
	if !b.drawn.IsZero() {
		fmt.Fprint(b.out, eraseLine)
		b.drawn = time.Time{}
	}
}
