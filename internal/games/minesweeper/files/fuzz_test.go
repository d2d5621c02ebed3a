package files_test

import (
	"strings"
	"testing"
	"unicode"

	"example.com/arcade/internal/games/minesweeper/files"
)

// checkFile holds for any bytes: an error is one short line that is safe to
// print, a layout survives being written, and the rules accept a replay's moves.
func checkFile(t *testing.T, file string) {
	t.Helper()
	for board, err := range files.Boards(strings.NewReader(file)) {
		switch {
		case err != nil:
			if text := err.Error(); len(text) > 600 || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
				t.Errorf("the error is not fit to print: %q", text)
			}
		case board.Position != nil:
			if text := describe(board); strings.Count(text, ".") < board.Position.Settings().Mines {
				t.Errorf("more mines than covered cells: %s", text)
			}
		case board.Start != nil && board.Layout.Mine(*board.Start):
			t.Errorf("the start is a mine: %s", describe(board))
		default:
			checkRoundTrip(t, board.Layout)
			if board.Game != nil && board.Layout.Settings().Validate() == nil {
				endOfMoves(t, board)
			}
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(layoutSheet + positionSheet)
	f.Add("\xff\xfe*\x00.\x00")
	for _, c := range badFiles {
		f.Add(c.file[:min(len(c.file), 300)])
	}
	f.Fuzz(checkFile)
}

func FuzzRAWVF(f *testing.F) {
	f.Add("Marks: on\n", "*00\n00*\n", "0 rc (24 8)\n0 rr 2 1\nflag 2 1\n1.5 lc (24 24)\n1.5 lr 2 2 (24 24)\n")
	f.Fuzz(func(t *testing.T, header, rows, events string) {
		checkFile(t, "Width: 3\nHeight: 2\nMines: 2\n"+header+"Board:\n"+rows+events)
	})
}

func FuzzMBF(f *testing.F) {
	f.Add(byte(3), byte(2), []byte{0, 0, 2, 1})
	f.Fuzz(func(t *testing.T, width, height byte, mines []byte) {
		count := len(mines) / 2
		checkFile(t, string(append([]byte{width, height, byte(count >> 8), byte(count)}, mines...)))
	})
}

func fuzzReplay(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(checkFile)
}

func FuzzAVF(f *testing.F) { fuzzReplay(f, avf) }

func FuzzRMV(f *testing.F) { fuzzReplay(f, rmv1, rmv2) }

func FuzzEVF(f *testing.F) { fuzzReplay(f, evf1, evf3, evf4) }

func FuzzPlayerName(f *testing.F) {
	f.Add("a\nBoard:\n000\n000\r\u2029Width: 9")
	f.Fuzz(func(t *testing.T, name string) {
		want := readOne(t, rawvfBoard)
		var file strings.Builder
		if err := files.WriteRAWVF(&file, files.Replay{Layout: want.Layout, Player: name[:min(len(name), 1000)]}); err != nil {
			t.Fatal(err)
		}
		lines := strings.FieldsFunc(file.String(), func(r rune) bool { return !unicode.IsPrint(r) })
		if got := readOne(t, file.String()); describe(got) != describe(want) || len(lines) != 16 {
			t.Errorf("the name changed the file:\n%q", file.String())
		}
	})
}
