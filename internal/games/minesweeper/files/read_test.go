package files_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/pkg/engine/minesweeper"
)

const (
	layoutSheet   = "mines: 2\nstart: 3,1\n\n*..\n..*\n"
	positionSheet = "mines: 1\n\n01.\n01.\n"
	rawvfBoard    = "Width: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\n"
	rawvf         = rawvfBoard + "Events:\n0.000 lc 3 1 (40 8)\n0.100 lr 3 1 (40 8)\n"
	mbf           = "\x03\x02\x00\x02\x00\x00\x02\x01"
)

func readAll(file io.Reader) (boards []files.Board, err error) {
	for board, err := range files.Boards(file) {
		if err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	return boards, nil
}

func readOne(t *testing.T, file string) files.Board {
	t.Helper()
	boards, err := readAll(strings.NewReader(file))
	if err != nil || len(boards) != 1 {
		t.Fatalf("%.200q has %d boards: %v", file, len(boards), err)
	}
	return boards[0]
}

// describe puts a board on one line.
func describe(b files.Board) string {
	size, symbol := b.Layout.Settings(), func(p minesweeper.Point) string {
		return map[bool]string{true: "*", false: "."}[b.Layout.Mine(p)]
	}
	kind := "layout"
	if b.Position != nil {
		kind, size, symbol = "position", b.Position.Settings(), func(p minesweeper.Point) string { return b.Position.At(p).String() }
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s %v ", b.Format, kind, size)
	for p := range size.Points() {
		text.WriteString(symbol(p))
	}
	if b.Start != nil {
		text.WriteString(" from " + files.FormatCell(*b.Start))
	}
	return text.String()
}

func TestFormatsAreToldApartByContent(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{layoutSheet, "sheet layout 3x2x2 *....* from 3,1"},
		{"*..\n..*", "sheet layout 3x2x2 *....*"},
		{"board: mine\nwidth: wide\nwidth: wider\nurl: a://b\n*.", "sheet layout 2x1x1 *."},
		{"start: 2 1\nstart: 2 1\n*.", "sheet layout 2x1x1 *. from 2,1"},
		{".", "sheet layout 1x1x0 ."},
		{"mines: 0\n..", "sheet layout 2x1x0 .."},
		{"mines: 1\n..", "sheet position 2x1x1 .."},
		{"mines: 0\n00", "sheet position 2x1x0 00"},
		{positionSheet, "sheet position 3x2x1 01.01."},
		{"mines: 1\n01f\n01F\x1a", "sheet position 3x2x1 01.01."},
		{"mines: 1\n01?\n01#", "sheet position 3x2x1 01.01."},
		{"3x2x1\n01H\n01h", "sheet position 3x2x1 01.01."},
		{"3 X 2 / 1\nHHH\nHHH", "sheet position 3x2x1 ......"},
		{"3x2x2\n*..\n..*", "sheet layout 3x2x2 *....*"},
		{"*21\n12*", "sheet layout 3x2x2 *....*"},
		{"start: 3,1\n* 1 . 0", "sheet layout 4x1x1 *... from 3,1"},
		{"*00\n00*", "sheet layout 3x2x2 *....*"},
		{"SquareSize: 64\n" + rawvfBoard + "0.000 lr 2 1 (96 8)", "rawvf layout 3x2x2 *....* from 2,1"},
		{rawvf, "rawvf layout 3x2x2 *....* from 3,1"},
		{"Player: Ren\xe9\n" + rawvfBoard, "rawvf layout 3x2x2 *....*"},
		{mbf, "mbf layout 3x2x2 *....*"},
		{"\x01\x01\x00\x00", "mbf layout 1x1x0 ."},
	} {
		if got := describe(readOne(t, c.file)); got != c.want {
			t.Errorf("%q reads as %q, want %q", c.file, got, c.want)
		}
	}
}

func TestTextReadsTheSameHoweverItIsSaved(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			if err != nil {
				t.Fatal(err)
			}
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"BOM":              func(text string) string { return "\ufeff" + text },
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"upper case":       strings.ToUpper,
		"lower case":       strings.ToLower,
		"stray spaces":     replace("\n", " \t\n  ", ":", " : ", ",", " , ", "*", " * ", "(", "( "),
		"no-break spaces":  replace(" ", "\u00a0"),
		"blank lines":      func(text string) string { return "\n" + strings.ReplaceAll(text, "\n", "\n \n") },
		"no blank line":    replace("\n\n", "\n"),
		"no final newline": strings.TrimSpace,
	} {
		for _, clean := range []string{layoutSheet, positionSheet, rawvf} {
			got, err := readAll(iotest.OneByteReader(strings.NewReader(save(clean))))
			if want := readOne(t, clean); err != nil || !reflect.DeepEqual(got, []files.Board{want}) {
				t.Errorf("%s: %q reads as %v: %v", name, save(clean), got, err)
			}
		}
	}
}

var badFiles = []struct{ file, want string }{
	{"", "the file is empty"},
	{"\ufeff \n\n", "the file is empty"},
	{"mines: 2\nstart: 1,1\n", "line 2: the file ends before the board's first row"},
	{layoutSheet + "\nmines: 2", "line 7: the file ends before the board's first row"},
	{"*..\r\n\r\n..", "line 3: the row is 2 wide, but the first row (line 1) is 3 wide"},
	{"*..\r.\u202e\u0416.", `line 2: unexpected '\u0416' in column 2`},
	{"mines: 1\n.9", "line 2: unexpected '9' in column 2"},
	{"mines: 2\n\n*..\n", "line 1: mines is 2, but the 3x1 grid has 1"},
	{"mines: 2\nstart: 1,1\n...\n", "line 1: mines is 2, but the 3x1 grid has 0"},
	{"mines: 1\nmines: 2\n*.", `line 2: mines is "2" here, but "1" on line 1`},
	{"mines: many\n*.", `line 1: mines must be a whole number from 0 to 65025, not "many"`},
	{"start: 1,1\n*.", "line 1: the start cell 1,1 holds a mine"},
	{"start: 3,1\n*.", "line 1: start must be X,Y with a column from 1 to 2 and a row from 1 to 1"},
	{"start: 2,1\nstart: 3,1\n*..", `line 2: start is "3,1" here`},
	{"*.\n1.", "line 2: cell 1,1 is a mine and cell 1,2 is '1'"},
	{"\n1.", `line 2: a position needs a line "mines: N"`},
	{"mines: 2\n1.", `line 1: mines must be a whole number from 0 to 1, not "2"`},
	{"mines: 1\n11\n2.", "line 3: cell 1,2 shows 2, but its covered neighbours can hold at most 1"},
	{strings.Repeat(".", 256), "line 1: the row is 256 wide, and the limit is 255"},
	{strings.Repeat(".\n", 256), "line 256: the board has more than the limit of 255 rows"},
	{"*.\n" + strings.Repeat(".", 70_000), "line 2: the line is longer than the limit of 64 KiB"},
	{"Width: 1\nMines: 0\nBoard:\n0", "line 4: a RAWVF needs Width, Height and Mines before its board, and height is missing"},
	{"Width: 256\nHeight: 1\nMines: 0\nBoard:\n0", "line 1: width must be a whole number from 1 to 255"},
	{"Width: 2\nHeight: 1\nMines: 0\nBoard:\n0", "line 5: the row is 1 wide, but the width is 2"},
	{"Width: 1\nHeight: 2\nMines: 0\nBoard:\n0", "line 5: the board ends after 1 of its 2 rows"},
	{"Width: 1\nHeight: 2\nMines: 0\nBoard:\n0\nEvents:", "line 6: the board ends after 1 of its 2 rows"},
	{"Width: 1\nHeight: 1\nMines: 1\nBoard:\n0", "line 3: mines is 1, but the 1x1 grid has 0"},
	{"Width: 1\nHeight: 1\nMines: 0\nBoard:\n1", "line 5: unexpected '1' in column 1"},
	{rawvfBoard + "000", "line 7: the board has more rows than its height of 2"},
	{rawvf + "1.5 lc (24 1", "line 10: the event"},
	{rawvf + "1.5 lc", "line 10: the event"},
	{rawvf + "1.5", "line 10: the event"},
	{rawvf + rawvf, "line 13: a second board begins here"},
	{"SquareSize: 0\n" + rawvf, "line 1: squaresize must be a whole number from 1 to 255"},
	{"3x1x1\n01H\n01H", "line 1: the size is 3x1, but the grid is 3 wide and 2 high"},
	{"3x2x1\nmines: 2\n01H\n01H", `line 2: mines is "2" here, but "1" on line 1`},
	{"*21\n11*", "line 2: cell 2,2 shows 1, but the mines around it make 2"},
	{"*1?", "line 1: cell 1,1 is a mine and cell 2,1 is '1', but cell 3,1 is covered"},
	{"\x11Minesweeper Clone\x00", "an MVF replay of Minesweeper Clone: convert it to RAWVF with parser_mvf"},
	{"\x90\x01\x02\x03\x04", "If it is an MVF or MVR replay, convert it to RAWVF"},
	{"*rmv\x00\x03", "the RMV replay cannot be read: it has version 3"},
	{rmv1[:len(rmv1)-4] + "\x40", "begins an unknown event, 64"},
	{strings.Replace(evf3, "\x84", "\x80", 1), "the EVF replay cannot be read: mines is 2, but the 3x2 grid has 1"},
	{mbf[:3], "it ends after 3 of the 4 bytes of the header"},
	{mbf[:7], "it is cut short at mine 2 of 2"},
	{mbf + "\x00", "it goes on after its 2 mines"},
	{"\xff\xfe\x00\x02\x00\x00", "it is cut short at mine 2 of 2"},
	{"\x00\x08\x00\x00", "the sides must be from 1 to 255, not 0x8"},
	{"\x01\x01\x00\x02", "2 mines do not fit on a 1x1 board"},
	{"\x02\x02\x00\x01\x02\x00", "cell 3 1 is off the board"},
	{"\x02\x02\x00\x02\x01\x00\x01\x00", "cell 2 1 has two mines"},
}

func TestBadFilesAreRefusedWithThePlace(t *testing.T) {
	for _, c := range badFiles {
		if _, err := readAll(strings.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.file, err, c.want)
		}
	}
}

func TestTheSizeLimitIsExact(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 32 MiB")
	}
	padding := strings.Repeat("#"+strings.Repeat(" ", 1022)+"\n", files.MaxSize/1024)
	file := rawvf + padding
	readOne(t, file[:files.MaxSize])
	if _, err := readAll(strings.NewReader(file[:files.MaxSize+1])); err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
		t.Errorf("one byte too many got %v", err)
	}
}

func TestAFailedReadIsNoEndOfFile(t *testing.T) {
	for _, before := range []string{"*.\n", "*.\n" + strings.Repeat("\n", 200_000)} {
		_, err := readAll(io.MultiReader(strings.NewReader(before), iotest.ErrReader(io.ErrClosedPipe)))
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("after %d bytes: got %v", len(before), err)
		}
	}
}

func TestAHeaderBeginsTheNextSheet(t *testing.T) {
	boards, err := readAll(strings.NewReader(layoutSheet + "\n" + positionSheet))
	want := []files.Board{readOne(t, layoutSheet), readOne(t, positionSheet)}
	want[1].Line = 7
	if err != nil || !reflect.DeepEqual(boards, want) {
		t.Errorf("got %v: %v", boards, err)
	}
}

func TestAReplayStartsAtItsFirstOpen(t *testing.T) {
	const open = "9 lc (8 24)\n9 lr (8 24)\n"
	flag := "1 rc (24 8)\n1 rr (24 8)\n"
	click := "2 lc (24 8)\n2 lr (24 8)\n"
	for _, c := range []struct{ name, marks, events, want string }{
		{"pixels decide", "off", "0 lr 1 1 (31 15) (l)\n", "2,1"},
		{"no pixels", "off", "-0,01 lc 2 1\n0,00 lr 2 1\n", "2,1"},
		{"dragged", "off", "0 lc (24 8)\n0 mv (40 8)\n0 lr (40 8)\n", "3,1"},
		{"effects", "off", "0.000 start\nflag 2 1\nnumber3 2 1\n" + open, "1,2"},
		{"off the board", "off", "0 lc (24 8)\n0 lr (24 -1)\n0 lr (48 8)\n" + open, "1,2"},
		{"on a flag", "off", flag + click + open, "1,2"},
		{"flag removed", "off", flag + flag + click, "2,1"},
		{"on a question mark", "on", flag + flag + click, "2,1"},
		{"flagged again", "on", flag + flag + flag + flag + click + open, "1,2"},
		{"both buttons", "off", "0 lc (24 8)\n" + flag + "1 lr (24 8)\n" + open, "1,2"},
		{"both buttons set no flag", "off", "0 lc (24 8)\n" + flag + "1 lr (24 8)\n" + click, "2,1"},
		{"shift and middle", "off", "0 sc (24 8)\n0 lr (24 8)\n0 mc (24 8)\n0 mr (24 8)\n" + open, "1,2"},
		{"lost at once", "off", "0 lc (8 8)\n0 lr (8 8)\n" + open, ""},
	} {
		board := readOne(t, "Marks: "+c.marks+"\n"+rawvfBoard+c.events)
		if _, got, _ := strings.Cut(describe(board), " from "); got != c.want {
			t.Errorf("%s: the start is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOtherProgramsFilesHoldTheKnownBoards(t *testing.T) {
	read := func(name string) files.Board {
		data, err := os.ReadFile(sharedtest.Path(t, name))
		if err != nil {
			t.Fatal(err)
		}
		return readOne(t, string(data))
	}
	for _, c := range []struct{ file, sheet, start string }{
		{"board-05.mbf", "05", ""},
		{"board-36.mbf", "36", ""},
		{"one-cell.rawvf", "15", "1,1"},
		{"custom.rawvf", "16", "1,1"},
		{"nested-opening.rawvf", "17", "5,1"},
	} {
		got := read("files/" + c.file)
		if want := read("boards/" + c.sheet + ".txt"); !reflect.DeepEqual(got.Layout, want.Layout) {
			t.Errorf("%s is %s, want %s", c.file, describe(got), describe(want))
		}
		if _, start, _ := strings.Cut(describe(got), " from "); start != c.start {
			t.Errorf("%s starts at %q, want %q", c.file, start, c.start)
		}
	}
}

func BenchmarkLargestReplay(b *testing.B) {
	const event = "12.345 mv 2 1 (24 8)\n"
	file := rawvf + strings.Repeat(event, (files.MaxSize-len(rawvf))/len(event))
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := readAll(strings.NewReader(file)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestUTF16WithoutItsMarkIsToldToBeSavedAnew(t *testing.T) {
	for _, file := range []string{"*\x00.\x00.\x00\n\x00", "\x00*\x00.\x00.\x00\n", "m\x00i\x00n\x00e\x00s\x00:\x001\x00\n\x00*\x00.\x00"} {
		if _, err := readAll(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}
