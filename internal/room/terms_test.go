package room_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
)

const smallRace = "race minesweeper 4x3x2"

var watcher room.Actor

func TestAMineCostsThePenaltyAndIsFlagged(t *testing.T) {
	s := newScript(t, smallRace, withTerms(0, 10*time.Second), bob).race(ann, bob)
	s.after(time.Second).do(s.move(ann, "open 1 1"))
	expect.Equal(t, s.board(ann, ann), "F100 .111 ....")
	sight := s.sight(ann)
	expect.Equal(t, sight.Clock(s.now.Add(time.Second)), 12*time.Second)

	s.after(time.Second).do(s.move(ann, "open 1 3")).after(5 * time.Second).do(s.move(bob, "open 1 3"))
	expect.Equal(t, s.standings(), "1.bob won 7s wins 1; 2.ann won 12s wins 0; ")
	expect.Equal(t, s.ending.Results[ann.ID].Score, 12_000)
}

func TestTheTimeLimitEndsEveryBoardThatIsLeft(t *testing.T) {
	s := newScript(t, smallRace, withTerms(time.Minute, 0), bob, cat).race(ann, bob, cat)
	s.after(time.Second).do(s.move(ann, "open 1 3"), s.move(cat, "open 1 2"), room.Expire)
	expect.Equal(t, s.sight(bob).Phase, room.Live)

	s.after(59*time.Second).refuses(s.move(bob, "open 1 3"), room.ErrTimeUp)
	s.after(time.Hour).do(room.Expire)
	expect.Equal(t, s.standings(), "1.ann won 1s wins 1; 2.cat lost 1m0s wins 0; 3.bob lost 1m0s wins 0; ")
	expect.Equal(t, s.sight(bob).Players[2].OutOfTime, true)
}

func TestARoomEndsItsGameOnTimeWithNobodyActing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, spec := &shakyLog{}, setUp("solo minesweeper 4x3x2")
		var refuse atomic.Bool // the room's alarm reads it from its own goroutine
		log.storing = func() { log.refuse = refuse.Load() }
		spec.Terms.Limit = time.Minute
		r := room.New(log, expect.Must(room.Fold(room.Excerpt{Spec: spec}, rulebook)), nil)
		defer r.Stop()
		expect.Must(r.Do(t.Context(), room.Request{Command: ann.Open(room.Opening{Game: "id", Step: puzzle, Starts: time.Now().Add(time.Second)})}))
		overAfter := func(d time.Duration) bool {
			time.Sleep(d)
			synctest.Wait()
			return r.Table().Over()
		}
		expect.Equal(t, overAfter(time.Minute), false)
		refuse.Store(true)
		expect.Equal(t, overAfter(5*time.Second), false)
		refuse.Store(false)
		expect.Equal(t, overAfter(2*time.Second), true)
		expect.Equal(t, r.Table().Sight(ann.ID, 0, time.Now()).Elapsed, time.Minute)
	})
}

func TestGivingUpTakesTheTimeThatPassedAndNoClick(t *testing.T) {
	for _, s := range []*script{
		newScript(t, smallRace, room.Opening{}, bob).race(ann, bob),
		newScript(t, "daily minesweeper 4x3x2", room.Opening{Step: puzzle}),
	} {
		if s.after(7 * time.Second).do(ann.Resign()); !s.Over() {
			s.do(bob.Resign())
		}
		facts := map[string]float64{}
		for _, fact := range s.sight(ann).Outcome.Facts {
			facts[fact.Key] = fact.Value
		}
		expect.Equal(t, [3]float64{facts["time_ms"], facts["clicks"], facts["efficiency"]}, [3]float64{7000, 0, 0})
	}
}

func TestASealedGameKeepsItsSolutionUntilItsPuzzleOpens(t *testing.T) {
	o := withTerms(time.Minute, 0)
	o.Step, o.Starts = puzzle, time.UnixMilli(1e12).Add(5*time.Second)
	spec := setUp("tournament minesweeper 4x3x2")
	spec.Seal = room.Seal{Puzzle: "round", Opens: o.Starts.Add(time.Hour)}
	s := newScriptIn(t, spec, o)
	expect.Equal(t, s.board(ann, ann), ".... .... ....")
	s.refuses(s.move(ann, "open 1 3"), room.ErrCountdown)

	s.after(7 * time.Second).do(s.move(ann, "open 1 1"))
	expect.Equal(t, s.standings(), "0.ann lost 2s wins 0; ")
	_, open := s.Record(ann.ID, 0, s.now)
	expect.Equal(t, open || s.sight(ann).Replayable || !s.sight(watcher).Concealed, false)
	expect.Equal(t, s.board(ann, ann), "X100 .111 ....")
	s.refuses(ann.Restart("first", room.Opening{}), room.ErrOneAttempt)

	s.after(time.Minute).do(room.Close(s.Seq()))
	expect.EqualFor(t, "with its time up and its room closed", s.board(ann, ann), "X100 .111 ....")
	expect.Equal(t, s.after(time.Hour).board(watcher, ann), "X100 .111 ...*")
}

func TestTermsHaveLimitsAndUnrankAGame(t *testing.T) {
	s := newScript(t, "solo mastermind", withTerms(time.Minute, 0))
	expect.Equal(t, s.sight(ann).Unranked, score.CustomSettings)
	for terms, want := range map[room.Terms]error{
		{Limit: time.Millisecond}: room.ErrBadLimit, {Limit: room.MaxLimit + 1}: room.ErrBadLimit,
		{Penalty: -time.Second}: room.ErrBadPenalty, {Penalty: room.MaxPenalty + 1}: room.ErrBadPenalty,
	} {
		setup := s.Spec.Setup
		setup.Terms = terms
		s.refuses(ann.Restart("first", room.Opening{Game: "next", Setup: setup, Step: engine.Step{Secret: "1234"}}), want)
	}
}

func TestTheLastLifeEndsTheBoard(t *testing.T) {
	opening := withTerms(0, 10*time.Second)
	opening.Setup.Terms.Lives = 2
	s := newScript(t, smallRace, opening, bob).race(ann, bob)
	left := func() int {
		sight := s.sight(ann)
		lives, _ := sight.LivesLeft()
		return lives
	}
	expect.Equal(t, left(), 2)
	s.do(s.move(ann, "open 1 1"))
	expect.Equal(t, left(), 1)
	expect.Equal(t, s.sight(ann).View.Status(), engine.Playing)
	s.do(s.move(ann, "open 4 3"))
	expect.Equal(t, left(), 0)
	expect.Equal(t, s.sight(ann).View.Status(), engine.Lost)
	expect.Equal(t, s.sight(ann).Hits, 2)
}
