package screen_test

import (
	"bytes"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/screen"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var rgb = screen.Profile{Depth: screen.TrueColor}

func open(t *testing.T, width, height int) (*screen.Screen, *termtest.Terminal) {
	t.Helper()
	term := termtest.New(t, width, height)
	s, err := screen.Open(term, term, term)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s, term
}

func draw(t *testing.T, s *screen.Screen, profile screen.Profile, paint func(*screen.Canvas)) {
	t.Helper()
	if err := s.Draw(profile, screen.Style{}, paint); err != nil {
		t.Fatal(err)
	}
}

func write(text string, style screen.Style) func(*screen.Canvas) {
	return func(c *screen.Canvas) { c.Text(0, 0, text, style) }
}

func TestCloseRestoresTheTerminalWithInputPending(t *testing.T) {
	s, term := open(t, 80, 24)
	want := termtest.Modes{AltScreen: true, CursorHidden: true, NoWrap: true, Mouse: true, Paste: true}
	if got := term.Modes(); got != want {
		t.Errorf("modes are %+v, want %+v", got, want)
	}
	term.Type(strings.Repeat("x", 10_000))
	<-s.Events()
	if err := s.Close(); err != nil || !term.Restored() {
		t.Errorf("Close: %v, with modes %+v", err, term.Modes())
	}
	if err := s.Draw(rgb, screen.Style{}, write("late", screen.Style{})); err == nil || term.Has("late") {
		t.Error("drew after Close")
	}
}

type fixedWindow image.Point

func (w fixedWindow) Size() (width, height int) { return w.X, w.Y }

func TestSizeIsClamped(t *testing.T) {
	for window, want := range map[fixedWindow]image.Point{
		{0, 0}: {80, 24}, {-1, 30}: {80, 30}, {65535, 65535}: {320, 100}, {math.MaxInt32, 1}: {320, 1},
	} {
		s, err := screen.Open(strings.NewReader(""), io.Discard, window)
		if err != nil {
			t.Fatal(err)
		}
		draw(t, s, rgb, func(c *screen.Canvas) {
			if got := c.Bounds().Size(); got != want {
				t.Errorf("a window of %v is drawn as %v, want %v", window, got, want)
			}
		})
		s.Close()
	}
}

func TestTheServersEnvironmentDoesNotMatter(t *testing.T) {
	session := func() []byte {
		s, term := open(t, 20, 2)
		draw(t, s, rgb, write("●é", rgb.Color(0x804020, 0, 0).On(0)))
		s.Close()
		return term.Raw()
	}
	want := session()
	for pair := range strings.FieldsSeq("TERM= NO_COLOR=1 LANG=C LC_ALL=ja_JP.eucJP TCELL_TRUECOLOR=disable TCELL_ALTSCREEN=disable LINES=-1") {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
	if got := session(); !bytes.Equal(got, want) || !bytes.Contains(got, []byte("38;2;128;64;32m●é")) {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestTheServersIdeaOfWidthDoesNotMatter(t *testing.T) {
	const variable = "RUNEWIDTH_EASTASIAN"
	if width := screen.Width("α●"); width != 2 {
		t.Errorf("two narrow characters take %d columns", width)
	}
	if os.Getenv(variable) != "" {
		return
	}
	// tcell reads it when the process starts.
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
	again.Env = append(os.Environ(), variable+"=1")
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// scribble draws the same random picture for the same seed.
func scribble(seed uint64) func(*screen.Canvas) {
	return func(c *screen.Canvas) {
		rng := rand.New(rand.NewPCG(seed, 0))
		color := func() screen.Color { return c.Profile().Color(rng.Uint32(), uint8(rng.IntN(256)), uint8(rng.IntN(16))) }
		words := []string{"a", "  ", "word", "日本語", "e\u0301", "▄▄", "\x1b[31m", "a line that is longer than the window"}
		for range rng.IntN(12) {
			plain := color().On(color())
			styles := []screen.Style{{}, plain, plain.Bold(), plain.Underline(), screen.Style{}.Solid(), color().On(0)}
			c.Text(rng.IntN(24)-3, rng.IntN(5)-1, words[rng.IntN(len(words))], styles[rng.IntN(len(styles))])
		}
	}
}

func TestChangesAddUpToTheWholeFrame(t *testing.T) {
	s, term := open(t, 20, 4)
	fresh, want := open(t, 20, 4)
	for seed := range uint64(400) {
		profile := screen.Profile{Depth: screen.Depth(seed / 3 % 4)}
		draw(t, s, profile, scribble(seed))
		fresh.Repaint()
		draw(t, fresh, profile, scribble(seed))
		for i := range 20 * 4 {
			a, b := term.Cell(i%20, i/20), want.Cell(i%20, i/20)
			if a.Text == " " && !a.Underline && !a.Reverse {
				a.Fg, a.Bold = b.Fg, b.Bold // which cannot be seen
			}
			if a != b {
				t.Fatalf("frame %d, cell %d: got %+v, want %+v\n%s\n%s", seed, i, a, b, term.Text(), want.Text())
			}
		}
	}
}

func TestOnlyPlainSequencesAreSent(t *testing.T) {
	const modes = `\?(7|25|100[02346]|1049|2004)[hl]`
	for profile, allowed := range map[screen.Profile]string{
		rgb:                       `[\d;]*m`,
		{Depth: screen.Colors256}: `(;?([34]8;5;\d+|\d\d?|10\d))*m`,
		{Depth: screen.Colors16}:  `(;?(\d\d?|10\d))*m`,
		{ASCII: true}:             `(;?[147])*m`,
		{Depth: screen.NoColor}:   `(;?[147])*m`,
	} {
		s, term := open(t, 20, 4)
		for seed := range uint64(50) {
			draw(t, s, profile, scribble(seed))
		}
		s.Close()
		known := regexp.MustCompile(`\x08|\x1b\[([\d;]*[ABCDH]|2J|` + modes + `|` + allowed + `)`)
		rest := known.ReplaceAllString(string(term.Raw()), "")
		if i := strings.IndexFunc(rest, func(r rune) bool { return r < ' ' || r > '~' && profile.ASCII }); i >= 0 {
			t.Errorf("%+v: sent %.20q", profile, rest[i:])
		}
	}
}

func TestWideAndCombiningTextTakesItsColumns(t *testing.T) {
	s, term := open(t, 8, 1)
	draw(t, s, rgb, write("日e\u0301\x1b|本本本", screen.Style{}))
	if at, _ := term.Find("|"); at.X != 3 || term.Text() != "日e\u0301|本本" {
		t.Errorf("shows %q with the bar at %d, from %q", term.Text(), at.X, term.Raw())
	}
	draw(t, s, screen.Profile{ASCII: true}, write("日e\u0301|─", screen.Style{}))
	if term.Text() != "??e|-" {
		t.Errorf("shows %q in ASCII", term.Text())
	}
}

func TestAnEastAsianTerminalGetsNoAmbiguousWidths(t *testing.T) {
	s, term := open(t, 12, 1)
	draw(t, s, screen.Detect([]string{"LANG=ja_JP.UTF-8"}), write("日本─●ée\u0301Ä…", screen.Style{}))
	if term.Text() != "日本-*eeÄ." {
		t.Errorf("shows %q", term.Text())
	}
}

func TestEndlessResizingLeavesNothingBehind(t *testing.T) {
	s, term := open(t, 8, 2)
	for i := range 600 { // more than tcell queues
		term.Resize(4+i%5, 2)
		draw(t, s, rgb, write("12345678", screen.Style{}))
		if got, want := term.Lines()[0], "12345678"[:4+i%5]; got != want {
			t.Fatalf("shows %q, want %q", got, want)
		}
	}
}

func TestAFrameIsOneWriteAndNoChangeIsNone(t *testing.T) {
	s, term := open(t, 80, 24)
	before := term.Writes()
	draw(t, s, rgb, scribble(3))
	draw(t, s, rgb, scribble(3))
	if got := term.Writes() - before; got != 1 {
		t.Errorf("two equal frames took %d writes, want 1", got)
	}
}

func TestEvents(t *testing.T) {
	type list = []screen.Event
	key := func(k screen.Key) screen.Event { return screen.Event{Kind: screen.KeyPress, Key: k} }
	mouse := func(kind screen.EventKind, b screen.Button, at image.Point) screen.Event {
		return screen.Event{Kind: kind, Button: b, At: at}
	}
	const left = termtest.LeftButton
	here, there, outside := image.Pt(80, 3), image.Pt(5, 6), image.Pt(100, 3)
	for input, want := range map[string]list{
		"é\x7f\b\x1bOA\x1b[Z\x03": {
			key('é'), key(screen.KeyBackspace), key(screen.KeyBackspace), key(screen.KeyUp), key(screen.KeyBacktab), key(screen.KeyCtrlC),
		},
		"\x01\x05\x17\x1bOQ\x1b[12~\x1b\t\x1b[7$x": {
			key(screen.KeyHome), key(screen.KeyEnd), key(screen.KeyCtrlW), key(screen.KeyF2), key(screen.KeyF2),
			key(screen.KeyBacktab), key(screen.KeyHome), key('x'),
		},
		"\x1b[1;2C\x1b[a": {{Kind: screen.KeyPress, Key: screen.KeyRight, Shift: true}, {Kind: screen.KeyPress, Key: screen.KeyUp, Shift: true}},
		termtest.Press(left+termtest.WithCtrl, here): {{Kind: screen.Press, Button: screen.LeftButton, At: here, Ctrl: true}},
		termtest.Press(left, here) + termtest.Click(termtest.RightButton, here) + termtest.Release(left, there): {
			mouse(screen.Press, screen.LeftButton, here), mouse(screen.Press, screen.RightButton, here),
			mouse(screen.Release, screen.RightButton, here), mouse(screen.Release, screen.LeftButton, there),
		},
		termtest.Paste("f\x1b q\r"): {{Kind: screen.Paste, Text: "f q ", Lines: "f q\n"}},
		termtest.ClickX10(termtest.RightButton, here): {
			mouse(screen.Press, screen.RightButton, here), mouse(screen.Release, screen.RightButton, here),
		},
		termtest.Press(left, here) + termtest.Drag(left, there) + termtest.Release(left, outside): {
			mouse(screen.Press, screen.LeftButton, here), mouse(screen.Drag, screen.LeftButton, there),
			mouse(screen.Release, screen.LeftButton, image.Pt(-1, -1)),
		},
		termtest.Click(left, outside) + termtest.Drag(left, here): nil,
		termtest.Press(termtest.WheelDown, here):                  {{Kind: screen.Wheel, At: here, Scroll: image.Pt(0, 1)}},
	} {
		s, term := open(t, 100, 24)
		term.Type(input)
		term.HangUp()
		var got list
		for event := range s.Events() {
			got = append(got, event)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
}

func TestEscapeArrivesByItself(t *testing.T) {
	s, term := open(t, 80, 24)
	term.Type(termtest.Escape)
	if event := <-s.Events(); event.Key != screen.KeyEscape {
		t.Errorf("got %+v", event)
	}
}

func TestAKeyMeansTheSameOnEveryKeyboard(t *testing.T) {
	for typed, want := range map[string]string{"JLFQ": "jlfq", "одайОДАЙ": "jlfqjlfq", `&é"'(è_çÉ`: "123457892", "-+? ü": "-+? ü"} {
		var keys, text string
		for _, r := range typed {
			event := screen.Event{Kind: screen.KeyPress, Key: screen.Key(r)}.Meant().Meant()
			keys, text = keys+string(rune(event.Key)), text+event.Text
		}
		if keys != want || text != typed {
			t.Errorf("%q means %q and types %q, want %q and itself", typed, keys, text, want)
		}
	}
}
