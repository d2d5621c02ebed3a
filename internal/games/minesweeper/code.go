package minesweeper

import (
	"encoding/base32"
	"strings"

	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A board's code is its size, a hyphen, and one bit a cell in base32. It means
// nothing to any shell and needs no upper case. Codes are stored in [game.Args].
var codeEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

var errBadCode = text.Errorf("the board's code is damaged or cut short: copy the whole command that import printed")

func codeBytes(size rules.Settings) int { return (size.Width*size.Height + 7) / 8 }

func codeBit(size rules.Settings, p rules.Point) (index int, mask byte) {
	cell := p.Y*size.Width + p.X
	return cell / 8, 0x80 >> (cell % 8)
}

func formatCode(layout rules.Layout) string {
	size := layout.Settings()
	bits := make([]byte, codeBytes(size))
	for p := range size.Points() {
		if i, mask := codeBit(size, p); layout.Mine(p) {
			bits[i] |= mask
		}
	}
	return size.String() + "-" + codeEncoding.EncodeToString(bits)
}

func parseCode(code string) (rules.Layout, error) {
	prefix, encoded, _ := strings.Cut(code, "-")
	size, sizeErr := rules.ParseSettings(prefix)
	bits, bitsErr := codeEncoding.DecodeString(encoded)
	if sizeErr != nil || bitsErr != nil || len(bits) != codeBytes(size) {
		return rules.Layout{}, errBadCode
	}
	var mines []rules.Point
	for p := range size.Points() {
		if i, mask := codeBit(size, p); bits[i]&mask != 0 {
			mines = append(mines, p)
		}
	}
	if len(mines) != size.Mines {
		return rules.Layout{}, errBadCode
	}
	return rules.NewLayout(size.Width, size.Height, mines)
}
