package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

// What the boards show at 80×24.
const (
	calmFace = "● ●"
	wonFace  = "▜█▀█▛"
	lostFace = "x x"
	okButton = "[ OK ]"
	cursor   = "[ ]"
)

// beginnerCell is the size of a Beginner board's cells at 80×24.
var beginnerCell = image.Pt(4, 2)

// followHints plays a game to its end with play, which acts on a screen. A
// second session of the same key gives the hints and sees each move arrive.
func followHints(t *testing.T, spy *arcadetest.Script, play func(hint string)) {
	t.Helper()
	for !spy.State.Ended() {
		before := spy.Hint()
		play(before.Hint)
		arcadetest.Eventually(t, before.Hint+" to be played", func() bool {
			now := spy.Do("show")
			return !slices.Equal(now.Board, before.Board) || len(now.Guesses) > len(before.Guesses)
		})
	}
}

func parseMove(t *testing.T, line string) (verb string, cell image.Point) {
	t.Helper()
	_, err := fmt.Sscan(line, &verb, &cell.X, &cell.Y)
	expect.NoError(t, err)
	return verb, cell.Sub(image.Pt(1, 1))
}

// clicker returns a function that plays Minesweeper's moves with the mouse, on a
// new Beginner board.
func clicker(t *testing.T, screen *arcadetest.Screen) func(string) {
	corner := screen.WaitText(cursor)
	return func(line string) {
		verb, cell := parseMove(t, line)
		button := termtest.RightButton
		if verb == "open" {
			button = termtest.LeftButton
		}
		screen.Type(termtest.Click(button, corner.Add(image.Pt(cell.X*beginnerCell.X+1, cell.Y*beginnerCell.Y))))
	}
}

// typist is [clicker] for the keyboard.
func typist(t *testing.T, screen *arcadetest.Screen) func(string) {
	screen.WaitText(cursor)
	var at image.Point
	return func(line string) {
		verb, cell := parseMove(t, line)
		way, key := cell.Sub(at), "f"
		if verb == "open" {
			key = " "
		}
		screen.Type(
			strings.Repeat(termtest.Right, max(way.X, 0)), strings.Repeat("h", max(-way.X, 0)),
			strings.Repeat("j", max(way.Y, 0)), strings.Repeat(termtest.Up, max(-way.Y, 0)), key)
		at = cell
	}
}

func TestWinningMinesweeper(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	for name, hands := range map[string]func(*testing.T, *arcadetest.Screen) func(string){"mouse": clicker, "keys": typist} {
		t.Run(name, func(t *testing.T) {
			player := arcadetest.Visit(t, server.Addr, arcadetest.NewKey(t))
			spy := player.JSON("minesweeper --no-guess")
			screen := player.Screen("minesweeper --no-guess")
			followHints(t, spy, hands(t, screen))
			screen.WaitText(wonFace)
		})
	}
}

func TestLosingMinesweeperByMouseAlone(t *testing.T) {
	t.Parallel()
	player := arcadetest.Start(t).As(arcadetest.NewKey(t))
	spy, screen := player.JSON("minesweeper"), player.Screen("")
	screen.ClickText("Minesweeper")
	click := clicker(t, screen)
	width := len(spy.State.Board[0])
	for cell := 0; !spy.State.Ended(); cell++ {
		if x, y := cell%width, cell/width; spy.State.Board[y][x] == '.' {
			click(fmt.Sprintf("open %d %d", x+1, y+1))
			arcadetest.Eventually(t, "the cell to open", func() bool { return spy.Do("show").Board[y][x] != '.' })
		}
	}
	screen.ClickText(lostFace)
	screen.WaitText(calmFace)
	screen.WaitText("settings  ? help  q back") // all of the new keys, since a frame may come in parts
	screen.ClickText("q back")
	screen.ClickText("q quit")
	if got := screen.End(); got.Status != 0 || !screen.Restored() {
		t.Errorf("got %+v with %+v", got, screen.Modes())
	}
}

func TestWinningMastermind(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	t.Run("keys", func(t *testing.T) {
		player := arcadetest.Visit(t, server.Addr, arcadetest.NewKey(t))
		spy, screen := player.JSON("mastermind"), player.Screen("")
		screen.Type(termtest.Right, termtest.Enter)
		screen.WaitText(okButton)
		followHints(t, spy, func(hint string) {
			screen.Type("6", termtest.Backspace, strings.TrimPrefix(hint, "guess "), termtest.Enter)
		})
		screen.WaitText("you won")
	})
	t.Run("mouse", func(t *testing.T) {
		player := arcadetest.Visit(t, server.Addr, arcadetest.NewKey(t))
		spy, screen := player.JSON("mastermind"), player.Screen("")
		screen.ClickText("Mastermind")
		screen.WaitText("q back")
		// Right of the button, the only digits of a new board are those of its tray.
		tray := map[string]image.Point{}
		for x := screen.WaitText(okButton).X; x < 80; x++ {
			for y := range 23 {
				tray[screen.Cell(x, y).Text] = image.Pt(x, y)
			}
		}
		followHints(t, spy, func(hint string) {
			screen.WaitText(fmt.Sprint("► ", len(spy.State.Guesses)+1))
			for _, color := range strings.TrimPrefix(hint, "guess ") {
				screen.Type(termtest.Click(termtest.LeftButton, tray[string(color)]))
			}
			screen.ClickText(okButton)
		})
		screen.WaitText("you won")
	})
}

// colorDepth names the richest colour codes in output.
func colorDepth(output []byte) string {
	for _, depth := range [][2]string{{"RGB", `[34]8[;:]2[;:]`}, {"256", `[34]8[;:]5[;:]`}, {"16", `(3|4|9|10)[0-7][;m]`}} {
		if regexp.MustCompile(`\x1b\[([0-9]*;)*` + depth[1]).Match(output) {
			return depth[0]
		}
	}
	return "none"
}

func TestOnlyThePlayersEnvironmentDecidesTheLook(t *testing.T) {
	t.Parallel()
	hostile := &arcadetest.Server{Dir: t.TempDir(), Prepare: func(cmd *exec.Cmd) *exec.Cmd {
		cmd.Env = strings.Fields("TERM=vt100 NO_COLOR=1 COLORTERM=truecolor LANG=C TCELL_ALTSCREEN=disable RUNEWIDTH_EASTASIAN=1")
		return cmd
	}}
	hostile.Start(t)
	for _, server := range []*arcadetest.Server{arcadetest.Start(t), hostile} {
		for environ, want := range map[string]string{
			"TERM=xterm-256color COLORTERM=truecolor": "RGB",
			"TERM=xterm-256color":                     "256",
			"TERM=xterm LANG=C":                       "256",
			"TERM=linux":                              "16",
			"TERM=vt100":                              "none",
			"TERM=xterm-256color NO_COLOR=1":          "none",
		} {
			screen := server.As(nil).Screen("minesweeper", strings.Fields(environ)...)
			screen.WaitText("q back")
			ascii := !slices.ContainsFunc(screen.Raw(), func(b byte) bool { return b > '~' })
			if got := colorDepth(screen.Raw()); got != want || !screen.Modes().AltScreen {
				t.Errorf("%s got colours %s, want %s, with %+v", environ, got, want, screen.Modes())
			}
			if strings.Contains(environ, "LANG=C") && !ascii || strings.Contains(environ, "256color") && ascii {
				t.Errorf("%s got ASCII only: %t", environ, ascii)
			}
			screen.Close()
		}
	}
}

func TestNoWindowIsTooOdd(t *testing.T) {
	t.Parallel()
	screen := arcadetest.Start(t).As(nil).Screen("minesweeper")
	first := screen.WaitText(cursor)
	for _, side := range []int{1, 65535, 0, 1<<31 - 1, 2} {
		screen.ClaimSize(side, side)
		screen.Type("\xff\x1b]\x07")
	}
	screen.Resize(100, 24)
	screen.Wait("the board to be centred anew", func() bool {
		at, found := screen.Find(cursor)
		return found && at == first.Add(image.Pt(10, 0))
	})
}
