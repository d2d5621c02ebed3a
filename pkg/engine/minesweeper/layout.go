package minesweeper

import (
	"encoding/base64"
	"fmt"
	"strings"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// MaxLayoutSide is the greatest width or height of a layout. Board files hold
// larger layouts than can be played.
const MaxLayoutSide = 255

// A Layout says where the mines are. It is immutable.
type Layout struct {
	settings Settings
	mines    []bool
}

// NewLayout returns the layout with the given mines, of which there may be none.
func NewLayout(width, height int, mines []Point) (Layout, error) {
	if width < 1 || width > MaxLayoutSide || height < 1 || height > MaxLayoutSide {
		return Layout{}, refusal.New("a layout's sides must be from 1 to %d, not %dx%d", MaxLayoutSide, width, height)
	}
	l := Layout{Settings{width, height, len(mines)}, make([]bool, width*height)}
	for _, p := range mines {
		if !l.settings.Contains(p) {
			return Layout{}, l.settings.offBoard(p)
		}
		if l.Mine(p) {
			return Layout{}, refusal.New("cell %v has two mines", p)
		}
		l.mines[l.settings.index(p)] = true
	}
	return l, nil
}

// Settings returns the layout's size and number of mines.
func (l Layout) Settings() Settings { return l.settings }

// Mine reports whether p, which must be on the board, holds a mine.
func (l Layout) Mine(p Point) bool { return l.mines[l.settings.index(p)] }

// Around returns the number of mines next to p.
func (l Layout) Around(p Point) int {
	count := 0
	for n := range l.settings.Neighbors(p) {
		if l.Mine(n) {
			count++
		}
	}
	return count
}

// Secret encodes the layout as "WIDTHxHEIGHT:" and then one bit a cell, row by
// row from the high bit, in unpadded URL-safe base64.
func (l Layout) Secret() engine.Secret {
	bits := make([]byte, (len(l.mines)+7)/8)
	for i, mine := range l.mines {
		if mine {
			bits[i/8] |= 0x80 >> (i % 8)
		}
	}
	return engine.Secret(fmt.Sprintf("%dx%d:%s", l.settings.Width, l.settings.Height, base64.RawURLEncoding.EncodeToString(bits)))
}

var errBadLayout = refusal.New("the encoded layout is damaged or cut short")

// ParseLayout is the inverse of [Layout.Secret].
func ParseLayout(secret engine.Secret) (Layout, error) {
	size, encoded, _ := strings.Cut(string(secret), ":")
	sides, ok := parseNumbers(strings.Split(size, "x"), 2)
	if !ok {
		return Layout{}, errBadLayout
	}
	l, err := NewLayout(sides[0], sides[1], nil)
	if err != nil {
		return Layout{}, err
	}
	bits, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || len(bits) != (len(l.mines)+7)/8 {
		return Layout{}, errBadLayout
	}
	for i := range l.mines {
		if bits[i/8]&(0x80>>(i%8)) != 0 {
			l.mines[i] = true
			l.settings.Mines++
		}
	}
	if l.Secret() != secret { // the decoder passes over line breaks and spare bits
		return Layout{}, errBadLayout
	}
	return l, nil
}
