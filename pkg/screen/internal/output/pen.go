package output

import (
	"bytes"
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"
)

const (
	resetStyle  = "\x1b[m"
	clearScreen = "\x1b[H\x1b[2J"
)

// A pen is the terminal's own state: where it will write next, and how.
type pen struct {
	at image.Point
	// lost is set where terminals disagree on what at is now.
	lost   bool
	fg, bg Color
	attr   Attr
}

// move appends the shortest way to a cell.
func (p *pen) move(out []byte, to image.Point) []byte {
	var scratch [2][16]byte
	way := append(scratch[0][:0], "\x1b["...)
	way = append(strconv.AppendInt(way, int64(to.Y+1), 10), ';')
	way = append(strconv.AppendInt(way, int64(to.X+1), 10), 'H')
	if !p.lost {
		if relative := appendSteps(scratch[1][:0], to.Sub(p.at)); len(relative) < len(way) {
			way = relative
		}
	}
	p.at, p.lost = to, false
	return append(out, way...)
}

func appendSteps(out []byte, by image.Point) []byte {
	const backspaces = "\b\b\b"
	out = appendStep(out, by.Y, 'A', 'B')
	if -len(backspaces) <= by.X && by.X < 0 {
		return append(out, backspaces[:-by.X]...)
	}
	return appendStep(out, by.X, 'D', 'C')
}

func appendStep(out []byte, n int, back, final byte) []byte {
	if n == 0 {
		return out
	}
	if n < 0 {
		n, final = -n, back
	}
	out = append(out, "\x1b["...)
	if n > 1 {
		out = strconv.AppendInt(out, int64(n), 10)
	}
	return append(out, final)
}

// restyle appends what switches off the parts of the pen that c lacks, and
// returns the parts that tcell still has to switch on. Blank cells look the
// same in any ink, so for them the pen keeps its own.
func (p *pen) restyle(out []byte, c Cell, allBlank bool) ([]byte, tcell.Style) {
	fg, bg, attr := c.fg(), c.bg(), c.attr()
	if Indexed(0) <= fg && fg < Indexed(8) {
		attr &^= Bold // many terminals would show another colour instead
	}
	if allBlank && attr&^Bold == 0 && (bg != 0 || p.bg == 0) {
		fg, attr = p.fg, p.attr&Bold
	}
	off := p.attr &^ attr
	// Without colour, a reset is shorter, and is all that a VT100 knows.
	if fg == 0 && p.fg != 0 || bg == 0 && p.bg != 0 || off != 0 && bg == 0 {
		out, off = append(out, resetStyle...), 0
		p.fg, p.bg, p.attr = 0, 0, 0
	}
	out = appendOff(out, off)

	on := attr &^ p.attr
	style := tcell.StyleDefault.Bold(on&Bold != 0).Reverse(on&Reverse != 0)
	if on&Underline != 0 {
		style = style.Underline(true)
	}
	if fg != p.fg {
		style = style.Foreground(fg.tcell())
	}
	if bg != p.bg {
		style = style.Background(bg.tcell())
	}
	p.fg, p.bg, p.attr = fg, bg, attr
	return out, style
}

// joinStyles makes one sequence of the style sequences that start at out[i].
func joinStyles(out []byte, i int) []byte {
	const joint = "m\x1b["
	for i < len(out) && out[i] == joint[1] {
		end := i + bytes.IndexByte(out[i:], 'm')
		if !bytes.HasPrefix(out[end:], []byte(joint)) {
			break
		}
		if out[end-1] == '[' { // a bare reset, which not all take as an empty parameter
			i = end + 1
			continue
		}
		out = slices.Replace(out, end, end+len(joint), ';')
	}
	return out
}

func appendOff(out []byte, off Attr) []byte {
	if off == 0 {
		return out
	}
	out = append(out, "\x1b["...)
	for bit, code := range [...]string{"22;", "24;", "27;"} {
		if off&(1<<bit) != 0 {
			out = append(out, code...)
		}
	}
	out[len(out)-1] = 'm'
	return out
}
