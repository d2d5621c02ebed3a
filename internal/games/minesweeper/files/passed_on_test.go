package files_test

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/pkg/engine/minesweeper"
)

const (
	link          = "https://llamasweeper.com/#/game/zini-explorer?b=42&m=20"
	boardHeader   = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Ann\nrows: 2\ncolumns: 3\nmines: 1\ngame_mode: classic\n\n"
	realGrid      = "[real]\n01*\n011\n\n"
	viewGrid      = "[view]\n01U\n01U\n"
	smallLayout   = " layout 3x2x1 ..*..."
	smallPosition = " position 3x2x1 01.01."
)

var passedOn = map[string]string{
	link:                                "link layout 4x2x1 ...*....",
	"Look at this one: <" + link + ">!": "link layout 4x2x1 ...*....",
	"https://pttacgfans.github.io/calc/?M=20&amp;B=0402#top": "link layout 4x2x1 ...*....",
	"source: " + link + "\n*.":                               "sheet layout 2x1x1 *.",

	"My board\n..*\n...":                          "sheet" + smallLayout,
	"Board\n..*\n...":                             "sheet" + smallLayout,
	"Mines\n..*\n...":                             "sheet" + smallLayout,
	"# my board\n..*\n...\n# the end":             "sheet" + smallLayout,
	"Übung 3\n=======\n```\n..*\n...\n```\n":      "sheet" + smallLayout,
	"mines: 1\nFun run\n\n..*\n...\n\nGood luck!": "sheet" + smallLayout,
	"mines: 1\n# 1 0\n# 1 0":                      "sheet position 3x2x1 .10.10",

	boardHeader + realGrid:                     "metasweeper" + smallLayout,
	boardHeader + viewGrid:                     "metasweeper" + smallPosition,
	boardHeader + realGrid + viewGrid:          "metasweeper" + smallPosition,
	boardHeader + "[view]\n01X\n01#":           "metasweeper" + smallPosition,
	boardHeader + "[view]\n#10\n@10":           "metasweeper position 3x2x1 .10.10",
	boardHeader + "[real]\n0️⃣1️⃣💣\n0️⃣1️⃣1️⃣": "metasweeper" + smallLayout,
	boardHeader + "[view]\n0️⃣1️⃣🚩\n0️⃣1️⃣⬜":   "metasweeper" + smallPosition,
	"[[0, 1, -1], [0, 1, 1]]":                  "metasweeper" + smallLayout,
	"[\n [\n 0,1,-1\n ],\n [0,1,1]\n]\n":       "metasweeper" + smallLayout,
	"mines: 1\n[[0, 1, 11],\n [0, 1, 10]]\n":   "metasweeper" + smallPosition,

	"3x2:0,1,u20": "tatham" + smallLayout + " from 1,2",
	"3x2n1:20":    "tatham" + smallLayout,
}

func TestBoardsAsPlayersPassThemOn(t *testing.T) {
	t.Parallel()
	for file, want := range passedOn {
		expect.Equal(t, describe(readOne(t, file)), want)
	}
	expect.Equal(t, readOne(t, link).Layout.Difficulty().BBBV, 2)
	expect.Equal(t, readOne(t, boardHeader+realGrid+viewGrid).Layout.Secret(), readOne(t, boardHeader+realGrid).Layout.Secret())
	for _, file := range []string{link + "\n" + link, "First\n*.\n\nSecond\n.*", "# first\n*.\n# second\n.*"} {
		expect.Equal(t, len(expect.Must(readAll(strings.NewReader(file)))), 2)
	}
}

func TestWhatIsNoBoardIsNamed(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		link[:len(link)-1]:                          "a board of 4x2 needs m= with 2 characters",
		"?b=42&m=2z":                                "the link is damaged",
		strings.Repeat("My board\n", 9000):          "longer than the limit of 64 KiB",
		"?b=7&m=0":                                  "the link's b= is no size",
		"https://example.com/game/123":              "nothing is fetched",
		"Dear Ann,\nhere is my board.":              "text without a board",
		"..x.\n*...":                                "line 1: unexpected 'x'",
		".x.o\n*...":                                "line 1: unexpected 'x'",
		"mines: 1\n#1x\n#1#":                        "line 2: unexpected 'x'",
		"*...\noops\n....":                          "line 2: unexpected 'o'",
		"9x9:4,4,m00b7…":                            "game id of Tatham's Mines is damaged or cut short",
		"9x9n10#123456":                             "not the random seed",
		"9x9:r10,u,8a3f":                            "does not hold the mines yet",
		"3x2:2,0,u20":                               "the start cell 3,1 holds a mine",
		"[[0, 1, 10], [0, 1, 10]]":                  `a position needs a line "mines: N"`,
		"[[0, 1, -1], [0, 1":                        "the array is damaged",
		"[[0, 1, -1], [0, 1]]":                      "the row is 2 wide",
		"[[0, 42]]":                                 "cell 2,1 is 42",
		boardHeader + "[real]\n01*":                 "the grid has 1 rows and 3 columns",
		boardHeader + "[view]":                      "the file ends before the board's first row",
		boardHeader + realGrid + "[view]\nU10\nU10": "the view does not fit the real board",
	} {
		expect.Error(t, expect.ErrOf(readAll(strings.NewReader(file))), want)
	}
}

func TestALinkSurvivesBeingWritten(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for query, size := range map[string]minesweeper.Settings{
		"b=1&": {Width: 9, Height: 9}, "b=2&": {Width: 16, Height: 16}, "b=3&": {Width: 30, Height: 16}, "b=88&": {Width: 8, Height: 8},
		"b=1205&": {Width: 12, Height: 5}, "b=916&": {Width: 9, Height: 16}, "b=100002&": {Width: 100, Height: 2}, "b=02100&": {Width: 2, Height: 100},
	} {
		size.Mines = 20
		layout := expect.Must(minesweeper.ParseLayout(size.Shuffle(rng, minesweeper.Move{Action: minesweeper.Open})))
		var written strings.Builder
		expect.NoError(t, files.WriteLink(&written, layout))
		expect.Contains(t, written.String(), query)
		if !reflect.DeepEqual(readOne(t, written.String()).Layout, layout) {
			t.Errorf("%s reads as another board", &written)
		}
	}
}

// Tatham's Mines printed these ids for boards with so many mines. All its boards start
// at a zero and need no guess, which no board that is unmasked wrongly would.
func TestTathamsIdsAreUnmasked(t *testing.T) {
	t.Parallel()
	for id, mines := range map[string]int{
		"9x9:7,8,mc0d6254bc6da9d1f40490":                    10,
		"5x3:3,2,m6a60":                                     3,
		"https://example.com/mines.html#7x5:4,4,m94f20f4b4": 8,
		"30x16:18,3,m709ec8ac944cc1d3a5bc8e0e397eddfca78c56ae91d70abbe6264cae4b017697c1b14c9eddacbc449558d1d51bb46ab89ebcf5547b5f5019e9641909": 99,
	} {
		board := readOne(t, id)
		expect.Equal(t, board.Layout.Settings().Mines, mines)
		expect.Equal(t, board.Layout.Around(*board.Start), 0)
		expect.Equal(t, expect.Must(solver.NoGuess(t.Context(), board.Layout, *board.Start)), true)
	}
}

func TestTheEventsOverruleAWrongTime(t *testing.T) {
	t.Parallel()
	for _, wrong := range []string{"T1.25", "T9.75"} {
		expect.Equal(t, readOne(t, strings.Replace(avf, "T1.75", wrong, 1)).Game.Elapsed.Milliseconds(), 750)
	}
	file := string(expect.Must(os.ReadFile(sharedtest.Path(t, "replays/02.avf"))))
	expect.Equal(t, readOne(t, strings.Replace(file, "T48.21", "T11.50", 1)).Game.Elapsed.Milliseconds(), 47210)
}

func FuzzPassedOn(f *testing.F) {
	for file := range passedOn {
		f.Add(file)
	}
	f.Fuzz(checkFile)
}
