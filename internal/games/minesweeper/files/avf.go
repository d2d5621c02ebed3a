package files

import (
	"regexp"
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// An AVF, of Minesweeper Arbiter, has no signature. Its first byte is the
// program's version, such as 52 for 0.52, and its sixth the level.
const (
	avfOldest, avfNewest = 30, 60
	avfLevelOffset       = 5

	avfBeginner, avfIntermediate, avfExpert, avfCustom = 3, 4, 5, 6

	avfMarksOn   = 17 // two bytes before the summary
	avfEventSize = 8
)

// avfSummary is the text between the mines and the events, which ends in the 3BV
// and the time. Random bytes lie on both sides of it.
var avfSummary = regexp.MustCompile(`\[[^\[\]]*B\d+T(\d+[.,]\d+)\]`)

var avfActions = map[byte]action{
	1: motion, 3: leftPress, 5: leftRelease, 21: leftRelease, 11: shiftPress,
	9: rightPress, 17: rightRelease, 145: rightRelease, 33: middlePress, 65: middleRelease, 193: middleRelease,
}

func isAVF(head []byte) bool {
	return len(head) > avfLevelOffset && avfOldest <= head[0] && head[0] <= avfNewest &&
		avfBeginner <= head[avfLevelOffset] && head[avfLevelOffset] <= avfCustom
}

func readAVF(s *stream) (*mouse, result, error) {
	layout, err := readAVFLayout(s)
	if err != nil {
		return nil, result{}, err
	}
	ahead, _ := s.file.Peek(s.file.Size()) // a failure comes again at the next read
	found := avfSummary.FindSubmatchIndex(ahead)
	if found == nil {
		s.skip(s.file.Size())
		return nil, result{}, text.Errorf("no 3BV and time follow its mines")
	}
	hand := newMouse(layout)
	hand.questionMarks = found[0] >= 2 && ahead[found[0]-2] == avfMarksOn
	// Arbiter's clock starts at 1.
	shown, _ := parseSeconds(string(ahead[found[2]:found[3]]))
	s.skip(found[1])
	skipAVFPadding(s, layout.Settings())
	for e, ok := readAVFEvent(s); ok; e, ok = readAVFEvent(s) {
		hand.take(e)
	}
	return hand, result{elapsed: shown - time.Second}, nil
}

func readAVFLayout(s *stream) (minesweeper.Layout, error) {
	s.skip(avfLevelOffset)
	var size minesweeper.Settings
	switch s.unsigned(1) {
	case avfBeginner:
		size = minesweeper.Beginner()
	case avfIntermediate:
		size = minesweeper.Intermediate()
	case avfExpert:
		size = minesweeper.Expert()
	default:
		last := s.point()
		size = minesweeper.Settings{Width: last.X + 1, Height: last.Y + 1, Mines: s.unsigned(2)}
	}
	mines := make([]minesweeper.Point, size.Mines)
	for i := range mines {
		rowFirst := s.point()
		mines[i] = minesweeper.Point{X: rowFirst.Y - 1, Y: rowFirst.X - 1}
	}
	return minesweeper.NewLayout(size.Width, size.Height, mines)
}

// skipAVFPadding goes on to the first bytes that read as an event on the board
// in the game's first second.
func skipAVFPadding(s *stream, size minesweeper.Settings) {
	for ; s.err == nil; s.skip(1) {
		b, _ := s.file.Peek(avfEventSize)
		if len(b) == avfEventSize && avfActions[b[0]] != "" && int(b[1]) <= size.Width*cellPixels>>8 && b[2] == 1 && b[6] == 0 {
			return
		}
	}
}

// readAVFEvent reports false after the last event. An event's bytes are shuffled.
func readAVFEvent(s *stream) (event, bool) {
	var b [avfEventSize]int
	for i := range b {
		b[i] = s.unsigned(1)
	}
	x, y, seconds, hundredths := b[1]<<8|b[3], b[5]<<8|b[7], b[6]<<8|b[2], b[4]
	at := time.Duration(100*(seconds-1)+hundredths) * 10 * time.Millisecond
	return event{at, avfActions[byte(b[0])], cellAt(x, y, cellPixels)}, seconds > 0
}
