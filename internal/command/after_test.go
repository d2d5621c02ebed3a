package command_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

// finish follows hints to the end of a game.
func (s *script) finish() *script {
	for s.Status != "won" && s.Status != "lost" {
		s.do(s.do("hint").Hint)
	}
	return s
}

func TestAChallengeIsTheSameBoardBesideItsRival(t *testing.T) {
	for _, settings := range []string{"minesweeper --no-guess", "mastermind"} {
		a := newArcade(t)
		ann := a.script("ann", settings).finish()
		expect.Contains(t, a.run("bob", "replay "+ann.ID), "challenge a friend: ssh -t 192.0.2.1 challenge "+ann.ID)
		greeting := a.run("bob", "challenge "+ann.ID)
		expect.Contains(t, greeting, ", challenge.", "By now ann had come to", "in the end won in")

		for _, name := range []string{"bob", ""} {
			friend := a.script(name, "challenge "+strings.ToUpper(ann.ID))
			for range 2 {
				expect.Equal(t, [2]int{len(friend.Guesses), len(friend.Secret)}, [2]int{})
				friend.finish()
				expect.Equal(t, friend.Secret+strings.Join(friend.Board, ""), ann.Secret+strings.Join(ann.Board, ""))
				friend.do("new")
			}
		}
		expect.Contains(t, a.run("bob", "challenge "+ann.ID, "resign"), "Unranked: the board was played before.", "On this board, ann won in")
		expect.Contains(t, a.run("bob", "history"), "no game yet")

		secret, board := ann.Secret, strings.Join(ann.Board, "")
		ann.do("retry").finish()
		expect.Equal(t, ann.Secret+strings.Join(ann.Board, ""), secret+board)
	}
}

func TestAChallengeGivesNothingAway(t *testing.T) {
	a := newArcade(t)
	const notOver = "not over for everyone"
	live := a.script("ann", "mastermind --holes 6 --colors 9").do("guess 123456")
	expect.Error(t, expect.ErrOf(a.try("bob", "challenge "+live.ID, "")), notOver)
	expect.Contains(t, live.write("retry").read().Error, "over for everyone")

	for _, g := range []string{"minesweeper", "mastermind"} {
		daily := a.script("ann", "daily "+g).do("resign")
		for _, name := range []string{"ann", "bob"} {
			expect.Error(t, expect.ErrOf(a.try(name, "challenge "+daily.ID, "")), "until the day ends")
		}
		expect.Contains(t, daily.write("retry").read().Error, "until the day ends")
		if out := a.run("ann", "daily "+g); strings.Contains(out, "challenge") {
			t.Errorf("a daily offers a challenge:\n%s", out)
		}
	}
}

func TestAChallengeNeedsABoard(t *testing.T) {
	a := newArcade(t)
	id := a.script("ann", "mastermind").finish().ID
	undealt := a.script("ann", "minesweeper").do("flag 1 1").do("resign").ID
	for line, want := range map[string]string{
		id + " 2": "only 1 board", id + " 0": "only 1 board", id + " x": "not the number of a board", undealt: "no board to play again",
	} {
		expect.Error(t, expect.ErrOf(a.try("bob", "challenge "+line, "")), want)
	}
}

func TestEachDuellistsBoardIsAChallenge(t *testing.T) {
	a := newArcade(t)
	ann := a.script("ann", "host mastermind --mode duel")
	bob := a.script("bob", "join "+ann.Room)
	ann.do("code 1234")
	bob.do("code 6655").do("guess 1111")
	expect.Error(t, expect.ErrOf(a.try("cat", "challenge "+bob.ID, "")), "not over for everyone")
	ann.do("guess 6655")
	expect.Equal(t, a.script("cat", "challenge "+ann.ID).do("resign").Secret, "6655")
	expect.Equal(t, a.script("cat", "challenge "+ann.ID+" 2").do("resign").Secret, "1234")
	expect.Equal(t, bob.do("retry").do("resign").Secret, "1234")
}

func TestFiguresReachStatisticsAndHistory(t *testing.T) {
	a := newArcade(t)
	first := a.script("ann", "minesweeper --no-guess").finish().Result.Figures
	second := a.script("ann", "minesweeper --no-guess").finish().Result.Figures
	a.script("ann", "mastermind").finish()

	type measure struct{ Average, Wins float64 }
	type level struct {
		Average  float64
		Mastery  int
		Measures map[string]measure
	}
	got := decode[struct{ Stats []struct{ Levels []level } }](t, a.run("bob", "stats minesweeper --player ANN --json")).Stats[0].Levels[0]
	expect.Equal(t, got.Average, (first["time_ms"]+second["time_ms"])/2)
	expect.Equal(t, got.Mastery, 2)
	expect.Equal(t, got.Measures["efficiency"], measure{(first["efficiency"] + second["efficiency"]) / 2, 2})
	expect.Equal(t, got.Measures["no_flags"], measure{Wins: 2})
	expect.Contains(t, a.run("", "stats --player ann"), "Statistics of ann", "Mastery: 2 of 2 games won", "No flags: 2 wins", "Progress")
	expect.Error(t, expect.ErrOf(a.try("bob", "stats --player nobody", "")), "no account is called")
	expect.Contains(t, a.run("ann", "history"), "3BV/s", "Efficiency", "No flags")

	rows := expect.Must(csv.NewReader(strings.NewReader(a.run("ann", "history --csv"))).ReadAll())
	expect.Equal(t, strings.Join(rows[0], " "), "\uFEFFat id game level class mode with place status score unranked bbbv clicks bbbv_per_second efficiency no_flags")
	flags := slices.Index(rows[0], "no_flags")
	expect.Equal(t, [3]string{rows[1][flags], rows[2][flags], rows[3][flags]}, [3]string{"", "1", "1"})
	expect.Equal(t, strings.Count(a.run("ann", "history --csv --rows 1"), "\n"), 2)
	expect.Error(t, expect.ErrOf(a.try("ann", "history --csv --json", "")), "not both")
}

func TestLeaderboardsInOtherOrdersLeaveOutWinsWithHelp(t *testing.T) {
	a := newArcade(t)
	a.script("ann", "minesweeper --no-guess").finish()
	expect.Contains(t, a.run("ann", "scores --by streak"), "no scores here yet")
	expect.Error(t, expect.ErrOf(a.try("ann", "scores mastermind --by efficiency", "")), "use one of score, streak, mastery")
	expect.Error(t, expect.ErrOf(a.try("ann", "scores --by mastery --period week", "")), "have periods")
}

func TestARoundOfATournamentIsNoChallengeUntilItEnds(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := decode[struct{ Code string }](t, a.run("ann", "tournament new minesweeper --json")).Code
		ann, bob := a.script("ann", "join "+code), a.script("bob", "join "+code)
		a.run("ann", "tournament start "+code)
		for _, entrant := range []*script{ann, bob} {
			for entrant.Phase != "live" {
				entrant.do("wait 5")
			}
		}
		id := ann.do("resign").ID
		expect.Error(t, expect.ErrOf(a.try("cat", "challenge "+id, "")), "no replay")
		expect.Contains(t, ann.write("retry").read().Error, "over for everyone")
		a.run("ann", "tournament end "+code)
		expect.Equal(t, strings.Join(a.script("cat", "challenge "+id).Board, ""), strings.Join(bob.Board, ""))
	})
}
