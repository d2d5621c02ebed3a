package files

import (
	"strings"
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// maxTime keeps sums of a file's times from overflowing.
const maxTime = 100 * 365 * 24 * time.Hour

// timeSymbols spell an event's time. Some programs write a decimal comma.
const timeSymbols = "0123456789.,-"

// parseEvent returns the zero event for a line that only reports an effect.
func parseEvent(line string, square int) (event, error) {
	if strings.EqualFold(line, string(keyBoard)+":") {
		return event{}, text.Errorf("a second board begins here, and a RAWVF holds one")
	}
	if strings.IndexAny(line, timeSymbols) != 0 {
		return event{}, nil
	}
	lead, rest, hasPixels := strings.Cut(strings.ToLower(line), "(")
	words := strings.FieldsFunc(lead, isBlank)
	if strings.Trim(words[0], timeSymbols) != "" {
		return event{}, nil
	}
	if len(words) == 1 || len(words[1]) == 1 {
		return event{}, damagedEvent(line)
	}
	switch a := action(words[1]); a {
	case leftPress, leftRelease, rightPress, rightRelease, middlePress, middleRelease, shiftPress, motion:
		cell, ok := cellOfNumbers(words[2:])
		if hasPixels {
			cell, ok = cellOfPixels(rest, square)
		}
		if !ok {
			return event{}, damagedEvent(line)
		}
		at, _ := parseSeconds(words[0]) // a time that makes no sense costs only itself
		return event{at, a, cell}, nil
	case toggleMarks:
		return event{action: a}, nil
	default:
		return event{}, nil
	}
}

func damagedEvent(line string) error {
	return text.Errorf("the event %.40q is damaged or cut short: it should read like \"1.250 lr 4 1 (56 8)\"", line)
}

func cellOfNumbers(words []string) (minesweeper.Point, bool) {
	p, ok := parsePair(words)
	return minesweeper.Point{X: p.X - 1, Y: p.Y - 1}, ok
}

// cellOfPixels reads what follows the opening parenthesis.
func cellOfPixels(rest string, square int) (minesweeper.Point, bool) {
	inside, _, closed := strings.Cut(rest, ")")
	p, ok := parsePair(strings.FieldsFunc(inside, isBlank))
	return cellAt(p.X, p.Y, square), ok && closed
}

// parseSeconds reads a decimal number of seconds, to the millisecond.
func parseSeconds(s string) (time.Duration, bool) {
	d, err := time.ParseDuration(strings.Replace(s, ",", ".", 1) + "s")
	return d.Round(time.Millisecond), err == nil && d.Abs() < maxTime
}
