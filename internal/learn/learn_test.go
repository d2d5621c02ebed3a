package learn_test

import (
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/pkg/engine"
)

func TestMain(m *testing.M) { storetest.Main(m) }

var mines, pegs = gametest.Named("minesweeper"), gametest.Named("mastermind")

// visit enters a node of its own, with a key made from name or else as a guest.
func visit(t *testing.T, s *store.Store, name string) *lobby.Visitor {
	t.Helper()
	c := &client.Client{User: name, Addr: netip.IPv6Loopback()}
	if name != "" {
		c.Key = client.Fingerprint("SHA256:" + name)
	}
	_, v, err := lobby.New(lobby.Config{Store: s, Games: gametest.Games()}).Enter(t.Context(), c)
	expect.NoError(t, err)
	t.Cleanup(v.SignOut)
	return v
}

// solve finishes boards as a player who knows the answers, and so without a slip.
func solve(t *testing.T, run *learn.Run, boards int) {
	t.Helper()
	for boards > 0 && !run.Snapshot().Over {
		s := run.Snapshot()
		move := expect.Must(s.Task.Hint(t.Context(), s.View)).Move
		expect.Equal(t, expect.Must(run.Play(t.Context(), move)).Text.String(), "")
		if s = run.Snapshot(); s.Solved && !s.Over {
			boards--
			expect.NoError(t, run.Next(t.Context()))
		}
	}
}

func finish(t *testing.T, v *lobby.Visitor, g game.Game, id game.LessonID) {
	t.Helper()
	solve(t, expect.Must(v.Learning.Lesson(t.Context(), g, id)), 100)
}

func progress(t *testing.T, v *lobby.Visitor, g game.Game) score.Progress {
	t.Helper()
	return expect.Must(v.Learning.Subject(t.Context(), g)).Progress
}

func TestProgressFollowsItsPlayer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, ann, guest := t.Context(), visit(t, s, "ann"), visit(t, s, "")
		finish(t, ann, mines, "FLAGS")
		finish(t, guest, mines, "hole")
		expect.Equal(t, fmt.Sprint(progress(t, visit(t, s, "ann"), mines).Lessons, progress(t, guest, mines).Lessons), "[flags] [hole]")
		expect.Equal(t, len(progress(t, visit(t, s, ""), mines).Lessons), 0)

		expect.Must(guest.NewPass(ctx, "bob"))
		solve(t, expect.Must(guest.Puzzles(ctx, pegs, learn.Rush)).Run, 2)
		solve(t, expect.Must(ann.Puzzles(ctx, pegs, learn.Rush)).Run, 1)
		code, _, err := ann.Account.LinkCode(ctx)
		expect.NoError(t, err)
		expect.NoError(t, guest.Account.Link(ctx, code))
		expect.Equal(t, fmt.Sprint(progress(t, ann, mines).Lessons), "[flags hole]")
		expect.Equal(t, progress(t, ann, pegs).Skills["black pins"].Solved, 3)
		rushes := expect.Must(ann.Learning.Rushes(ctx, pegs, score.Solo, 10))
		expect.Equal(t, fmt.Sprint(len(rushes.Top), rushes.Own.Solved), "1 2")

		id := ann.Account.ID()
		expect.NoError(t, ann.Account.Delete(ctx, "ann"))
		expect.Equal(t, len(expect.Must(s.Progress(ctx, id))), 0)
		expect.Equal(t, len(expect.Must(s.Rushes(ctx, "", "mastermind", score.Solo, 10, 0)).Top), 0)
	})
}

func TestRushesAreRankedByCountAndBotsApart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		for name, solved := range map[string]int{"ann": 1, "bob": 3, "cat": 2, "bot": 5, "": 4} {
			v := visit(t, s, name)
			if name == "bot" {
				v.PlayAsBot()
			}
			solve(t, expect.Must(v.Puzzles(t.Context(), pegs, learn.Rush)).Run, solved)
			solve(t, expect.Must(v.Puzzles(t.Context(), pegs, learn.Rush)).Run, 1)
			expect.Equal(t, expect.Must(v.Puzzles(t.Context(), pegs, learn.Rush)).Run.Snapshot().Best, solved)
		}
		r := expect.Must(visit(t, s, "ann").Learning.Rushes(t.Context(), pegs, score.Solo, 2))
		expect.Equal(t, fmt.Sprintf("%d %s %s %d", len(r.Top), r.Top[0].Name, r.Top[1].Name, r.Own.Rank), "2 bob cat 3")
	})
}

func TestARushEndsOnTimeAndASlipCostsSome(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := t.Context()
		pegs := gametest.Named("mastermind") // with a pool that has seen no other clock
		run := expect.Must(visit(t, storetest.OpenSQLite(t), "ann").Puzzles(ctx, pegs, learn.Rush)).Run
		expect.Must(run.Hint(ctx))
		solve(t, run, 2)
		expect.NoError(t, run.Next(ctx))
		time.Sleep(learn.RushTime - 2*learn.RushPenalty - time.Millisecond)
		move := expect.Must(run.Snapshot().Task.Hint(ctx, run.Snapshot().View)).Move
		expect.Equal(t, run.Snapshot().Status(), engine.Playing)
		time.Sleep(time.Millisecond)
		expect.Equal(t, expect.ErrOf(run.Play(ctx, move)), learn.ErrOver)
		expect.Equal(t, run.Snapshot().Score, 1)
	})
}

func TestTheDrillClimbsAndReturnsToAMiss(t *testing.T) {
	v := visit(t, storetest.OpenSQLite(t), "")
	run := expect.Must(v.Puzzles(t.Context(), pegs, learn.Drill)).Run
	var posed []game.SkillID
	for i := range 10 {
		if posed = append(posed, run.Snapshot().Skill.ID); i == 2 {
			expect.Must(run.Hint(t.Context()))
		}
		solve(t, run, 1)
	}
	expect.Equal(t, fmt.Sprintf("%q", posed), fmt.Sprintf("%q", []string{
		"black pins", "black pins", "black pins", "black pins", "white pins", "white pins", "black pins", "white pins", "ruling out", "black pins",
	}))
	expect.Equal(t, len(run.Snapshot().Subject.Mastered()), 2)
}

var noGuessExpert = expect.Must(mines.Parse([]string{"expert", "--no-guess"}))

// blunder opens row after row. Where a safe cell is always there, that ends in a mistake.
func blunder(t *testing.T, seat *play.Seat) {
	t.Helper()
	for i := 0; !expect.Must(seat.Sight()).View.Status().Ended(); i++ {
		expect.Must(seat.Move(t.Context(), expect.Must(expect.Must(seat.Sight()).Rules.Variant.ParseMove(fmt.Sprint("open ", 1+i%30, 1+i/30)))))
	}
}

func TestTryingALostBoardAgainDoesNotCountItsMistakeAgain(t *testing.T) {
	v, ctx := visit(t, storetest.OpenSQLite(t), "ann"), t.Context()
	seat := expect.Must(v.Play(ctx, mines, noGuessExpert))
	blunder(t, seat)
	expect.Must(seat.Review(ctx))
	again := expect.Must(v.Challenge(ctx, expect.Must(seat.Reward(ctx)).Origin))
	blunder(t, again)
	expect.Must(again.Review(ctx))
	sight := expect.Must(v.Puzzles(ctx, mines, learn.Drill)).Run.Snapshot()
	expect.Equal(t, sight.Subject.Progress.Skills[sight.Skill.ID], score.Practice{Missed: 1})
}

func TestTheDrillReturnsToThePatternOfALostGame(t *testing.T) {
	s, ctx := storetest.OpenSQLite(t), t.Context()
	for _, name := range []string{"ann", ""} {
		v := visit(t, s, name)
		seat := expect.Must(v.Play(ctx, mines, noGuessExpert))
		blunder(t, seat)
		if v.Guest() {
			expect.Must(seat.Review(ctx))
		}
		sight := expect.Must(v.Puzzles(ctx, mines, learn.Drill)).Run.Snapshot()
		notes := expect.Must(seat.Review(ctx)).Notes
		expect.Equal(t, string(sight.Skill.ID), notes[len(notes)-1].Missed)
		expect.Equal(t, sight.Subject.Progress.Skills[sight.Skill.ID], score.Practice{Missed: 1})
		expect.Equal(t, progress(t, v, mines).Skills[sight.Skill.ID], score.Practice{Missed: 1})
	}
}
