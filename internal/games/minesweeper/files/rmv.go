package files

import (
	"bytes"
	"image"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// An RMV, of Viennasweeper, begins with this and the low byte of its version.
const rmvSignature = "*rmv\x00"

// The events of an RMV, beside [mouseActions] and those that report a cell.
const (
	rmvNewTimestamp                     = 0
	rmvFirstCellEvent, rmvLastCellEvent = 9, 27
	rmvLost, rmvWon, rmvBrokenOff       = 15, 16, 17
	rmvShortMotion                      = 28
)

// The places of an RMV's properties.
const rmvMarks, rmvSquare = 0, 6

// rmvCorner is where the board begins in version 1, whose pixels are the window's.
var rmvCorner = image.Pt(12, 56)

func isRMV(head []byte) bool { return bytes.HasPrefix(head, []byte(rmvSignature)) }

// rmvSections has the sizes of the parts between an RMV's header and its events.
type rmvSections struct {
	words, flags, properties, extensions int
}

func readRMVSections(s *stream, version int) (sizes rmvSections) {
	if version == 1 {
		s.skip(4) // the file's size
		sizes.words = s.unsigned(2)
	} else {
		s.skip(6) // the program, and the file's size
	}
	sizes.words += s.unsigned(2) + s.unsigned(2) // on the program and the player
	s.skip(2)                                    // the board's size
	sizes.flags, sizes.properties = s.unsigned(2), s.unsigned(2)
	if version == 2 {
		sizes.extensions = s.unsigned(2)
	}
	s.skip(6) // the sizes of the events and the checksum
	return sizes
}

func readRMV(s *stream) (*mouse, result, error) {
	s.skip(len(rmvSignature))
	version := s.unsigned(1)
	if version != 1 && version != 2 {
		return nil, result{}, text.Errorf("it has version %d, and only 1 and 2 are known", version)
	}
	sizes := readRMVSections(s, version)
	s.skip(sizes.words + 4) // and when the board was dealt
	sides := s.point()
	layout, err := minesweeper.NewLayout(sides.X, sides.Y, readRMVCells(s))
	if err != nil {
		return nil, result{}, err
	}
	hand := newMouse(layout)
	if sizes.flags > 0 {
		for _, cell := range readRMVCells(s) {
			hand.table.mark(cell, false)
		}
	}
	square, corner := cellPixels, rmvCorner
	for i := range sizes.properties {
		if value := s.unsigned(1); i == rmvMarks {
			hand.questionMarks = value != 0
		} else if i == rmvSquare && version == 2 && value > 0 {
			square = value
		}
	}
	if s.skip(sizes.extensions); version == 2 {
		corner = image.Point{}
	}
	end, err := playRMV(s, hand, corner, square)
	return hand, end, err
}

func readRMVCells(s *stream) []minesweeper.Point {
	cells := make([]minesweeper.Point, s.unsigned(2))
	for i := range cells {
		cells[i] = s.point()
	}
	return cells
}

func playRMV(s *stream, hand *mouse, corner image.Point, square int) (result, error) {
	for s.err == nil {
		switch code := s.unsigned(1); {
		case code == rmvNewTimestamp:
			s.skip(4)
		case code < len(mouseActions):
			at := s.milliseconds(3)
			s.skip(1) // the buttons that are held
			x, y := s.signed16(), s.signed16()
			hand.take(event{at, mouseActions[code], cellAt(x-corner.X, y-corner.Y, square)})
		case code == rmvLost:
			return result{status: engine.Lost, elapsed: s.milliseconds(3)}, nil
		case code == rmvWon:
			return result{status: engine.Won, elapsed: s.milliseconds(3)}, nil
		case code == rmvBrokenOff:
			return result{elapsed: s.milliseconds(3)}, nil
		// Every click has its own place and time, so motions can be passed over.
		case code == rmvShortMotion, rmvFirstCellEvent <= code && code <= rmvLastCellEvent:
			s.skip(2)
		default:
			return result{}, s.unknownEvent(code)
		}
	}
	return result{}, nil
}
