package screen

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// maxMarks is how many combining marks one character may carry.
const maxMarks = 3

// Clean returns text without what could act on a terminal or spill over other
// text: control and direction-changing characters, invalid UTF-8, towers of
// combining marks, and the joiners whose width terminals disagree on.
func Clean(text string) string {
	marks := maxMarks // there is nothing to combine with yet
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			r = ' '
		case r == utf8.RuneError || !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r):
			return -1
		case unicode.IsMark(r):
			if marks++; marks > maxMarks {
				return -1
			}
			return r
		}
		marks = 0
		return r
	}, text)
}

// Width returns how many columns [Canvas.Text] takes for text.
func Width(text string) int {
	if simple(text) {
		return utf8.RuneCountInString(text)
	}
	total := 0
	for _, width := range graphemes(Clean(text)) {
		total += width
	}
	return total
}

// Cut splits clean text between characters, so that head is as long as fits in
// width columns.
func Cut(text string, width int) (head, rest string) {
	if Width(text) <= width {
		return text, ""
	}
	end, state := 0, -1
	for end < len(text) {
		cluster, _, columns, next := uniseg.FirstGraphemeClusterInString(text[end:], state)
		if width -= columns; width < 0 {
			break
		}
		end, state = end+len(cluster), next
	}
	return text[:end], text[end:]
}

// simple reports whether every rune is printable and takes one column by
// itself, as in all of the arcade's own text, which is so spared segmenting.
func simple(text string) bool {
	for _, r := range text {
		switch {
		case ' ' <= r && r <= '~', '®' <= r && r <= 'ÿ', '←' <= r && r <= '↓', '─' <= r && r <= '◙', r == '…', r == '⚑', r == '✓':
		default:
			return false
		}
	}
	return true
}

// graphemes yields the characters of clean text with their widths, 1 or 2.
func graphemes(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for state := -1; text != ""; {
			var cluster string
			var width int
			if cluster, text, width, state = uniseg.FirstGraphemeClusterInString(text, state); width > 2 {
				cluster, width = "?", 1
			}
			if width > 0 && !yield(cluster, width) {
				return
			}
		}
	}
}
