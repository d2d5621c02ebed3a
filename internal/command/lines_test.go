package command_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/expect"
)

func TestJSONAnswersEachLineOnceAndInOrder(t *testing.T) {
	a := newArcade(t)
	states := a.states("", a.tiny(), "\uFEFFFLAG  2 1\r", "open 2,2", "open 2 2", "new", "quit", "open 1 1")
	var got []string
	for _, s := range states {
		got = append(got, s.Status+" "+strings.Join(s.Board, "/")+s.Error)
	}
	want := []string{
		"ready ..../..../....", "ready .F../..../....", "playing .F../.1../....", "lost X!00/1111/001*",
		"ready ..../..../....", "ready ..../..../....",
	}
	if !reflect.DeepEqual(got, want) || states[0].ID == states[4].ID || states[0].Room != states[4].Room {
		t.Fatalf("got %q", got)
	}
}

func TestABadLineChangesNothing(t *testing.T) {
	a := newArcade(t)
	bad := []string{
		"open", "open 0 1", "open 5 1", "open 1 1 1", "open x y", "open 99999999999999999999 1", "flag 2 2", "guess 1234", "deal 4x3:AAA", "",
		"\x00\xff", "new game", "wait long", "show nobody", "say hi", "ready", "code 1234", "lock", "remove me", "review", "watching maybe",
		"open 1 3" + strings.Repeat(" ", 4096), strings.Repeat("x", 100_000),
	}
	states := a.states("", a.tiny(), append([]string{"open 2 2"}, bad...)...)
	if len(states) != len(bad)+2 {
		t.Fatalf("got %d answers to %d lines", len(states)-1, len(bad)+1)
	}
	for i, s := range states[2:] {
		refusal := s.Error
		if s.Error = ""; refusal == "" || !reflect.DeepEqual(s, states[1]) {
			t.Errorf("%.40q got %+v and the error %q", bad[i], s, refusal)
		}
	}
	if s := a.states("", a.tiny(), "open 2 2"+strings.Repeat(" ", 4096-8)+"\r\n")[1]; s.Error != "" {
		t.Errorf("a line of exactly 4 KiB got %q", s.Error)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestALongLineIsNotHeldInMemory(t *testing.T) {
	a := newArcade(t)
	var out strings.Builder
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	input := io.MultiReader(io.LimitReader(endless{}, 256<<20), strings.NewReader("\nguess 1122\n"))
	if err := a.Serve(t.Context(), clientOf("", "mastermind --json", input, &out)); err != nil {
		t.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	expect.Contains(t, out.String(), "the limit is 4096 bytes", `"code":"1122"`)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4<<20 {
		t.Errorf("a line of 256 MiB allocated %d bytes", allocated)
	}
}

func TestHintsCanBeSentBack(t *testing.T) {
	a := newArcade(t)
	for _, line := range []string{"minesweeper intermediate --no-guess", "mastermind"} {
		s := a.script("", line)
		for s.Status != "won" {
			if s.do("hint"); s.Secret != "" {
				t.Fatal("the secret shows before the end")
			}
			s.do(s.Hint)
		}
	}
	odds := a.states("", a.tiny(), "open 4 1", "odds")[2].Odds
	if odds[0][3] != nil || odds[0][0] == nil {
		t.Errorf("got the odds %v", odds)
	}
}

func TestWaitAnswersWhenTheGameChanges(t *testing.T) {
	a := newArcade(t)
	host := a.script("", "host mastermind").write("wait")
	watcher := a.script("", "watch "+host.Room).write("wait room")
	guest := a.script("", "join "+host.Room)
	if watcher.read(); len(watcher.Guesses) > 0 {
		t.Fatalf("got %+v", watcher.state)
	}
	guest.do("say Hello").do("guess 1122")
	if host.read(); len(host.Guesses) != 1 || host.Chat[0].Text != "Hello" {
		t.Fatalf("a join or chat ended the wait, or the move did not: %+v", host.state)
	}
	if watcher.do("wait"); len(watcher.Guesses) != 1 {
		t.Fatalf("a change from before the wait was missed: %+v", watcher.state)
	}
	watcher.write("wait")
	host.do("watching off")
	if watcher.read(); watcher.Error == "" || len(watcher.Guesses) > 0 || <-watcher.end == nil {
		t.Fatalf("a watcher who was sent away got %+v", watcher.state)
	}
}

func TestADuelAndARejoinInJSON(t *testing.T) {
	a := newArcade(t)
	host := a.script("ann", "host mastermind --mode duel").do("code 1234")
	dropped := a.states("", "join "+host.Room, "code 5555", "guess 1111")[2]
	guest := a.script("", "join "+host.Room+" --rejoin "+dropped.Rejoin)
	host.do("guess 5555")
	if guest.do("wait"); host.Status != "won" || guest.Status != "lost" || guest.Secret != "1234" {
		t.Fatalf("got %+v and %+v", host.state, guest.state)
	}
}

func TestTextPlayIsPlainAndSaysWhatHappened(t *testing.T) {
	a := newArcade(t)
	text := a.run("", a.tiny(), "brief", "Open 2 2\r", "nonsense", "hint", "odds", "open 4 1", "open 1 3", "review", "help", "quit")
	expect.Contains(t, text, "ssh -t", "ssh-keygen", "column  1 2 3 4", "row 3", "Opened column 2, row 2", "Not done: unknown line",
		"Hint: open ", "in percent", "The game is won.", "3BV 2", "flag X Y: ", "Goodbye.")
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && (r > unicode.MaxASCII || unicode.IsControl(r)) }) {
		t.Errorf("not plain ASCII: %q", text)
	}
	if boards := strings.Count(text, "Mines left: 2. A dot"); boards != 1 {
		t.Errorf("brief play showed the board %d times:\n%s", boards, text)
	}
	expect.Contains(t, a.run("", "mastermind --reverse", "answer 0 0", "answer 3 1", "undo"), "is 1 1 2 3", "no code fits", "taken back")
}

func TestAGuessIsAnsweredOnce(t *testing.T) {
	for _, mode := range []string{"brief on", "brief off"} {
		text := newArcade(t).run("", "mastermind --distinct", mode, "red red blue green")
		if strings.Count(text, "Row 1: 1 1 4 6 gets") != 1 || strings.Count(text, "6 guesses left.") != 1 {
			t.Errorf("with %s:\n%s", mode, text)
		}
	}
}

func TestALossAndItsReasonAreToldOnce(t *testing.T) {
	text := newArcade(t).run("", "minesweeper --board 5x5x3-aiacqaa --start 1,1", "open 2 2", "review")
	if strings.Count(text, "The game is lost.") != 1 || strings.Count(text, "A reckless guess") != 1 {
		t.Error(text)
	}
}

func TestShortMovesAndPartsOfTheBoard(t *testing.T) {
	a := newArcade(t)
	const board = "minesweeper --board 3x2x2-qq"
	expect.Contains(t, a.run("", board, "o 2 1", "f 1 1", "chord 3 2", "show row 1", "show 3 2", "help"),
		"Opened column 2, row 1", "Flagged column 1, row 1", "only a number takes a chord",
		"Row 1, from column 1: flag, 2, covered.", "Column 3, row 2: covered.", "show row Y: ")
	expect.Contains(t, a.run("", board+" --json", "o 2 1", "show row 1"), `"part":["Row 1, from column 1: covered, 2, covered."]`)
	expect.Contains(t, a.run("", "minesweeper 30 x 16 x 99 --json"), `"settings":"expert"`)
}

func FuzzLine(f *testing.F) {
	for _, seed := range []string{"open 1 1", "flag 9,9", "coach open 2 2", "show x", "say \x1b[1m", "\xef\xbb\xbfnew", "watching OFF"} {
		f.Add(seed)
	}
	a := newArcade(f)
	f.Fuzz(func(t *testing.T, input string) {
		if lower := strings.ToLower(input); strings.Contains(lower, "wait") || strings.Contains(lower, "quit") {
			t.Skip("these do not answer every line")
		}
		out, err := arcade{a.Arcade, t}.try("", "host minesweeper --json", input+"\n")
		if err != nil || strings.Count(out, "\n") != strings.Count(input, "\n")+2 {
			t.Fatalf("%q got %q and %v", input, out, err)
		}
		for line := range strings.Lines(out) {
			decode[state](t, line)
		}
	})
}

func TestAGuestIsToldHowToContinueAfterAShutdown(t *testing.T) {
	a := newArcade(t)
	ctx, stop := context.WithCancelCause(t.Context())
	input, in := io.Pipe()
	defer in.Close()
	out, output := io.Pipe()
	go func() {
		defer out.Close()
		replies := bufio.NewScanner(out)
		replies.Scan()
		_, _ = io.WriteString(in, "flag 2 1\n")
		replies.Scan()
		stop(client.ErrShutdown)
	}()
	err := a.Serve(ctx, clientOf("", "minesweeper 3x1x1 --json", input, output))
	_, words, told := strings.Cut(err.Error(), "ssh -t 192.0.2.1 ")
	if !told || !errors.Is(err, client.ErrShutdown) {
		t.Fatalf("got %v", err)
	}
	if board := a.states("", words, "flag 3 1")[1].Board; board[0] != ".FF" {
		t.Fatalf("%s shows %v", words, board)
	}
}
