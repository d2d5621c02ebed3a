package ui

import (
	"image"
	"strconv"
	"strings"

	"example.com/arcade/pkg/screen"
)

// HeadlineHeight is the rows that a headline takes at its smallest.
const HeadlineHeight = 4

// glyphs has, as rows of pixels from the top, what an ssh line and a clock need.
// The letters are small ones, since -t is not -T.
var glyphs = map[rune]string{
	'a': "... ... ##. ..# ### #.# ###", 'b': "#.. #.. ##. #.# #.# #.# ##.", 'c': "... ... .## #.. #.. #.. .##",
	'd': "..# ..# .## #.# #.# #.# .##", 'e': "... ... ### #.# ### #.. ###", 'f': ".## .#. ### .#. .#. .#. .#.",
	'g': "... ... ### #.# #.# ### ..# ###", 'h': "#.. #.. ##. #.# #.# #.# #.#", 'i': "# . # # # # #",
	'j': ".# .. .# .# .# .# .# #.", 'k': "#.. #.. #.# #.# ##. #.# #.#", 'l': "#. #. #. #. #. #. ##",
	'm': "..... ..... ####. #.#.# #.#.# #.#.# #.#.#", 'n': "... ... ##. #.# #.# #.# #.#", 'o': "... ... ### #.# #.# #.# ###",
	'p': "... ... ### #.# #.# ### #.. #..", 'q': "... ... ### #.# #.# ### ..# ..#", 'r': "... ... ### #.. #.. #.. #..",
	's': "... ... .## #.. .#. ..# ##.", 't': "... .#. ### .#. .#. .#. .##", 'u': "... ... #.# #.# #.# #.# ###",
	'v': "... ... #.# #.# #.# #.# .#.", 'w': "..... ..... #...# #.#.# #.#.# #.#.# .#.#.", 'x': "... ... #.# #.# .#. #.# #.#",
	'y': "... ... #.# #.# #.# ### ..# ###", 'z': "... ... ### ..# .#. #.. ###",
	'ä': "#.# ... ##. ..# ### #.# ###", 'ö': "#.# ... ### #.# #.# #.# ###", 'ü': "#.# ... #.# #.# #.# #.# ###",
	'0': "### #.# #.# #.# #.# #.# ###", '1': ".#. ##. .#. .#. .#. .#. ###", '2': "### ..# ..# ### #.. #.. ###",
	'3': "### ..# ..# ### ..# ..# ###", '4': "#.# #.# #.# ### ..# ..# ..#", '5': "### #.. #.. ### ..# ..# ###",
	'6': "### #.. #.. ### #.# #.# ###", '7': "### ..# ..# ..# ..# ..# ..#", '8': "### #.# #.# ### #.# #.# ###",
	'9': "### #.# #.# ### ..# ..# ###",
	' ': "..", '-': ".. .. .. .. ##", '_': "... ... ... ... ... ... ###", '.': ". . . . . . #", ':': ". . # . . #",
	',': ". . . . . . # #", '/': "..# ..# .#. .#. .#. #.. #..", '%': "##..# ##.#. ...#. ..#.. .#... .#.## #..##",
	'@': ".###. #...# #.### #.#.# #.### #.... .###.", '~': ".... .... .... .#.# #.#.",
}

// HeadlineZoom returns how many times over words fit into a size as a headline,
// which is zero if they cannot be drawn as one.
func (l *Look) HeadlineZoom(words string, size image.Point) int {
	if width := HeadlineWidth(words); width > 0 && l.Profile.Pixels() {
		return max(min(size.X/width, size.Y/HeadlineHeight), 0)
	}
	return 0
}

// HeadlineWidth returns the columns that a headline takes at its smallest, or zero
// for words with a character that has no glyph.
func HeadlineWidth(words string) (width int) {
	for _, r := range strings.ToLower(words) {
		top, _, _ := strings.Cut(glyphs[r], " ")
		if top == "" {
			return 0
		}
		width += len(top) + 1
	}
	return width - 1
}

// Headline draws words in the middle of an area, as large as fits or else as plain
// text. The colours of the rainbow follow each other from hue on, word by word.
func (l *Look) Headline(c *screen.Canvas, area image.Rectangle, words string, hue int) {
	zoom := l.HeadlineZoom(words, area.Size())
	if zoom == 0 {
		part := c.Within(area)
		l.Centre(&part, area.Min.Y+(area.Dy()-1)/2, Accent.raw(fit(words, area.Dx())))
		return
	}
	paint(c, area, words, zoom, func(word int) screen.Color { return l.Hue(hue + word) })
}

func paint(c *screen.Canvas, area image.Rectangle, words string, zoom int, color func(word int) screen.Color) {
	word := 0
	at := image.Pt(area.Min.X+(area.Dx()-HeadlineWidth(words)*zoom)/2, 2*area.Min.Y+area.Dy()-HeadlineHeight*zoom)
	for _, r := range strings.ToLower(words) {
		rows := strings.Fields(glyphs[r])
		for y, row := range rows {
			for x, dot := range row {
				if dot == '#' {
					c.Paint(image.Rect(0, 0, zoom, zoom).Add(image.Pt(x, y).Mul(zoom).Add(at)), color(word))
				}
			}
		}
		at.X += (len(rows[0]) + 1) * zoom
		if r == ' ' || r == '-' {
			word++
		}
	}
}

// Hue returns the nth colour of the rainbow, which repeats.
func (l *Look) Hue(n int) screen.Color { return l.Rainbow[n%len(l.Rainbow)] }

// Block fills an area with a character in a colour of the rainbow.
func (l *Look) Block(c *screen.Canvas, area image.Rectangle, char rune, hue int) {
	c.Fill(area, l.Hue(hue).On(l.backdrop).Char(char))
}

// Podium draws one step of a podium, with its place on it.
func (l *Look) Podium(c *screen.Canvas, step image.Rectangle, place, hue int) {
	style, number := l.backdrop.On(l.Hue(hue)).Solid(), strconv.Itoa(place)
	c.Fill(step, style.Char(' '))
	if zoom := l.HeadlineZoom(number, step.Size().Sub(image.Pt(0, 1))); zoom > 0 {
		paint(c, step, number, zoom, func(int) screen.Color { return l.backdrop })
	} else {
		c.Text(step.Min.X+step.Dx()/2, step.Min.Y+(step.Dy()-1)/2, number, style)
	}
}
