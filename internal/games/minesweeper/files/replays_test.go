package files_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/pkg/engine"
)

// One game in every format. On the board of rawvfBoard, 1,1 is flagged, 2,1 is
// opened, and 3,1 follows after half a second. The games that go on lose at 3,2.
const (
	avf = "\x34\x00\x00\x00\x00\x06\x02\x01\x00\x02\x01\x01\x02\x03" + "\x09\x7f[[3|W3H2M2|1.1.2020|B4T1.75]\x05\x03" +
		"\x09\x00\x01\x08\x00\x00\x00\x08" + "\x11\x00\x01\x08\x00\x00\x00\x08" +
		"\x03\x00\x01\x18\x00\x00\x00\x08" + "\x05\x00\x01\x18\x00\x00\x00\x08" +
		"\x03\x00\x01\x28\x28\x00\x00\x08" + "\x05\x00\x01\x28\x32\x00\x00\x08" +
		"\x03\x00\x01\x28\x46\x00\x00\x18" + "\x05\x00\x01\x28\x4b\x00\x00\x18" + "\x01\x00\x00\x00\x00\x00\x00\x00"

	rmvBoard = "\x00\x00\x00\x00\x03\x02\x00\x02\x00\x00\x02\x01" + "\x00\x01\x00\x00"
	rmv1     = "*rmv\x00\x01\x00\x00\x00\x00\x00\x01\x00\x01\x00\x02\x00\x0c\x00\x04\x00\x04\x00\x00\x00\x00\x00\x00" + "\nV\x00\x00" +
		rmvBoard + "\x00\x00\x00\x03" + "\x00\x00\x00\x00\x00" + "\x03\x00\x00\x00\x00\x00\x24\x00\x40" + "\x14\x01\x00" +
		"\x02\x00\x01\x90\x00\x00\x34\x00\x40" + "\x03\x00\x01\xf4\x00\x00\x34\x00\x40" + "\x11\x00\x02\xee"
	rmv2 = "*rmv\x00\x02\x01\x05\x00\x00\x00\x00\x00\x01\x00\x02\x00\x0c\x00\x04\x00\x07\x00\x02\x00\x00\x00\x00\x00\x00" + "V\x00\x00" +
		rmvBoard + "\x00\x00\x00\x03\x04\x00\x40" + "\x00\x00" + "\x03\x00\x00\x00\x00\x00\x60\x00\x20" + "\x1c\x01\x11" +
		"\x02\x00\x01\x90\x00\x00\xa0\x00\x20" + "\x03\x00\x01\xf4\x00\x00\xa0\x00\x20" + "\x0f\x00\x02\xee"

	evfEvents = "\x84" + "\x08\x00\x00\x00\x00\x05\x00\x05" + "\x02\x00\x00\x10\x00\x0f\x00\x05" + "\x03\x00\x00\x64\x00\x0f\x00\x05" +
		"\x0a\x00\x02\x00\x00\x19\x00\x05" + "\x0a\x00\x02\x58\x00\x19\x00\x05"
	evf1 = "\x01\x00\x02\x03\x00\x02\x0a\x00\x00\x00\x04\x00\x02\xee" + "M\x00\x00\x00\x00\x00\x00\x00" + evfEvents + "\xff"
	evf3 = "\x03\x00\x00\x02\x03\x00\x02\x0a\x00\x00\x00\x04\x00\x02\xee" + "M\x00\x00\x00\x00\x00\x00\x00\x00" + evfEvents + "\x00"
	evf4 = "\x04\x08\x00\x02\x03\x00\x02\x0a\x00\x00\x00\x04\x00\x00\x02\xee" + "DE1234567812345678" + "M\x00\x00\x00\x00\x00\x00\x00\x01u" +
		"\x84" + "\x00\x01key\x00" + "\x08\x00\x00\x05\x00\x05" + "\x02\x10\x00\x0a\x00\x00" + "\x03\x54\x00\x00\x00\x00" +
		"\x66\x00\x01\x00" + "\xc8\x00\x27\x1012345678" + "\xc9\x00\x27\x10text\x00" + "\xff\x01\x90" +
		"\x02\x00\x00\x0b\x00\x00" + "\x03\x64\xff\xff\x00\x00" + "\x51\x00" + "\x00"
)

var binaryReplays = []string{avf, rmv1, rmv2, evf1, evf3, evf4}

func describeGame(g *files.Game) string {
	text := fmt.Sprint(g.Status, " in ", g.Elapsed)
	for _, move := range g.Moves {
		text += fmt.Sprintf(", %v at %v", move.Move, move.Time)
	}
	return text
}

func TestBinaryReplaysGiveBoardTimeAndMoves(t *testing.T) {
	const moves = " in 750ms, flag 1 1 at 0s, open 2 1 at 0s, open 3 1 at 500ms"
	for i, want := range []struct{ format, game string }{
		{"avf", "lost" + moves + ", open 3 2 at 750ms"},
		{"rmv", "playing" + moves},
		{"rmv", "lost" + moves},
		{"evf", "playing" + moves},
		{"evf", "playing" + moves},
		{"evf", "playing" + moves},
	} {
		board := readOne(t, binaryReplays[i])
		if got := describe(board); got != want.format+" layout 3x2x2 *....* from 2,1" || describeGame(board.Game) != want.game {
			t.Errorf("replay %d reads as %s: %s, want %v", i, got, describeGame(board.Game), want)
		}
	}
}

func TestAReplayThatIsCutShortSaysSo(t *testing.T) {
	for _, file := range binaryReplays {
		for size := 10; size < len(file); size++ {
			if _, err := readAll(strings.NewReader(file[:size])); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("replay is cut short after %d bytes", size)) {
				t.Errorf("%q: got %v", file[:size], err)
			}
		}
	}
}

func TestBinaryReplaysKeepToTheSizeLimit(t *testing.T) {
	_, err := readAll(strings.NewReader(evf4 + strings.Repeat("\x00", files.MaxSize)))
	if err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestTheMouseOfAReplayMakesTheClassicMoves(t *testing.T) {
	// 1,2 shows a 1, and its mine is 1,1.
	const start, flag = "0 lc 1 2\n0 lr 1 2\n", "1 rc 1 1\n1 rr 1 1\n"
	const flagged = "playing in 1s, open 1 2 at 0s, flag 1 1 at 1s"
	const chorded = "playing in 2s, open 1 2 at 0s, flag 1 1 at 1s, open 1 2 at 2s"
	for _, c := range []struct{ name, header, events, want string }{
		{"middle button", "", flag + "2 mc 1 2\n2 mr 1 2\n", chorded},
		{"shift", "", flag + "2 sc 1 2\n2 lr 1 2\n", chorded},
		{"left up first", "", flag + "2 lc 1 2\n2 rc 1 2\n2 lr 1 2\n3 rr 3 1\n", chorded},
		{"right up first", "", flag + "2 lc 1 2\n2 rc 1 2\n2 rr 1 2\n3 lr 3 2\n", chorded},
		{"1.5 click", "", "1 rc 1 1\n2 lc 1 2\n2 lr 1 2\n2 rr 1 2\n", chorded},
		{"left on a number", "", flag + "2 lc 1 2\n2 lr 1 2\n", flagged},
		{"left on a number, where that chords", "SuperClick: on\n", flag + "2 lc 1 2\n2 lr 1 2\n", chorded},
		{"too few flags", "", "1 mc 1 2\n1 mr 1 2\n", "playing in 0s, open 1 2 at 0s"},
		{"marks turned on", "", "0 mt\n" + flag + flag + flag, flagged + ", unflag 1 1 at 1s"},
		{"a win", "", flag + "2 mc 1 2\n2 mr 1 2\n2.5 lc 3 1\n2,5 lr 3 1\n3 lc 3 2\n3 lr 3 2\n",
			"won in 2.5s, open 1 2 at 0s, flag 1 1 at 1s, open 1 2 at 2s, open 3 1 at 2.5s"},
		{"given up", "Time: 9.125\nStatus: Lost\n", "", "lost in 9.125s, open 1 2 at 0s"},
		{"a header in other words", "Time: soon\nStatus: fine\n", flag, flagged},
	} {
		if got := describeGame(readOne(t, c.header+rawvfBoard+start+c.events).Game); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOnlySoManyMovesAreKept(t *testing.T) {
	game := readOne(t, rawvfBoard+strings.Repeat("0 rc 1 1\n", files.MaxMoves+1)).Game
	if len(game.Moves) != files.MaxMoves || !game.Cut {
		t.Errorf("kept %d moves, cut: %v", len(game.Moves), game.Cut)
	}
}

// endOfMoves plays a replay's moves by the arcade's own rules.
func endOfMoves(t *testing.T, board files.Board) engine.Status {
	t.Helper()
	state, err := board.Layout.Settings().Start()
	if err == nil {
		state, err = state.Deal(board.Layout.Secret())
	}
	for i := 0; err == nil && i < len(board.Game.Moves); i++ {
		state, err = state.Apply(board.Game.Moves[i].Move)
	}
	if err != nil {
		t.Fatal(err)
	}
	return state.View().Status()
}

func TestPublishedReplaysHoldWhatTheyRecord(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(sharedtest.Path(t, "replays/"+name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	rows := strings.Split(strings.TrimSpace(read("expected.tsv")), "\n")[1:]
	if len(rows) < 12 {
		t.Fatalf("only %d replays are listed", len(rows))
	}
	for _, row := range rows {
		want := strings.Split(row, "\t")[:6]
		board := readOne(t, read(want[0]))
		size, elapsed := board.Layout.Settings(), board.Game.Elapsed
		want[5] = cmp.Or(want[5], fmt.Sprint(elapsed.Milliseconds()))
		if got := fmt.Sprint(size.Width, size.Height, size.Mines, board.Layout.Difficulty().BBBV, elapsed.Milliseconds()); got != strings.Join(want[1:], " ") {
			t.Errorf("%s reads as %s, want %v", want[0], got, want[1:])
		}
		status := engine.Won
		if want[0] == "12.evf" {
			status = engine.Lost
		}
		if end := endOfMoves(t, board); board.Game.Status != status || end != status {
			t.Errorf("%s is %s and its moves end as %s, want %s", want[0], board.Game.Status, end, status)
		}
		if last := board.Game.Moves[len(board.Game.Moves)-1].Time; (last - elapsed).Abs().Milliseconds() > 20 {
			t.Errorf("%s takes %v, but its last move is at %v", want[0], elapsed, last)
		}
	}
}
