package faulttest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/termtest"
)

func tallScreen(t *testing.T, v arcadetest.Visitor, command string) *arcadetest.Screen {
	t.Helper()
	s := v.ScreenOn(termtest.New(t, 120, 50, plainTerminal...), command)
	s.WaitText("? help")
	return s
}

func awaitGuesses(s *arcadetest.Screen, want []string) {
	s.Wait(fmt.Sprint("the guesses ", want), func() bool { return slices.Equal(readGuesses(s), want) })
}

func TestMovesAtOnceAllApplyInOneOrder(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		scripts := []*arcadetest.Script{a.As(nil).JSON("host " + longGame)}
		code := scripts[0].State.Room
		for _, node := range []*arcadetest.Server{b, a, b, a, b} {
			scripts = append(scripts, node.As(nil).JSON("join "+code))
		}
		screens := []*arcadetest.Screen{tallScreen(t, a.As(nil), "join "+code+" --name cy"), tallScreen(t, b.As(nil), "join "+code+" --name dee")}
		watcher := tallScreen(t, b.As(nil), "watch "+code)
		wantFailure(t, b.As(nil).Run("join "+code), "full")

		var sent []string
		next := func() string {
			sent = append(sent, nthCode(len(sent), 6, 9))
			return sent[len(sent)-1]
		}
		for _, s := range screens {
			s.Type(next(), termtest.Enter)
		}
		for _, s := range slices.Concat(scripts, scripts) {
			s.Write("guess " + next())
		}
		var answers []arcadetest.State
		for _, s := range slices.Concat(scripts, scripts) {
			answers = append(answers, s.Read())
		}

		for len(scripts[0].State.Guesses) < len(sent) {
			scripts[0].Do("wait")
		}
		order := codes(scripts[0].State)
		if !slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(sent))) {
			t.Fatalf("sent %v, and the board has %v", sent, order)
		}
		for _, answer := range answers {
			wantCodes(t, answer, order[:len(answer.Guesses)]...)
		}
		for _, s := range scripts {
			awaitCodes(t, s, order...)
		}
		for _, s := range append(screens, watcher) {
			awaitGuesses(s, order)
		}
	})
}

func TestWatcherSeesCursors(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann := newPlayer(t, "ann").on(a)
		code := ann.JSON("minesweeper intermediate").State.Room
		playing := ann.Screen("minesweeper intermediate", plainTerminal...)
		playing.WaitText(fieldTop)
		awaitCursor := func(s *arcadetest.Screen, x int, marks string) {
			t.Helper()
			s.Wait("the cursor", func() bool {
				rows := readField(s)
				return rows != nil && strings.ContainsAny(rows[0][2*x:][:2], marks)
			})
		}
		playing.Type(termtest.Right)
		awaitCursor(playing, 1, "[<")

		watcher := b.As(nil).Screen("watch "+code, plainTerminal...)
		awaitCursor(watcher, 1, "a") // though it has not moved since the watcher came
		playing.Type(termtest.Right)
		awaitCursor(watcher, 2, "a")
	})
}

func TestRoomOutlivesRestart(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann := newPlayer(t, "ann")
		host := ann.on(a).JSON("host " + longGame + " --mode duel")
		code := host.State.Room
		guest := b.As(nil).JSON("join " + code)
		host.Do("code 111111")
		was := roomOf(t, guest.Do("code 222222"))
		awaitPhase(t, host, "live")
		host.Do("guess 222333")
		host.Do("say good luck")

		for _, node := range slices.Compact([]*arcadetest.Server{a, b}) {
			node.Stop()
		}
		for _, node := range slices.Compact([]*arcadetest.Server{a, b}) {
			node.Restart()
		}

		wantFailure(t, a.As(nil).Named("other").Run("join "+code), "full")
		wantFailure(t, a.As(nil).Run("join "+code+" --rejoin aaaa-bbbb-cccc"), "no seat")
		host, guest = ann.on(b).JSON("join "+code), a.As(nil).JSON("join "+code+" --rejoin "+was.Rejoin)
		wantCodes(t, host.State, "222333")
		if is := roomOf(t, guest.State); is.You != was.You || len(is.Chat) != 1 {
			t.Errorf("%s came back to %s", was.You, guest.State.Line)
		}
		wantRefusal(t, host.Send("guess 222222"), "wait for")
		guest.Do("guess 111111")
		if end := roomOf(t, host.Do("show")); end.Phase != "over" || end.seat(was.You).Place != 1 {
			t.Errorf("the guest should have won: %s", host.State.Line)
		}
	})
}

func TestWatcherWhoStopsReadingDelaysNobody(t *testing.T) {
	t.Parallel()
	// Each answer has 10 kB, so these are beyond the 2 MiB that SSH buffers.
	const asked, flags = 240, 20
	server := arcadetest.Start(t)
	game := server.As(nil).JSON("host minesweeper 100x100x2000")
	stalled, lively := server.As(nil).JSON("watch "+game.State.Room), server.As(nil).JSON("watch "+game.State.Room)
	for range asked {
		stalled.Write("show")
	}
	for x := 1; x <= flags; x++ {
		game.Do(fmt.Sprint("flag ", x, " 1"))
		if lively.Do("wait").MinesLeft != game.State.MinesLeft {
			t.Fatal("the watcher who reads is behind")
		}
	}
	for range asked - 1 {
		stalled.ReadLine()
	}
	// Had the server queued its answers, the last would be from before the flags.
	if row := stalled.Read().Board[0]; strings.Count(row, "F") != flags {
		t.Errorf("the last answer has %s", row)
	}
}
