package faulttest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
)

// pry asks in every way for what is kept back of the game that a script is in,
// and returns all that it was told. Nothing that it sends changes a game.
func pry(t *testing.T, v arcadetest.Visitor, s *arcadetest.Script, rival string) string {
	t.Helper()
	var told strings.Builder
	for _, line := range []string{"show " + rival, "show", "help"} {
		told.WriteString(s.Send(line).Line)
	}
	for _, line := range []string{"hint", "coach", "new"} {
		if s.Send(line).Error == "" {
			t.Errorf("%q was answered: %s", line, s.State.Line)
		}
		told.WriteString(s.State.Line)
	}
	conn, id := v.Connect(), s.State.ID
	defer conn.Close()
	for _, command := range []string{"replay " + id, "replay " + id + " --json", "export " + id, "export " + id + " mbf", "export " + id + " --json"} {
		wantFailure(t, arcadetest.RunOn(t, conn, command), "no replay")
	}
	for _, command := range []string{"export", "history --json", "stats --json", "scores --json", "who --json"} {
		told.WriteString(arcadetest.RunOn(t, conn, command).Out)
	}
	return told.String()
}

func wantUntold(t *testing.T, who, told string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(told, secret) {
			t.Errorf("%s was told %s in:\n%s", who, secret, told)
		}
	}
}

// startRace returns once the countdown is over.
func startRace(t *testing.T, host, rival arcadetest.Visitor, game string) (first, second *arcadetest.Script) {
	t.Helper()
	first = host.JSON("host " + game + " --mode race")
	second = rival.JSON("join " + first.State.Room)
	first.Write("ready")
	second.Write("ready")
	first.Read()
	second.Read()
	awaitPhase(t, first, "live")
	awaitPhase(t, second, "live")
	return first, second
}

// blunder opens covered cells in order until the game is lost.
func blunder(s *arcadetest.Script) {
	for !s.State.Ended() {
		cell := strings.Index(strings.Join(s.State.Board, ""), ".")
		s.Do(fmt.Sprint("open ", cell%len(s.State.Board[0])+1, " ", cell/len(s.State.Board[0])+1))
	}
}

func TestMinesweeperRaceLeaksNothing(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann, bob := newPlayer(t, "ann").on(a), newPlayer(t, "bob").on(b)
		loser, racer := startRace(t, ann, bob, "minesweeper intermediate")
		code, start := racer.State.Room, racer.State.Board
		if !slices.Equal(loser.State.Board, start) || slices.Equal(start, blankField) {
			t.Fatalf("the racers start with %v and %v", loser.State.Board, start)
		}
		loserScreen, watcherScreen := ann.Screen("join "+code, plainTerminal...), b.As(nil).Screen("watch "+code, plainTerminal...)
		watcher, latecomer := b.As(nil).JSON("watch "+code), a.As(nil).JSON("join "+code)
		blunder(loser)
		lost := loser.State.Board
		if strings.ContainsAny(strings.Join(lost, ""), "*!") {
			t.Errorf("the loser sees mines: %v", lost)
		}
		awaitField(t, loserScreen, lost)

		told := pry(t, ann, loser, "bob") + pry(t, bob, racer, "ann") + pry(t, b.As(nil), watcher, "ann") + pry(t, a.As(nil), latecomer, "ann")
		for _, c := range []struct {
			script *arcadetest.Script
			rival  string
			sees   []string
		}{{loser, "bob", lost}, {racer, "ann", start}, {watcher, "ann", blankField}, {latecomer, "ann", blankField}} {
			wantRefusal(t, c.script.Send("review"), "over for everyone")
			if got := c.script.Send("show " + c.rival).Board; !slices.Equal(got, c.sees) {
				t.Errorf("asking for the board of %s gave %v, want %v", c.rival, got, c.sees)
			}
		}
		watcherScreen.WaitText("bob")
		if readField(watcherScreen) != nil && !showsField(watcherScreen, blankField) {
			t.Errorf("the watcher sees:\n%s", watcherScreen.Text())
		}

		end := replayOf(ann, racer.Do("resign").ID)
		wantUntold(t, "somebody", told, end.Boards[0].Turns[0].Deal, "*")
		awaitPhase(t, loser, "over")
		if mines := strings.Count(strings.Join(loser.Do("show").Board, ""), "*"); mines != 39 {
			t.Errorf("after the race the loser sees %d more mines", mines)
		}
		loserScreen.Wait("the mines", func() bool { return strings.Count(strings.Join(readField(loserScreen), ""), "*") >= 40 })
	})
}

func TestMastermindRaceLeaksNothing(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann, bob := newPlayer(t, "ann").on(a), newPlayer(t, "bob").on(b)
		loser, racer := startRace(t, ann, bob, longGame)
		code := racer.State.Room
		watcher, watcherScreen := a.As(nil).JSON("watch "+code), tallScreen(t, a.As(nil), "watch "+code)
		racerScreen := tallScreen(t, bob, "join "+code)
		loser.Write("guess 918273")
		racerScreen.Type("546372\r")
		loser.Read()
		loser.Do("resign")
		awaitGuesses(racerScreen, []string{"546372"})

		toLoser, toRacer := pry(t, ann, loser, "bob"), pry(t, bob, racer, "ann")
		toWatcher := pry(t, a.As(nil), watcher, "bob") + a.As(nil).Output("watch "+code, "show ann", "show bob", "review")
		if seen := readGuesses(watcherScreen); seen != nil {
			t.Errorf("the watcher's screen has %v", seen)
		}
		secret := racer.Do("resign").Secret
		wantUntold(t, "the loser", toLoser, secret, "546372")
		wantUntold(t, "the racer", toRacer, secret, "918273")
		wantUntold(t, "the watcher", toWatcher, secret, "546372", "918273", "5 4 6 3 7 2", "9 1 8 2 7 3")
		if end := replayOf(a.As(nil), racer.State.ID); len(end.Boards) != 2 || end.Secret != secret {
			t.Errorf("the replay is %+v, and the secret %s", end, secret)
		}
	})
}

func TestDuelLeaksNoCode(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		const forBob, forAnn = "918273", "546372"
		ann, bob := newPlayer(t, "ann").on(a), newPlayer(t, "bob").on(b)
		host := ann.JSON("host " + longGame + " --mode duel")
		code := host.State.Room
		rival, watcher := bob.JSON("join "+code), b.As(nil).JSON("watch "+code)
		hostScreen, watcherScreen := tallScreen(t, ann, "join "+code), tallScreen(t, b.As(nil), "watch "+code)
		hostScreen.Type(forBob, "\r")
		rival.Do("code " + forAnn)
		awaitPhase(t, host, "live")
		awaitPhase(t, rival, "live")
		hostScreen.WaitText("give up")
		hostScreen.Type("111111\r")
		rival.Do("guess 222222")
		awaitCodes(t, host, "111111")
		awaitGuesses(watcherScreen, []string{"111111"})

		wantUntold(t, "ann", pry(t, ann, host, "bob"), forAnn)
		wantUntold(t, "bob", pry(t, bob, rival, "ann"), forBob)
		wantUntold(t, "the watcher", pry(t, b.As(nil), watcher, "bob"), forAnn, forBob)

		// Turns are equal, so whichever of these comes second still counts.
		host.Write("guess " + forAnn)
		rival.Write("guess " + forBob)
		host.Read()
		rival.Read()
		hostScreen.WaitText("draw")
		awaitPhase(t, watcher, "over")
		if end := roomOf(t, watcher.State); end.seat("ann").Place != 1 || end.seat("bob").Place != 1 {
			t.Errorf("want a draw: %s", watcher.State.Line)
		}
	})
}

func TestDailiesLeakNothing(t *testing.T) {
	t.Parallel()
	awayFromMidnight(t)
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann, bob := newPlayer(t, "ann").on(a), newPlayer(t, "bob").on(b)
		for _, game := range []string{"minesweeper", "mastermind"} {
			daily := ann.JSON("daily " + game)
			watcher := bob.JSON("watch " + daily.State.Room)
			if game == "minesweeper" {
				blunder(daily)
			} else {
				crack(daily)
			}
			told := pry(t, bob, watcher, "ann") + watcher.Send("review").Line
			wantRefusal(t, watcher.State, "over for everyone")
			if seen := watcher.State; seen.Secret != "" || len(seen.Guesses) > 0 || strings.Trim(strings.Join(seen.Board, ""), ".") != "" {
				t.Errorf("the watcher sees %s", seen.Line)
			}
			wantUntold(t, "the watcher", told, `"secret"`, `"code"`, "*")
			// What the player can save to a file, they could pass on.
			pry(t, ann, daily, "ann")
			wantUntold(t, "the export", ann.Output("export"), `"deal"`, `"secret"`, `"board"`)
		}
	})
}

// awayFromMidnight skips a test that the change of the daily could overtake.
func awayFromMidnight(t *testing.T) {
	t.Helper()
	if now := time.Now().UTC(); now.Add(2*time.Minute).Day() != now.Day() {
		t.Skip("the day is about to end")
	}
}
