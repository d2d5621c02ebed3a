// Package screen is one isolated tcell screen for each of many terminals, which
// need not be trusted: a [Canvas] to draw on, [Event] values to read, and the
// [Board] that each game's subpackage implements.
//
// A frame is drawn whole, and only what changed is sent. Nothing runs between
// frames, and the terminal is never asked anything.
package screen

import (
	"image"
	"io"
	"sync"

	"example.com/arcade/pkg/screen/internal/output"
)

// MaxWidth and MaxHeight bound the part of a window that is drawn on. Each character
// of it takes about 200 bytes. A server that must spend less has its [Window] report
// a smaller size.
const (
	MaxWidth  = 320
	MaxHeight = 100
)

// A Window knows a terminal's size.
type Window interface {
	// Size returns the latest size in characters, which may be 0 or absurd. It is
	// called from several goroutines.
	Size() (width, height int)
}

// A Screen is a terminal in full-screen mode. It belongs to one goroutine.
type Screen struct {
	window  Window
	display *output.Display
	reader  *reader
	canvas  Canvas
	stop    func()
}

// Open takes over a terminal. One goroutine reads in, and ends with the first
// Read that fails or that returns after [Screen.Close].
//
// tcell would apply the process's own NO_COLOR and locale to every terminal, so
// Open removes those variables from the process. A program that serves its own
// terminal calls [Detect] first.
func Open(in io.Reader, out io.Writer, window Window) (*Screen, error) {
	display, err := output.Open(out)
	if err != nil {
		return nil, err
	}
	s := &Screen{window: window, display: display}
	s.reader = newReader(s.size)
	s.stop = sync.OnceFunc(func() { close(s.reader.closed) })
	go s.reader.run(in)
	return s, nil
}

// Close restores the terminal. It may be called more than once.
func (s *Screen) Close() error {
	s.stop()
	return s.display.Close()
}

// Events returns what the player does. It is closed when the input ends.
func (s *Screen) Events() <-chan Event { return s.reader.events }

// Repaint makes the next frame send everything, as is needed after a resize.
func (s *Screen) Repaint() { s.display.Invalidate() }

// Ring rings the terminal's bell with the next frame.
func (s *Screen) Ring() { s.display.Ring() }

// SetTitle sets the window's title with the next frame. The empty title restores
// the one that the window had, and so does [Screen.Close].
func (s *Screen) SetTitle(title string) { s.display.SetTitle(Clean(title)) }

// Copy asks the terminal to put text on its clipboard, with OSC 52. One that cannot
// or may not do so gives no sign of it.
func (s *Screen) Copy(text string) error { return s.display.Copy(text) }

// Draw shows the frame that draw makes of a window full of background. What
// differs from the last frame is sent in one Write.
func (s *Screen) Draw(profile Profile, background Style, draw func(*Canvas)) error {
	frame := s.display.Begin(s.size(), background.Char(' '), profile.repertory())
	s.canvas = Canvas{frame, image.Rectangle{Max: frame.Size}, profile}
	draw(&s.canvas)
	s.canvas = Canvas{}
	return s.display.End(frame)
}

func (s *Screen) size() image.Point {
	width, height := s.window.Size()
	if width <= 0 {
		width = 80
	}
	if height <= 0 {
		height = 24
	}
	return image.Pt(min(width, MaxWidth), min(height, MaxHeight))
}
