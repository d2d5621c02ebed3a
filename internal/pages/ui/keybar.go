package ui

import (
	"image"
	"slices"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A Binding is a key and what it does.
type Binding struct {
	// Key is what a click on the binding presses, or 0.
	Key            screen.Key
	Label, Meaning text.Message
}

// Bind returns the binding of a key that is a character.
func Bind(key screen.Key, meaning text.Message) Binding {
	return Binding{key, text.Raw(string(key)), meaning}
}

// A KeyBar is the bottom line: the keys that matter now, each of which can be
// clicked.
type KeyBar struct {
	// Urgent, if it has a key, goes before those of the page.
	Urgent Binding
	spots  []spot
}

type spot struct {
	area image.Rectangle
	key  screen.Key
}

// copyKeyPlace leaves the keys that play before the one that copies.
const copyKeyPlace = 2

// Draw shows as many keys as fit, from the front, and always the last few. It adds
// the key that copies, if the page has drawn anything for that.
func (b *KeyBar) Draw(c *screen.Canvas, look *Look, keys []Binding, always int) {
	if b.Urgent.Key != 0 {
		keys = append([]Binding{b.Urgent}, keys...)
	}
	window := c.Bounds()
	y, gap := window.Max.Y-1, 2
	if window.Dx() < 60 {
		gap = 1
	}
	look.Bar(c, y)
	if len(look.Clipboard.texts) > 0 {
		keys = slices.Insert(slices.Clone(keys), min(len(keys)-always, copyKeyPlace), copyKey)
	}

	size := func(k Binding) int { return look.Width(Accent.Say(k.Label), Plain.Say(k.Meaning)) + 1 + gap }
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
			end := look.Write(c, x, y, Accent.Say(k.Label), Space(1), Plain.Say(k.Meaning))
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
