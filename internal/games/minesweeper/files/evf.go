package files

import (
	"bytes"
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// An EVF, of Metasweeper, has no signature. Its first byte is its version.
const (
	evfWithUUID, evfWithSettings, evfNewest = 2, 3, 4

	// The bits of the second byte.
	evfCompleted, evfTranscoded, evfReserved = 0x80, 0x08, 0x07
)

// The events of an EVF, beside [mouseActions].
const (
	evfEnd, evfEarlyFlag, evfBothDown = 0, 8, 9
	evfLeft, evfRight, evfMiddle      = 10, 11, 12 // the button goes down if it is up, and else up

	evfFirstGameEvent, evfFirstCellEvent = 81, 100
	evfNumberMetric, evfTextMetric       = 200, 201
	evfPause                             = 255 // up to version 3, the end without a checksum
)

type evfHeader struct {
	version, summary, square int
	size                     minesweeper.Settings
}

func readEVFHeader(s *stream) (h evfHeader) {
	if h.version, h.summary = s.unsigned(1), s.unsigned(1); h.version >= evfWithSettings {
		s.skip(1)
	}
	h.size.Height, h.size.Width, h.size.Mines, h.square = s.unsigned(1), s.unsigned(1), s.unsigned(2), s.unsigned(1)
	return h
}

func isEVF(head []byte) bool {
	h := readEVFHeader(newStream(bytes.NewReader(head)))
	cells := h.size.Width * h.size.Height
	return h.version <= evfNewest && h.summary&evfReserved == 0 && h.square > 0 && cells > 0 && h.size.Mines <= cells
}

func readEVF(s *stream) (*mouse, result, error) {
	h := readEVFHeader(s)
	mode := evfMode(s.unsigned(2))
	s.skip(2) // the 3BV
	stated := result{elapsed: readEVFTime(s, h), mode: mode}
	if h.summary&evfCompleted != 0 {
		stated.status = engine.Won
	}
	layout, err := readEVFLayout(s, h.size)
	if err != nil {
		return nil, result{}, err
	}
	hand := newMouse(layout)
	if h.version == evfNewest {
		s.skipStrings(s.unsigned(2)) // the names of metrics
		return hand, stated, playEVFSteps(s, hand, h.square)
	}
	for code := s.unsigned(1); code != evfEnd && code != evfPause; code = s.unsigned(1) {
		if code > evfMiddle {
			return nil, result{}, s.unknownEvent(code)
		}
		at, x, y := s.milliseconds(3), s.unsigned(2), s.unsigned(2)
		playEVF(hand, code, at, cellAt(x, y, h.square))
	}
	return hand, stated, nil
}

// readEVFTime returns the game's time, and passes what lies between it and the mines.
func readEVFTime(s *stream, h evfHeader) time.Duration {
	if h.version < evfNewest {
		elapsed := s.milliseconds(3)
		if s.skipStrings(7); h.version >= evfWithUUID {
			s.skipStrings(1)
		}
		return elapsed
	}
	elapsed := s.milliseconds(4)
	s.skip(18) // the country, the start and the end
	if s.skipStrings(4); h.summary&evfTranscoded != 0 {
		s.skipStrings(2)
	}
	s.skip(s.unsigned(2)) // the device's id
	return elapsed
}

func readEVFLayout(s *stream, size minesweeper.Settings) (minesweeper.Layout, error) {
	bits := make([]byte, (size.Width*size.Height+7)/8)
	for i := range bits {
		bits[i] = byte(s.unsigned(1))
	}
	layout, err := layoutOfBytes(size, bits)
	if found := layout.Settings().Mines; err == nil && found != size.Mines {
		err = text.Errorf("mines is %d, but the %dx%d grid has %d", size.Mines, size.Width, size.Height, found)
	}
	return layout, err
}

// playEVFSteps plays the events of version 4, each a step from the one before.
func playEVFSteps(s *stream, hand *mouse, square int) error {
	var at time.Duration
	var x, y int
	for code := s.unsigned(1); code != evfEnd; code = s.unsigned(1) {
		if code == evfPause {
			at += s.milliseconds(2)
			continue
		}
		switch {
		case code <= evfMiddle:
			at, x, y = at+s.milliseconds(1), x+s.signed16(), y+s.signed16()
			playEVF(hand, code, at, cellAt(x, y, square))
		case code < evfFirstGameEvent || code > evfTextMetric:
			return s.unknownEvent(code)
		default:
			at += s.milliseconds(1)
			skipEVFReport(s, code)
		}
	}
	return nil
}

// skipEVFReport passes the rest of an event that is no action of the mouse.
func skipEVFReport(s *stream, code int) {
	if code >= evfFirstCellEvent {
		s.skip(2) // the cell, or which metric
	}
	switch code {
	case evfNumberMetric:
		s.skip(8)
	case evfTextMetric:
		s.skipStrings(1)
	}
}

func playEVF(hand *mouse, code int, at time.Duration, cell minesweeper.Point) {
	either := func(first bool, a, b action) {
		if first {
			b = a
		}
		hand.take(event{at, b, cell})
	}
	switch code {
	case evfEarlyFlag:
		hand.table.mark(cell, false)
	case evfBothDown:
		either(hand.left, rightPress, leftPress)
	case evfLeft:
		either(hand.left, leftRelease, leftPress)
	case evfRight:
		either(hand.right, rightRelease, rightPress)
	case evfMiddle:
		either(hand.middle, middleRelease, middlePress)
	default:
		hand.take(event{at, mouseActions[code], cell})
	}
}
