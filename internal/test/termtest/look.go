package termtest

import (
	"image"
	"image/color"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"

	"example.com/arcade/internal/test/expect"
)

// A Cell is one character of the screen.
type Cell struct {
	// Text is empty in the second column of a wide character.
	Text string
	// Fg and Bg are nil for the terminal's own colours.
	Fg, Bg                   color.Color
	Bold, Reverse, Underline bool
}

// Cell returns the character at column x and row y, from 0.
func (t *Terminal) Cell(x, y int) Cell {
	t.mu.Lock()
	defer t.mu.Unlock()
	c := t.vt.CellAt(x, y)
	if c == nil {
		return Cell{}
	}
	return Cell{
		Text: c.Content, Fg: c.Style.Fg, Bg: c.Style.Bg,
		Bold:      c.Style.Attrs&uv.AttrBold != 0,
		Reverse:   c.Style.Attrs&uv.AttrReverse != 0,
		Underline: c.Style.Underline != uv.UnderlineNone,
	}
}

// line returns a row's text, and for each of its bytes the column.
func (t *Terminal) line(y int) (text string, columns []int) {
	var b strings.Builder
	for x := range t.vt.Width() {
		if c := t.vt.CellAt(x, y); c != nil {
			b.WriteString(c.Content)
		}
		for len(columns) < b.Len() {
			columns = append(columns, x)
		}
	}
	return b.String(), columns
}

// Lines returns the screen's rows, without trailing spaces.
func (t *Terminal) Lines() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	lines := make([]string, t.vt.Height())
	for y := range lines {
		text, _ := t.line(y)
		lines[y] = strings.TrimRight(text, " ")
	}
	return lines
}

// Text returns the whole screen.
func (t *Terminal) Text() string { return strings.Join(t.Lines(), "\n") }

// Find returns where text first starts, reading row by row.
func (t *Terminal) Find(text string) (at image.Point, found bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for y := range t.vt.Height() {
		line, columns := t.line(y)
		if i := strings.Index(line, text); i >= 0 && i < len(columns) {
			return image.Pt(columns[i], y), true
		}
	}
	return image.Point{}, false
}

// Has reports whether text is on one row of the screen.
func (t *Terminal) Has(text string) bool {
	_, found := t.Find(text)
	return found
}

// Wait returns once done does, which it asks after every write. After too long
// it fails the test, showing the screen.
func (t *Terminal) Wait(what string, done func() bool) {
	t.tb.Helper()
	expired := false
	timer := time.AfterFunc(expect.Patience, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		expired = true
		t.changed.Broadcast()
	})
	defer timer.Stop()
	t.settle()
	for seen := t.Writes(); !done(); t.settle() {
		t.mu.Lock()
		for t.writes == seen && !expired {
			t.changed.Wait()
		}
		late := expired
		seen = t.writes
		t.mu.Unlock()
		if late {
			t.tb.Fatalf("waited in vain for %s; the screen is:\n%s", what, t.Text())
		}
	}
}

// WaitText waits until text is on the screen, and returns where it starts.
func (t *Terminal) WaitText(text string) (at image.Point) {
	t.tb.Helper()
	t.Wait("the text \""+text+"\"", func() (found bool) {
		at, found = t.Find(text)
		return found
	})
	return at
}

// WaitGone waits until text is not on the screen.
func (t *Terminal) WaitGone(text string) {
	t.tb.Helper()
	t.Wait("the text \""+text+"\" to go", func() bool { return !t.Has(text) })
}

// ClickText waits for text and clicks its first character with the left button.
// Where the last text began in the same place it takes the second character, since
// a test is quick enough to make two clicks a double click.
func (t *Terminal) ClickText(text string) {
	t.tb.Helper()
	at := t.WaitText(text)
	if at == t.clicked && utf8.RuneCountInString(text) > 1 {
		at.X++
	}
	t.clicked = at
	t.Type(Click(LeftButton, at))
}

// Contrast returns the ratio of the cell's colours as WCAG defines it, from 1 to
// 21. The terminal's own colours count as the best.
func (c Cell) Contrast() float64 {
	if c.Fg == nil || c.Bg == nil {
		return 21
	}
	a, b := luminance(c.Fg)+0.05, luminance(c.Bg)+0.05
	return max(a, b) / min(a, b)
}

func luminance(c color.Color) float64 {
	linear := func(part uint32) float64 { return math.Pow(float64(part)/0xffff, 2.2) }
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}
