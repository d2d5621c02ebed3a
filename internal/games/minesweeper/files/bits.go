package files

import (
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

func checkSides(size minesweeper.Settings) error {
	if min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > minesweeper.MaxLayoutSide {
		return text.Errorf("the sides must be from 1 to %d, not %dx%d", minesweeper.MaxLayoutSide, size.Width, size.Height)
	}
	return nil
}

// layoutOfBits asks about each cell by its number, row by row from 0.
func layoutOfBits(size minesweeper.Settings, isMine func(cell int) bool) (minesweeper.Layout, error) {
	var mines []minesweeper.Point
	for p := range size.Points() {
		if isMine(p.Y*size.Width + p.X) {
			mines = append(mines, p)
		}
	}
	return minesweeper.NewLayout(size.Width, size.Height, mines)
}

// layoutOfBytes has a bit for each cell, the highest first.
func layoutOfBytes(size minesweeper.Settings, bits []byte) (minesweeper.Layout, error) {
	return layoutOfBits(size, func(cell int) bool { return bits[cell/8]&(0x80>>(cell%8)) != 0 })
}
