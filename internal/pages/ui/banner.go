package ui

import (
	"image"
	"strings"

	"example.com/arcade/pkg/screen"
)

// BannerHeight is the rows that a banner takes. Given a multiple, it grows.
const BannerHeight = 3

// letters has, in pixels, what the logo and the countdown need.
var letters = map[rune][]string{
	'A': {" 0000 ", "00  00", "000000", "00  00", "00  00"},
	'C': {" 00000", "00    ", "00    ", "00    ", " 00000"},
	'D': {"00000 ", "00  00", "00  00", "00  00", "00000 "},
	'E': {"000000", "00    ", "00000 ", "00    ", "000000"},
	'R': {"00000 ", "00  00", "00000 ", "00 00 ", "00  00"},
	'1': {"  00  ", " 000  ", "  00  ", "  00  ", " 0000 "},
	'2': {"00000 ", "    00", " 0000 ", "00    ", "000000"},
	'3': {"00000 ", "    00", " 0000 ", "    00", "00000 "},
}

// Banner draws a word large in the middle of c, or spaced out where it cannot.
func (l *Look) Banner(c *screen.Canvas, word string) {
	const pitch = 8
	area := c.Bounds()
	if !l.Profile.Pixels() || len(word)*pitch > area.Dx() {
		l.Centre(c, area.Min.Y+area.Dy()/2, Accent.raw(strings.Join(strings.Split(word, ""), " ")))
		return
	}
	zoom := max(min(area.Dy()/BannerHeight, area.Dx()/(len(word)*pitch)), 1)
	at := image.Pt(area.Min.X+(area.Dx()-(len(word)*pitch-2)*zoom)/2, 2*area.Min.Y+1)
	for i, letter := range word {
		for y, row := range letters[letter] {
			for x, dot := range row {
				if corner := image.Pt(i*pitch+x, y).Mul(zoom).Add(at); dot != ' ' {
					c.Paint(image.Rect(0, 0, zoom, zoom).Add(corner), l.Rainbow[i%len(l.Rainbow)])
				}
			}
		}
	}
}
