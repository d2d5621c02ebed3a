package files

import (
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A Replay is a finished game as a mouse would have played it.
type Replay struct {
	Layout  minesweeper.Layout
	Player  string
	Started time.Time
	Elapsed time.Duration
	Won     bool
	Clicks  []Click
}

// A Click is a press and release of one button on one cell.
type Click struct {
	At     time.Duration
	Button Button
	Cell   minesweeper.Point
}

// A Button is a mouse button.
type Button int

// The buttons.
const (
	Left   Button = iota // opens
	Right                // sets or removes a flag
	Middle               // chords
)

var buttonActions = [...][2]action{
	Left:   {leftPress, leftRelease},
	Right:  {rightPress, rightRelease},
	Middle: {middlePress, middleRelease},
}

// WriteRAWVF writes a replay as RAWVF.
func WriteRAWVF(w io.Writer, replay Replay) error {
	text := append(appendGrid(rawvfHeader(replay), replay.Layout, '0'), "Events:\n"...)
	for _, click := range replay.Clicks {
		x, y := click.Cell.X*cellPixels+cellPixels/2, click.Cell.Y*cellPixels+cellPixels/2
		for _, a := range buttonActions[click.Button] {
			text = fmt.Appendf(text, "%s %s %v (%d %d)\n", seconds(click.At), a, click.Cell, x, y)
		}
	}
	_, err := w.Write(text)
	return err
}

func rawvfHeader(replay Replay) []byte {
	size := replay.Layout.Settings()
	status := "lost"
	if replay.Won {
		status = "won"
	}
	return fmt.Appendf(nil, `RawVF_Version: Rev5
Program: Arcade
Player: %s
Timestamp: %s
Level: %s
Width: %d
Height: %d
Mines: %d
Marks: Off
Time: %s
BBBV: %d
Status: %s
Board:
`, oneLine(replay.Player), replay.Started.UTC().Format(time.RFC3339), rawvfLevel(size),
		size.Width, size.Height, size.Mines, seconds(replay.Elapsed), replay.Layout.Difficulty().BBBV, status)
}

func rawvfLevel(size minesweeper.Settings) string {
	switch size {
	case minesweeper.Beginner():
		return "Beginner"
	case minesweeper.Intermediate():
		return "Intermediate"
	case minesweeper.Expert():
		return "Expert"
	}
	return "Custom"
}

func seconds(d time.Duration) string {
	return fmt.Sprintf("%.3f", d.Truncate(time.Millisecond).Seconds())
}

// oneLine keeps a name from passing for a header line: it takes out whatever
// could end a line or steer a terminal, and the colons that a reader which
// searches the whole text for "Board:" would find.
func oneLine(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == ':' || !unicode.IsPrint(r) }), " ")
}
