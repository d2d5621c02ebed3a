package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// pause, among reads, stands for a silence that outlasts the framer's patience.
const pause = ""

func frames(reads ...string) (got []string) {
	f := NewFramer(func(frame Frame) {
		label := map[Kind]string{Paste: "paste:", NotUTF8: "?"}[frame.Kind]
		got = append(got, label+string(frame.Bytes))
	})
	for _, read := range reads {
		if read == pause {
			f.Expire()
		}
		f.Feed([]byte(read))
	}
	return got
}

func TestFramer(t *testing.T) {
	type list = []string
	long := strings.Repeat("1", 3*MaxSequence)
	for name, test := range map[string]struct{ reads, want list }{
		"keys":                       {list{"aé\x1b[A\x1bOB\x1b[5~"}, list{"a", "é", "\x1b[A", "\x1bOB", "\x1b[5~"}},
		"an arrow split after ESC":   {list{"\x1b", "[", "A"}, list{"\x1b[A"}},
		"a click split after ESC":    {list{"\x1b", "[<0;1", "2;3M"}, list{"\x1b[<0;12;3M"}},
		"a split character":          {list{"\xe6", "\x97\xa5"}, list{"日"}},
		"Escape alone":               {list{"\x1b", pause}, list{escapeKey}},
		"Escape, then a key":         {list{"\x1b", "q"}, list{escapeKey, "q"}},
		"Escape twice":               {list{"\x1b\x1b", pause}, list{escapeKey, escapeKey}},
		"Alt and a key":              {list{"\x1bqa"}, list{"a"}},
		"every end of a line":        {list{"\r\n\r\x00\n"}, list{"\r", "\r", "\r"}},
		"invalid UTF-8":              {list{"\xffa\x80\xe6b\xed\xa0\x80\xc2\x9b\xef\xbf\xbdc"}, list{"?", "a", "?", "?", "b", "?", "?", "?", "c"}},
		"Latin-1":                    {list{"\xfc", "\xe4", pause}, list{"?", "?"}},
		"a Windows key report":       {list{"\x1b[65;0;97;1;0;99999_a"}, list{"a"}},
		"reports nobody asked for":   {list{"\x1b[I\x1b[?1;2c\x1b[3;4R\x1b]11;rgb:0/0/0\x1b\\\x1bP1$r\aa"}, list{"a"}},
		"a long CSI":                 {list{"\x1b[" + long + "Aa"}, list{"a"}},
		"Alt and ]":                  {list{"\x1b]", pause, "a"}, list{"a"}},
		"an endless OSC":             {list{"\x1b]" + strings.Repeat("x", MaxPaste+1) + "a"}, list{"a"}},
		"a Linux function key":       {list{"\x1b[[Aa"}, list{"a"}},
		"F2 on the Linux console":    {list{"\x1b[[B"}, list{f2Key}},
		"Shift-Tab there":            {list{"\x1b\t"}, list{"\x1b\t"}},
		"the keypad":                 {list{"\x1bOq\x1bOy\x1bOm\x1bOM"}, list{"1", "9", "-", "\r"}},
		"Shift in rxvt":              {list{"\x1b[7$a\x1b[23$\x1b[a"}, list{"\x1b[7;2~", "a", "\x1b[23;2~", "\x1b[a"}},
		"a report with a dollar":     {list{"\x1b[?7;1$y\x1b[4;2$ya"}, list{"a"}},
		"Shift after ESC O":          {list{"\x1bO2A\x1bO2Qa"}, list{"\x1b[1;2A", "a"}},
		"thumb buttons":              {list{"\x1b[<128;1;1M\x1b[<160;2;1M\x1b[<128;1;1m\x1b[<131;1;1M\x1b[M\xa0!!"}, nil},
		"a wheel's release":          {list{"\x1b[<64;1;1m"}, nil},
		"an X10 click in column 81":  {list{"\x1b[M q!\x1b[M#q!"}, list{"\x1b[<0;81;1M", "\x1b[<3;81;1m"}},
		"an X10 click in column 200": {list{"\x1b[M\"\xe8!"}, list{"\x1b[<2;200;1M"}},
		"a broken click":             {list{"\x1b[<0;1M\x1b[<0;1;2;3M\x1b[<0;99999999999;1M"}, nil},
		"a paste":                    {list{pasteOn + "f q\x1b[2", "01~a"}, list{"paste:f q", "a"}},
		"a long paste":               {list{pasteOn + strings.Repeat("x", 2*MaxPaste) + pasteOff}, list{"paste:" + strings.Repeat("x", MaxPaste)}},
		"a paste without an end":     {list{pasteOn + "x", pause, "a"}, list{"paste:x", "a"}},
	} {
		if got := frames(test.reads...); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %.80q, want %.80q", name, got, test.want)
		}
	}
}

func TestEscapeWaitsForASlowLink(t *testing.T) {
	f := NewFramer(func(Frame) {})
	if f.Patience() != 0 {
		t.Error("an idle framer wants a timer")
	}
	if f.Feed([]byte{esc}); f.Patience() < 200*time.Millisecond {
		t.Errorf("waits only %v after ESC", f.Patience())
	}
}

// FuzzFramer holds that memory is bounded, that each frame makes at most one
// event in tcell and leaves it at rest, and that Ctrl-C always gets through.
func FuzzFramer(f *testing.F) {
	for _, seed := range []string{"a\x1b[A", "\x1b[<0;1;2M", "\x1b[M q!", pasteOn + "x" + pasteOff, "\x1b]0;", "\xe6\x97", "\x1b[1;5 ~\x1bO["} {
		f.Add([]byte(seed), uint8(2))
	}
	f.Fuzz(func(t *testing.T, data []byte, chunk uint8) {
		events := make(chan tcell.Event, 8)
		parser := tcell.NewInputProcessor(events)
		var last string
		framer := NewFramer(func(frame Frame) {
			if frame.Kind == Paste || frame.Kind == NotUTF8 {
				return
			}
			last = string(frame.Bytes)
			checkOneEvent(t, parser, events, last)
		})
		for read := range slices.Chunk(append(data, ctrlC), int(chunk)+1) {
			if framer.Feed(read); len(framer.held) > MaxPaste {
				t.Fatalf("holds %d bytes", len(framer.held))
			}
		}
		if last != "\x03" {
			t.Fatalf("Ctrl-C was lost after %q", data)
		}
	})
}

func checkOneEvent(t *testing.T, parser tcell.InputProcessor, events chan tcell.Event, sequence string) {
	t.Helper()
	if len(sequence) > MaxSequence || !utf8.ValidString(sequence) {
		t.Fatalf("let %q through", sequence)
	}
	parser.ScanUTF8(fmt.Appendf(nil, "%s!", sequence))
	if len(events) == 2 {
		<-events
	}
	if len(events) != 1 {
		t.Fatalf("%q left %d events", sequence, len(events))
	}
	if key, ok := (<-events).(*tcell.EventKey); !ok || key.Rune() != '!' || key.Modifiers() != 0 {
		t.Fatalf("%q changed the key after it", sequence)
	}
}
