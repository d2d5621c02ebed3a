package minesweeper_test

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestLevelsAndSizes(t *testing.T) {
	for size, want := range map[string]minesweeper.Settings{
		"beginner":         {Width: 8, Height: 8, Mines: 10},
		"Intermediate\r\n": {Width: 16, Height: 16, Mines: 40},
		"EXPERT":           {Width: 30, Height: 16, Mines: 99},
		"30 x 16 x 99":     minesweeper.Expert(),
		"30x16/99":         minesweeper.Expert(),
		"30, 16,99":        minesweeper.Expert(),
		"1x2x1":            {Width: 1, Height: 2, Mines: 1},
		"100X100×9999":     {Width: 100, Height: 100, Mines: 9999},
	} {
		if got, err := minesweeper.ParseSettings(size); err != nil || got != want {
			t.Errorf("%q gives %#v, %v", size, got, err)
		}
	}
}

func TestImpossibleSettingsAreRefusedWithTheRange(t *testing.T) {
	for size, want := range map[string]string{
		"8x8x0":           "mines must be from 1 to 63",
		"8x8x64":          "mines must be from 1 to 63",
		"0x8x1":           "width must be from 1 to 100",
		"101x8x1":         "width must be from 1 to 100",
		"8x-1x1":          "height must be from 1 to 100",
		"8x101x1":         "height must be from 1 to 100",
		"1x1x1":           "at least 2 cells",
		"8x8":             "WIDTHxHEIGHTxMINES",
		"99999999999x8x1": "sides from 1 to 100",
	} {
		_, err := minesweeper.ParseSettings(size)
		expect.Error(t, err, want)
	}
	_, err := minesweeper.Settings{Width: 2, Height: 2, Mines: 4}.Start()
	expect.Error(t, err, "from 1 to 3")
}

func TestParseMove(t *testing.T) {
	want := minesweeper.Move{Action: minesweeper.Flag, At: minesweeper.Point{X: 29, Y: 0}}
	for _, line := range []string{"flag 30 1", " FLAG\t30,1\r", "Flag 30, 1"} {
		if got, err := minesweeper.Expert().ParseMove(line); err != nil || got != want {
			t.Errorf("%q gives %v, %v", line, got, err)
		}
	}
	for line, want := range map[string]string{"": "use open X Y", "dig 1 1": "use open X Y", "open 1": "a row from 1 to 16", "open 0 1": "off the board", "open 1 17": "off the board"} {
		_, err := minesweeper.Expert().ParseMove(line)
		expect.Error(t, err, want)
	}
}

// Stored games hold layouts in this form, so it must never change.
func TestTheEncodingOfALayout(t *testing.T) {
	if got := layoutOf(t, "***** *.*** *..**").Secret(); got != "5x3:_eY" {
		t.Errorf("got %s", got)
	}
}

func TestImpossibleLayoutsAreRefused(t *testing.T) {
	for secret, want := range map[engine.Secret]string{
		"5x3:_e":    "damaged",
		"5x3:_eYA":  "damaged",
		"5x3:_ec":   "damaged", // a mine past the last cell
		"5x3:_e\nY": "damaged",
		"5x3":       "damaged",
		"256x1:":    "from 1 to 255",
	} {
		_, err := minesweeper.ParseLayout(secret)
		expect.Error(t, err, want)
	}
	_, err := minesweeper.NewLayout(2, 2, []minesweeper.Point{{X: 2}})
	expect.Error(t, err, "off the board")
	_, err = minesweeper.NewLayout(2, 2, []minesweeper.Point{{X: 1}, {X: 1}})
	expect.Error(t, err, "cell 2 1 has two mines")
}

// refused reports whether err is an error, which must be one short line.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && (len(err.Error()) > 600 || strings.ContainsAny(err.Error(), "\x1b\r\n")) {
		t.Fatalf("the error is not one short line: %q", err)
	}
	return err != nil
}

func FuzzParseSettings(f *testing.F) {
	for _, size := range []string{"Expert", "30x16x99", "9×9×10", "65536x65536x1", "\x1b[2J"} {
		f.Add(size)
	}
	f.Fuzz(func(t *testing.T, size string) {
		settings, err := minesweeper.ParseSettings(size)
		if refused(t, err) {
			return
		}
		start(t, settings)
		if again, err := minesweeper.ParseSettings(settings.String()); err != nil || again != settings {
			t.Fatalf("%#v reads back as %#v, %v", settings, again, err)
		}
	})
}

func FuzzParseMove(f *testing.F) {
	for _, line := range []string{"open 1 1", "UNFLAG 8,8", "flag -2147483648 9", "\x1b[2J"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		settings := minesweeper.Beginner()
		move, err := settings.ParseMove(line)
		if refused(t, err) {
			return
		}
		if again, err := settings.ParseMove(move.String()); err != nil || again != move || !settings.Contains(move.(minesweeper.Move).At) {
			t.Fatalf("%v reads back as %v, %v", move, again, err)
		}
	})
}

func FuzzParseLayout(f *testing.F) {
	for _, secret := range []string{"5x3:_eY", "1x1:AA", "255x255:", "+5x03:_eY"} {
		f.Add(secret)
	}
	f.Fuzz(func(t *testing.T, secret string) {
		layout, err := minesweeper.ParseLayout(engine.Secret(secret))
		if !refused(t, err) && string(layout.Secret()) != secret {
			t.Fatalf("%q reads as %q", secret, layout.Secret())
		}
	})
}
