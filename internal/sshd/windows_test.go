package sshd

import (
	"image"
	"net/netip"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestLargeWindowsShareABudgetByAddress(t *testing.T) {
	t.Parallel()
	budget := newWindowBudget(DefaultWindowMemory)
	total := budget.spare
	var releases []func()
	open := func(addr string, width, height uint32) *terminal {
		window := newTerminal(width, height)
		releases = append(releases, window.limit(budget.share(netip.MustParseAddr(addr))))
		return window
	}
	var crowd []*terminal
	drawn := 0
	for range 80 {
		crowd = append(crowd, open("192.0.2.1", 65535, 65535))
		drawn += extraCells(image.Pt(crowd[len(crowd)-1].Size()))
	}
	if drawn > total*2/3 || drawn < total/2 {
		t.Errorf("one address draws on %d of %d cells", drawn, total)
	}
	last := crowd[len(crowd)-1]
	expect.Equal(t, image.Pt(last.Size()), usualWindow)
	for range 15 {
		expect.Equal(t, image.Pt(open("192.0.2.2", 200, 60).Size()), image.Pt(200, 60))
	}

	crowd[0].resize(80, 24) // its screen may still be large
	last.grow()
	expect.Equal(t, image.Pt(last.Size()), usualWindow)
	for _, release := range releases[:79] {
		release()
	}
	last.grow()
	expect.Equal(t, image.Pt(last.Size()), image.Pt(65535, 65535))
	expect.Equal(t, len(last.Resized()), 1)

	for _, release := range releases[79:] {
		release()
	}
	expect.Equal(t, budget.spare, total)
	expect.Equal(t, len(budget.held), 0)
}
