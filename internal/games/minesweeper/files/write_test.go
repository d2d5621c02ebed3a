package files_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// checkRoundTrip writes a layout in every format and reads it back.
func checkRoundTrip(t *testing.T, layout minesweeper.Layout) {
	t.Helper()
	var sheet, mbf, rawvf strings.Builder
	if err := files.WriteMBF(&mbf, layout); err != nil {
		t.Fatal(err)
	}
	boards := map[string]files.Board{mbf.String(): {Format: files.MBF, Layout: layout}}
	for start := range layout.Settings().Points() {
		if layout.Mine(start) {
			continue
		}
		replay := files.Replay{Layout: layout, Clicks: []files.Click{{Cell: start}}}
		if err := errors.Join(files.WriteSheet(&sheet, layout, start), files.WriteRAWVF(&rawvf, replay)); err != nil {
			t.Fatal(err)
		}
		boards[sheet.String()] = files.Board{Format: files.Sheet, Layout: layout, Start: &start}
		boards[rawvf.String()] = files.Board{Format: files.RAWVF, Layout: layout, Start: &start}
		break
	}
	for file, want := range boards {
		got := readOne(t, file)
		if want.Format == files.RAWVF {
			opening := files.Move{Move: minesweeper.Move{Action: minesweeper.Open, At: *want.Start}}
			want.Game = &files.Game{Status: engine.Lost, Moves: []files.Move{opening}}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("wrote %.200s\nand read %.200s", describe(want), describe(got))
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	sizes := []minesweeper.Settings{
		// As MBF these begin like UTF-16 in either order, a row, and a header.
		{Width: 255, Height: 254, Mines: 0x2e00}, {Width: 254, Height: 255, Mines: '*'},
		{Width: '*', Height: '.', Mines: '\n'}, {Width: 'm', Height: ':', Mines: 0x0a2e},
		{Width: 255, Height: 255, Mines: 255 * 255},
	}
	for range 100 {
		width, height := 1+rng.IntN(20), 1+rng.IntN(20)
		sizes = append(sizes, minesweeper.Settings{Width: width, Height: height, Mines: rng.IntN(width*height + 1)})
	}
	for _, size := range sizes {
		var mines []minesweeper.Point
		for _, i := range rng.Perm(size.Width * size.Height)[:size.Mines] {
			mines = append(mines, minesweeper.Point{X: i % size.Width, Y: i / size.Width})
		}
		layout, err := minesweeper.NewLayout(size.Width, size.Height, mines)
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, layout)
	}
}

func TestWriteRAWVF(t *testing.T) {
	var file strings.Builder
	err := files.WriteRAWVF(&file, files.Replay{
		Layout:  readOne(t, layoutSheet).Layout,
		Player:  "Zoë\r\nMines: 9\u2028Board:\u0085\x1b[2J\u202e",
		Started: time.Date(2026, 3, 4, 5, 6, 7, 0, time.FixedZone("", 3600)),
		Elapsed: 1250999 * time.Microsecond,
		Clicks: []files.Click{
			{Button: files.Left, Cell: minesweeper.Point{Y: 1}},
			{At: 30 * time.Millisecond, Button: files.Right, Cell: minesweeper.Point{X: 1}},
			{At: 1250 * time.Millisecond, Button: files.Middle, Cell: minesweeper.Point{Y: 1}},
		},
	})
	const want = `RawVF_Version: Rev5
Program: Arcade
Player: Zoë Mines 9 Board [2J
Timestamp: 2026-03-04T04:06:07Z
Level: Custom
Width: 3
Height: 2
Mines: 2
Marks: Off
Time: 1.250
BBBV: 4
Status: lost
Board:
*00
00*
Events:
0.000 lc 1 2 (8 24)
0.000 lr 1 2 (8 24)
0.030 rc 2 1 (24 8)
0.030 rr 2 1 (24 8)
1.250 mc 1 2 (8 24)
1.250 mr 1 2 (8 24)
`
	if err != nil || file.String() != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, &file, want)
	}
}
