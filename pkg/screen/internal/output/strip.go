package output

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
)

// stripWidth is the most cells that pass through tcell at once.
const stripWidth = 12

// newStrip starts a tcell screen of one row that writes to out.
func newStrip(out *sink) (tcell.Screen, error) {
	neutralizeEnvironment()
	strip, err := tcell.NewTerminfoScreenFromTtyTerminfo(out, newTerminfo())
	if err == nil {
		err = strip.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("start the screen: %w", err)
	}
	// PuTTY ignores the mode that reports all motion.
	strip.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	strip.EnablePaste()
	strip.LockRegion(0, 0, stripWidth, 1, true)
	return strip, nil
}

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
// changes the entries that it is given, and sends queries and extensions to any
// whose name starts with "xterm", so each screen has a plain one of its own.
//
// SetCursor and AttrOff are empty because tcell would send both before every
// run. The [pen] knows where the strip is, and sends no more than is needed.
func newTerminfo() *terminfo.Terminfo {
	const (
		setFg = "%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;"
		setBg = "%?%p2%{8}%<%t4%p2%d%e%p2%{16}%<%t10%p2%{8}%-%d%e48;5;%p2%d%;"
	)
	return &terminfo.Terminfo{
		Name:              "arcade",
		Columns:           stripWidth,
		Lines:             1,
		Colors:            256,
		EnterCA:           "\x1b[?1049h\x1b[?25l",
		ExitCA:            "\x1b[?1049l",
		ShowCursor:        resetStyle + "\x1b[?25h",
		Clear:             clearScreen,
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

// A sink is a tcell.Tty that collects output and has no input, so tcell's
// goroutines never parse, draw or block.
type sink struct {
	bytes []byte
}

func (s *sink) Write(p []byte) (int, error) {
	s.bytes = append(s.bytes, p...)
	return len(p), nil
}

func (*sink) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: stripWidth, Height: 1}, nil
}

func (*sink) Read([]byte) (int, error) { return 0, io.EOF }
func (*sink) NotifyResize(func())      {}
func (*sink) Start() error             { return nil }
func (*sink) Stop() error              { return nil }
func (*sink) Drain() error             { return nil }
func (*sink) Close() error             { return nil }
