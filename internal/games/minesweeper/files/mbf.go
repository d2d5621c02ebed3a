package files

import (
	"encoding/binary"
	"io"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

const (
	mbfHeaderSize = 4
	maxMBFSize    = mbfHeaderSize + 2*maxCells
)

// WriteMBF writes a layout as MBF.
func WriteMBF(w io.Writer, layout minesweeper.Layout) error {
	size := layout.Settings()
	data := binary.BigEndian.AppendUint16([]byte{byte(size.Width), byte(size.Height)}, uint16(size.Mines))
	for p := range size.Points() {
		if layout.Mine(p) {
			data = append(data, byte(p.X), byte(p.Y))
		}
	}
	_, err := w.Write(data)
	return err
}

func parseMBF(data []byte) (minesweeper.Layout, error) {
	if len(data) < mbfHeaderSize {
		return minesweeper.Layout{}, text.Errorf("it ends after %d of the %d bytes of the header", len(data), mbfHeaderSize)
	}
	width, height, count := int(data[0]), int(data[1]), int(binary.BigEndian.Uint16(data[2:]))
	if err := checkSides(minesweeper.Settings{Width: width, Height: height}); err != nil {
		return minesweeper.Layout{}, err
	}
	switch size := mbfHeaderSize + 2*count; {
	case count > width*height:
		return minesweeper.Layout{}, text.Errorf("%d mines do not fit on a %dx%d board", count, width, height)
	case len(data) < size:
		return minesweeper.Layout{}, text.Errorf("it is cut short at mine %d of %d, after %d of %d bytes", (len(data)-mbfHeaderSize)/2+1, count, len(data), size)
	case len(data) > size:
		return minesweeper.Layout{}, text.Errorf("it goes on after its %d mines, which end at byte %d", count, size)
	}
	mines := make([]minesweeper.Point, count)
	for i := range mines {
		pair := data[mbfHeaderSize+2*i:]
		mines[i] = minesweeper.Point{X: int(pair[0]), Y: int(pair[1])}
	}
	return minesweeper.NewLayout(width, height, mines)
}
