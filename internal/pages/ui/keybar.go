package ui

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A KeyBar is the bottom line: the keys that matter now, each of which can be
// clicked.
type KeyBar struct {
	spots []spot
}

type spot struct {
	area image.Rectangle
	key  screen.Key
}

// Draw shows as many keys as fit, from the front, and always the last few.
func (b *KeyBar) Draw(c *screen.Canvas, look *Look, keys []screen.Binding, always int) {
	window := c.Bounds()
	y, gap := window.Max.Y-1, 2
	if window.Dx() < 60 {
		gap = 1
	}
	look.Bar(c, y)

	size := func(k screen.Binding) int { return screen.Width(k.Label) + 1 + screen.Width(k.Meaning) + gap }
	used, optional := -gap, keys[:len(keys)-always]
	for _, k := range keys[len(optional):] {
		used += size(k)
	}
	shown := 0
	for shown < len(optional) && used+size(optional[shown]) <= window.Dx() {
		used += size(optional[shown])
		shown++
	}

	b.spots = b.spots[:0]
	x := max(window.Dx()-used, 0) / 2
	for i, k := range keys {
		if i < shown || i >= len(optional) {
			end := look.Write(c, x, y, Accent.Say(k.Label), Plain.Say(" "), Plain.Say(k.Meaning))
			b.spots = append(b.spots, spot{image.Rect(x, y, end, y+1), k.Key})
			x = end + gap
		}
	}
}

// Click returns the key that an event clicks on, or 0.
func (b *KeyBar) Click(event screen.Event) screen.Key {
	if event.Kind == screen.Press && event.Button == screen.LeftButton {
		for _, s := range b.spots {
			if event.At.In(s.area) {
				return s.key
			}
		}
	}
	return 0
}
