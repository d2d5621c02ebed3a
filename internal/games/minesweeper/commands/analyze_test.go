package commands_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/internal/workbench"
)

func TestAnalyzeOutput(t *testing.T) {
	const file = "start: 1,1\n..*..\nmines: 2\n01....\n"
	const wantJSON = `{"format":"sheet","width":5,"height":1,"mines":1,"bbbv":2,"openings":2,"islands":0,"start":"1,1","no_guess":true,"grade":"easy"}
{"format":"sheet","width":3,"height":1,"mines":1,"probabilities":[[null,1,0]]}
{"format":"sheet","width":1,"height":1,"mines":0,"bbbv":1,"openings":1,"islands":0}
`
	const wantText = `format    sheet
size      5x1
mines     1
3BV       2
openings  2
islands   0
no guess  yes, logic alone clears it from 1,1
grade     easy

format    sheet
size      6x1
mines     2

Chance of a mine: S is safe, * is a mine, and a bare digit is an open cell.

      1   2   3   4   5   6
  1   0   1   * 33% 33% 33%
`
	if got := gametest.Run(t, file, "analyze", "-"); got != wantText {
		t.Errorf("got\n%s", got)
	}
	if got := gametest.Run(t, "start: 1,1\n..*..\nmines: 1\n1..\nmines: 0\n.", "analyze", "--json", "-"); got != wantJSON {
		t.Errorf("got\n%s", got)
	}
}

func TestAnalyzeSpeaksGermanButNotInJSON(t *testing.T) {
	const replay = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0 lr 1 1\n1.5 lc 2 1\n1.5 lr 2 1\n"
	german := gametest.Run(t, replay, "analyze", "-", "--review", "--lang", "de")
	for _, want := range []string{"Minen     1\n", "Zeit      1,500 s\n", "Zug 2, bei 1,500 s: "} {
		if !strings.Contains(german, want) {
			t.Errorf("%q is not in\n%s", want, german)
		}
	}
	inJSON := func(code string) string {
		return gametest.Run(t, replay, "analyze", "-", "--review", "--json", "--lang", code)
	}
	if got, want := inJSON("de"), inJSON("en"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnalyzeStopsWhileItWaitsForInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		silent, _ := io.Pipe()
		defer silent.Close()
		go func() {
			synctest.Wait()
			cancel()
		}()
		if err := gametest.Execute(ctx, workbench.Streams{In: silent}, "analyze", "-"); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func referenceFiles(t *testing.T, folder, pattern string, want int) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(sharedtest.Path(t, folder), pattern))
	if err != nil || len(paths) != want {
		t.Fatalf("%s has %d files, want %d: %v", folder, len(paths), want, err)
	}
	return paths
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func analyze(t *testing.T, path string) result {
	t.Helper()
	return decode(t, gametest.Run(t, "", "analyze", path, "--json"))
}

// checkFigures compares the analysis of a file with the header of a reference sheet.
func checkFigures(t *testing.T, path, sheet string) {
	t.Helper()
	r := analyze(t, path)
	got := fmt.Sprintf("mines: %d\n3bv: %d\nopenings: %d\nislands: %d\n", r.Mines, r.BBBV, r.Openings, r.Islands)
	if !strings.HasPrefix(readFile(t, sheet), got) {
		t.Errorf("%s disagrees with the header of %s:\n%s", path, sheet, got)
	}
	if hasStart := filepath.Ext(path) == ".rawvf"; (r.NoGuess != nil) != hasStart {
		t.Errorf("%s: no_guess is %v", path, r.NoGuess)
	}
}

func TestReferenceBoards(t *testing.T) {
	for _, path := range referenceFiles(t, "boards", "*.txt", 50) {
		checkFigures(t, path, path)
	}
}

func TestReferenceFiles(t *testing.T) {
	boards := map[string]string{"board-05.mbf": "05", "board-36.mbf": "36", "one-cell.rawvf": "15", "custom.rawvf": "16", "nested-opening.rawvf": "17"}
	for _, path := range referenceFiles(t, "files", "*", len(boards)) {
		checkFigures(t, path, sharedtest.Path(t, "boards/"+boards[filepath.Base(path)]+".txt"))
	}
}

func TestReferenceNoGuessBoards(t *testing.T) {
	for _, path := range referenceFiles(t, "no-guess", "*.txt", 15) {
		if r := analyze(t, path); r.NoGuess == nil || !*r.NoGuess {
			t.Errorf("%s is not found to need no guess", path)
		}
	}
}

func TestReferencePositions(t *testing.T) {
	for _, path := range referenceFiles(t, "positions", "*.txt", 12) {
		got := analyze(t, path).Probabilities
		want := decode(t, readFile(t, strings.TrimSuffix(path, ".txt")+".json")).Probabilities
		if len(got) != len(want) || len(got[0]) != len(want[0]) {
			t.Fatalf("%s: got %d rows, want %d", path, len(got), len(want))
		}
		for y, chances := range want {
			for x, chance := range chances {
				if (chance == nil) != (got[y][x] == nil) || chance != nil && math.Abs(*chance-*got[y][x]) > 2e-8 {
					t.Errorf("%s: cell %d,%d differs", path, x+1, y+1)
				}
			}
		}
	}
}

func TestStatusAndGradeAreTranslated(t *testing.T) {
	const replay = "Width: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\n0 lr 1 1\n1 lc 5 1\n1 lr 5 1\n"
	expect.Contains(t, gametest.Run(t, replay, "analyze", "-", "--lang", "de"), " gewonnen\n", " leicht\n")
}

func TestALinkMayStandForTheFile(t *testing.T) {
	const want = `{"format":"link","width":4,"height":2,"mines":1,"bbbv":2,`
	expect.Contains(t, gametest.Run(t, "", "analyze", "--json", "https://llamasweeper.com/#/game/zini-explorer?b=42&m=20"), want)
}

func TestABoardWithBothGridsGetsBothReports(t *testing.T) {
	const board = "mines: 1\n[real]\n01*\n011\n[view]\n01U\n01U\n"
	expect.Contains(t, gametest.Run(t, board, "analyze", "--json", "-"), `"bbbv":2,`, `"probabilities":[[null,null,0.5],[null,null,0.5]]`)
	expect.Contains(t, gametest.Run(t, board, "analyze", "-"), "3BV       2\n", "50%")
}

func TestTheReviewOfAnEVFFitsItsMode(t *testing.T) {
	const modeByte = 9
	file := []byte(readFile(t, sharedtest.Path(t, "replays/12.evf")))
	review := gametest.Run(t, string(file), "analyze", "-", "--review")
	expect.Contains(t, review, "weak_guessable, in which a guess cannot lose", "which cannot lose in this mode", "8,5 should not have lost")
	if strings.Contains(review, "reckless") {
		t.Errorf("a guess that cannot lose is called reckless:\n%s", review)
	}
	file[modeByte] = 0
	expect.Contains(t, gametest.Run(t, string(file), "analyze", "-", "--review", "--json"), `"mode":"classic"`, "reckless")
}
