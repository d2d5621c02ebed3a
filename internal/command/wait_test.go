package command_test

import (
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/test/expect"
)

func TestAWaitThatNothingCanEndIsLeftWithTheInput(t *testing.T) {
	a := newArcade(t)
	states := a.states("", "mastermind", "wait", "guess 1122", "wait room")
	if len(states) != 4 || !states[1].Unchanged || len(states[2].Guesses) != 1 || !states[3].Unchanged {
		t.Errorf("got %+v", states)
	}
	s := a.script("", "mastermind").write("wait\nexit")
	if !s.read().Unchanged || s.read().Error != "" || <-s.end != nil {
		t.Errorf("got %+v", s.state)
	}
}

func TestLinesSentAheadOfAWaitKeepTheirTurn(t *testing.T) {
	a := newArcade(t)
	host := a.script("", "host mastermind").write("wait\nguess 3344\nwait\nquit")
	host.in.Close()
	guest := a.script("", "join "+host.Room).do("guess 5555")
	if host.read().Unchanged || len(host.Guesses) != 1 || len(host.read().Guesses) != 2 {
		t.Fatalf("got %+v", host.state)
	}
	if guest.do("guess 6666"); host.read().Unchanged || len(host.Guesses) != 3 {
		t.Fatalf("the quit overtook the wait: %+v", host.state)
	}
}

func TestAWatcherWithoutInputLeavesAfterThePlayer(t *testing.T) {
	a := newArcade(t)
	player := a.script("", "mastermind")
	watcher := a.script("", "watch "+player.Room).write("wait\nwait")
	watcher.in.Close()
	if player.do("guess 1122"); len(watcher.read().Guesses) != 1 {
		t.Fatalf("got %+v", watcher.state)
	}
	if player.do("quit"); !watcher.read().Unchanged || <-watcher.end != nil {
		t.Fatalf("got %+v", watcher.state)
	}
}

func TestAWaitOutlastsItsInputForAnotherWindow(t *testing.T) {
	a := newArcade(t)
	first, second := a.script("ann", "mastermind"), a.script("ann", "mastermind")
	second.write("wait").in.Close()
	if first.do("guess 1122"); len(second.read().Guesses) != 1 {
		t.Fatalf("got %+v", second.state)
	}
}

func TestALateQuitEndsAWait(t *testing.T) {
	host := newArcade(t).script("", "host mastermind").write("wait")
	time.Sleep(600 * time.Millisecond) // the delay is what tells it from a quit sent ahead
	if !host.write("quit").read().Unchanged || host.read().Error != "" || <-host.end != nil {
		t.Fatalf("got %+v", host.state)
	}
}

func TestAWaitTakesATimeLimit(t *testing.T) {
	a := newArcade(t)
	host := a.script("", "host mastermind")
	for _, line := range []string{"wait 0", "wait 0.01", "WAIT room 0.01s"} {
		if !host.do(line).Unchanged {
			t.Errorf("%s got %+v", line, host.state)
		}
	}
	for _, line := range []string{"wait -1", "wait nan", "wait 3601", "wait 1 2"} {
		expect.Contains(t, host.write(line).read().Error, "at most 3600 seconds")
	}
	host.write("wait 60")
	if a.script("", "join "+host.Room).do("guess 1122"); host.read().Unchanged || len(host.Guesses) != 1 {
		t.Errorf("got %+v", host.state)
	}
	expect.Contains(t, a.run("", "mastermind", "wait 0"), "Nothing has changed.")
}

func TestWhatPeopleTypeIsUnderstood(t *testing.T) {
	a := newArcade(t)
	expect.Contains(t, a.run("", "mastermind", "?", "Exit"), "quit: ", "Goodbye.")
	expect.Contains(t, a.run("", "?"), "join CODE")
	code := a.script("", "host mastermind").Room
	for _, typed := range []string{code, strings.ToUpper(strings.ReplaceAll(code, "-", " "))} {
		if got := a.states("", typed)[0].Room; got != code {
			t.Errorf("%s leads to %q", typed, got)
		}
	}
	expect.Error(t, expect.ErrOf(a.try("", "puzzle jungle 473", "")), "puzzle-jungle-473")
}

type lineOnlyTerminal struct{}

func (lineOnlyTerminal) Environ() []string        { return nil }
func (lineOnlyTerminal) Size() (int, int)         { return 0, 0 }
func (lineOnlyTerminal) Resized() <-chan struct{} { return nil }

func TestLinesAreEditedUnderAPTY(t *testing.T) {
	a := newArcade(t)
	for typed, want := range map[string]string{
		"guess 122\x1b[D\x1b[D1\r":                      `"code":"1122"`,
		"guess 1122" + strings.Repeat(" ", 5000) + "\r": "the limit is 4096 bytes",
		"\x1b" + strings.Repeat("1", 1000):              `"status"`,
	} {
		var out strings.Builder
		c := clientOf("", "mastermind --json", strings.NewReader(typed), &out)
		c.Terminal = lineOnlyTerminal{}
		if err := a.Serve(t.Context(), c); err != nil {
			t.Fatal(err)
		}
		expect.Contains(t, out.String(), want)
	}
}
