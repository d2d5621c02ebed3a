package files

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A stream reads the fields of a binary replay. After a failure it reads zeros,
// so a reader checks err only where it loops.
type stream struct {
	file   *bufio.Reader
	offset int
	err    error
}

func newStream(file io.Reader) *stream { return &stream{file: bufio.NewReader(file)} }

// A binaryReader returns the replay as its mouse has played it.
type binaryReader func(*stream) (*mouse, result, error)

func readBinary(file io.Reader, format Format, read binaryReader) (Board, error) {
	s := newStream(file)
	hand, stated, err := read(s)
	if s.err == nil {
		s.skip(MaxSize + 1) // the limit holds for what follows the moves too
		if errors.Is(s.err, io.EOF) {
			s.err = nil
		}
	}
	name := strings.ToUpper(string(format))
	switch {
	case errors.Is(s.err, io.EOF):
		return Board{}, text.Errorf("the %s replay is cut short after %d bytes", name, s.offset)
	case s.err != nil:
		return Board{}, s.err
	case err != nil:
		return Board{}, text.Errorf("the %s replay cannot be read: %s", name, text.Of(err))
	}
	return hand.table.board(format, stated), nil
}

// unsigned reads a number of that many bytes, the high one first.
func (s *stream) unsigned(size int) (n int) {
	for range size {
		if s.err != nil {
			return 0
		}
		var b byte
		if b, s.err = s.file.ReadByte(); s.err == nil {
			s.offset++
		}
		n = n<<8 | int(b)
	}
	return n
}

func (s *stream) signed16() int { return int(int16(s.unsigned(2))) }

func (s *stream) milliseconds(size int) time.Duration {
	return time.Duration(s.unsigned(size)) * time.Millisecond
}

func (s *stream) skip(size int) {
	if s.err == nil {
		var skipped int
		skipped, s.err = s.file.Discard(size)
		s.offset += skipped
	}
}

// skipStrings passes strings that each end in a zero byte.
func (s *stream) skipStrings(count int) {
	for count > 0 {
		if s.unsigned(1) == 0 {
			count--
		}
	}
}

// point reads a column and a row, from 0.
func (s *stream) point() minesweeper.Point {
	x := s.unsigned(1)
	return minesweeper.Point{X: x, Y: s.unsigned(1)}
}

func (s *stream) unknownEvent(code int) error {
	return text.Errorf("byte %d begins an unknown event, %d", s.offset, code)
}

// mouseActions are the events 1 to 7 of both RMV and EVF.
var mouseActions = [...]action{1: motion, leftPress, leftRelease, rightPress, rightRelease, middlePress, middleRelease}

// mvfSignature begins the replays of Minesweeper Clone 0.97 and later.
var mvfSignature = []byte{0x11, 'M'}

// unknownBinary words the refusal of a file that is in no format that is read.
// Neither MVR nor early MVF has a published signature, so they are named for all.
func unknownBinary(head []byte, asMBF error) error {
	if bytes.HasPrefix(head, mvfSignature) {
		return text.Errorf("the file is an MVF replay of Minesweeper Clone: convert it to RAWVF with parser_mvf from %s", converters)
	}
	return text.Errorf("the file is no sheet, RAWVF, AVF, RMV or EVF, and no valid MBF: %s. If it is text, save it as UTF-8. If it is an MVF or MVR replay, convert it to RAWVF with parser_mvf or parser_mvr from %s", text.Of(asMBF), converters)
}

const converters = "github.com/thefinerminer/minesweeper-rawvf"
