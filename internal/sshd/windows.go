package sshd

import (
	"cmp"
	"image"
	"net/netip"
	"sync"

	"example.com/arcade/internal/client"
	"example.com/arcade/pkg/screen"
)

// cellBytes is what a character of a window adds to the process: about 200 bytes
// in tcell, and the room that the garbage collector needs beside them.
const cellBytes = 400

// usualWindow is the size that every session may have.
var usualWindow = image.Pt(80, 24)

// A windowBudget shares out the characters that windows have beyond a usual one.
// An address may hold twice as many as it leaves, so there are always some for the next.
type windowBudget struct {
	mu    sync.Mutex
	spare int
	held  map[netip.Prefix]int
}

func newWindowBudget(mebibytes int) *windowBudget {
	return &windowBudget{spare: mebibytes * (1 << 20 / cellBytes), held: map[netip.Prefix]int{}}
}

// A windowShare is what one session has of a budget. It only grows, since a client
// that stops reading could keep its screen from ever getting smaller.
type windowShare struct {
	budget  *windowBudget
	network netip.Prefix
	cells   int
}

func (b *windowBudget) share(addr netip.Addr) *windowShare {
	return &windowShare{budget: b, network: client.Network(addr)}
}

// fit returns the window, or as much of it as the address can have.
func (s *windowShare) fit(window image.Point) image.Point {
	b := s.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	available := s.cells + max(0, (2*b.spare-b.held[s.network])/3)
	for extraCells(window) > available {
		drawn := drawnPart(window)
		window = image.Pt(shrink(drawn.X, usualWindow.X), shrink(drawn.Y, usualWindow.Y))
	}
	s.take(max(0, extraCells(window)-s.cells))
	return window
}

// release gives the share back.
func (s *windowShare) release() {
	s.budget.mu.Lock()
	defer s.budget.mu.Unlock()
	s.take(-s.cells)
}

// take moves cells from the budget to the share. The caller holds the budget's lock.
func (s *windowShare) take(cells int) {
	b := s.budget
	s.cells += cells
	b.spare -= cells
	b.held[s.network] += cells
	if b.held[s.network] == 0 {
		delete(b.held, s.network)
	}
}

// drawnPart returns what a screen makes of a window's size.
func drawnPart(window image.Point) image.Point {
	return image.Pt(min(cmp.Or(window.X, usualWindow.X), screen.MaxWidth), min(cmp.Or(window.Y, usualWindow.Y), screen.MaxHeight))
}

func extraCells(window image.Point) int {
	drawn := drawnPart(window)
	return max(0, drawn.X*drawn.Y-usualWindow.X*usualWindow.Y)
}

func shrink(side, least int) int { return max(side*7/8, min(side, least)) }

// growWindows offers the room that others have left to the windows that were cut down.
func (c *conn) growWindows() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.sessions {
		if s.stage.Load() == running && s.terminal != nil {
			s.terminal.grow()
		}
	}
}
