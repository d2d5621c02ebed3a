package output

import (
	"bufio"
	"image"
	"io"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
)

// neutralizeEnvironment removes the process's variables that tcell would apply
// to every terminal.
func neutralizeEnvironment() {
	for _, name := range []string{
		"NO_COLOR", "TCELL_TRUECOLOR", "TCELL_ALTSCREEN", "LC_ALL", "LC_CTYPE", "LANG", "LINES", "COLUMNS",
	} {
		_ = os.Unsetenv(name)
	}
}

// init runs after tcell's, and undoes what that made of RUNEWIDTH_EASTASIAN.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// newTerminfo describes what every terminal of this century understands. tcell
// changes the entries that it is given, so each screen has its own. It goes by
// the name for what else to send, and to a Linux console it sends no extensions.
func newTerminfo() *terminfo.Terminfo {
	// Most colours are above 15, so that case is tried first.
	const (
		setFg = "%?%p1%{15}%>%t38;5;%p1%d%e%p1%{7}%>%t9%p1%{8}%-%d%e3%p1%d%;"
		setBg = "%?%p2%{15}%>%t48;5;%p2%d%e%p2%{7}%>%t10%p2%{8}%-%d%e4%p2%d%;"
	)
	return &terminfo.Terminfo{
		Name:              "arcade-linux",
		Colors:            256,
		EnterCA:           "\x1b[?1049h",
		ExitCA:            "\x1b[?1049l",
		ShowCursor:        "\x1b[?25h",
		HideCursor:        "\x1b[?25l",
		SetCursor:         "\x1b[%i%p1%d;%p2%dH",
		AttrOff:           "\x1b[m",
		Clear:             "\x1b[H\x1b[2J",
		DisableAutoMargin: "\x1b[?7l",
		EnableAutoMargin:  "\x1b[?7h",
		Mouse:             "\x1b[<",
		Bold:              "\x1b[1m",
		Underline:         "\x1b[4m",
		Reverse:           "\x1b[7m",
		SetFg:             "\x1b[" + setFg + "m",
		SetBg:             "\x1b[" + strings.ReplaceAll(setBg, "%p2", "%p1") + "m",
		SetFgBg:           "\x1b[" + setFg + ";" + setBg + "m",
		SetFgRGB:          "\x1b[38;2;%p1%d;%p2%d;%p3%dm",
		SetBgRGB:          "\x1b[48;2;%p1%d;%p2%d;%p3%dm",
		SetFgBgRGB:        "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm",
	}
}

// modeBytes is enough to send all that starts or ends a screen in one Write.
// tcell collects each frame itself.
const modeBytes = 256

// A tty is a tcell.Tty without input, so tcell's goroutines never parse, draw or
// block. Flush reports the errors that tcell ignores.
type tty struct {
	*bufio.Writer

	size image.Point
}

func (t *tty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.size.X, Height: t.size.Y}, nil
}

func (*tty) Read([]byte) (int, error) { return 0, io.EOF }
func (*tty) NotifyResize(func())      {}
func (*tty) Start() error             { return nil }
func (*tty) Stop() error              { return nil }
func (*tty) Drain() error             { return nil }
func (*tty) Close() error             { return nil }
