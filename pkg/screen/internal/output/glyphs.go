package output

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A Repertory is the characters that a terminal is sent.
type Repertory uint8

// The repertories.
const (
	Unicode     Repertory = iota
	Unambiguous           // those that are as wide in East Asia as elsewhere
	ASCII
)

func (r Repertory) has(glyph rune) bool {
	const lastControl = 0x9f
	switch {
	case glyph <= lastControl:
		return ' ' <= glyph && glyph <= '~'
	case r == Unambiguous:
		return width.LookupRune(glyph).Kind() != width.EastAsianAmbiguous
	}
	return r == Unicode
}

// text returns what is sent for a cell, which is never a control character.
func (d *Display) text(c Cell) string {
	glyph := c.glyph()
	switch {
	case glyph == tail: // seen only if the glyph before it was replaced
		return "?"
	case glyph >= firstCluster:
		text := d.clusters.list[glyph-firstCluster].text
		if !strings.ContainsFunc(text, func(r rune) bool { return !d.repertory.has(r) }) {
			return text
		}
		glyph, _ = utf8.DecodeRuneInString(text)
	}
	if !d.repertory.has(glyph) {
		glyph = lookalike(glyph)
	}
	if glyph < utf8.RuneSelf {
		return string([]byte{byte(glyph)})
	}
	if i := strings.IndexRune(shapes, glyph); i >= 0 {
		return shapes[i:][:utf8.RuneLen(glyph)]
	}
	return string(glyph)
}

// shapes are what boards are made of. Like a string of one byte, a part of a
// constant is not on the heap, and so gives the collector nothing to follow.
const shapes = "▕▀▄▔■▒─│"

// lookalikes has an ASCII character before the glyphs that it stands in for.
var lookalikes = []string{
	"-─━–—·", "|│┃", "+┌┐└┘├┤┬┴┼╭╮╰╯", "<←◄", ">→►»", "^↑▲", "v↓▼", "#█■▓▒", ".░…", "*●•♦", "o○", "x×", "_▁▂▃", "=▄▅▆▇▀",
}

// lookalike returns a printable ASCII character. For a letter it is the one
// under the accent.
func lookalike(glyph rune) rune {
	for _, group := range lookalikes {
		if strings.ContainsRune(group, glyph) {
			return rune(group[0])
		}
	}
	if parts := norm.NFD.PropertiesString(string(glyph)).Decomposition(); len(parts) > 0 && ASCII.has(rune(parts[0])) {
		return rune(parts[0])
	}
	return '?'
}
