package room_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
)

func TestTheScoreAndTheChatOutlastChangesOfGame(t *testing.T) {
	s := newScript(t, smallRace, room.Opening{}, bob).do(bob.Say("hello"))
	for range 2 {
		s.race(ann, bob).refusesSaying(ann.Change(room.Opening{}), "the race is not over")
		s.do(s.move(bob, "open 1 3"), s.move(ann, "open 1 1"))
	}
	duel := room.Opening{Game: "duel", Setup: setUp("duel mastermind").Setup}
	s.refuses(bob.Change(duel), room.ErrNotHost)
	s.do(cat.Join()).refusesSaying(ann.Change(duel), "a duel has 2 seats, and this room has 3 players")
	s.do(cat.Leave(), bob.Ready(true), ann.Change(duel), ann.SetCode("1234"))
	expect.Equal(t, s.AllReady(everyone), false)

	s.do(bob.SetCode("5555"), room.Start(room.Opening{Setup: duel.Setup}, everyone))
	s.do(s.move(ann, "guess 5555"), s.move(bob, "guess 1111"))
	expect.Equal(t, s.standings(), "1.ann won 0s wins 1; 2.bob lost 0s wins 2; ")
	expect.Equal(t, s.sight(ann).Chat[0].Text, "hello")
	expect.Equal(t, fmt.Sprint(*s.ending.Lineup), "{duel [{1 ann 1 true} {2 bob 2 false}]}")
}

func TestTheHostStartsWithoutThoseWhoAreNotReady(t *testing.T) {
	s := newScript(t, smallRace, room.Opening{}, bob, cat).do(ann.Ready(true))
	s.refuses(ann.StartNow(s.contest()), room.ErrNobodyReady)
	s.do(ann.Ready(false), bob.Ready(true)).refuses(bob.StartNow(s.contest()), room.ErrNotHost)
	s.do(ann.StartNow(s.contest())).race()
	s.refuses(s.move(cat, "open 1 3"), room.ErrNoBoard)
	s.do(s.move(ann, "open 1 3"), bob.Resign())
	expect.Equal(t, s.standings(), "1.ann won 0s wins 1; 2.bob lost 0s wins 0; 0.cat  0s wins 0; ")
}

func TestRevealedBoardsAreShownOnlyToThoseWhoDoNotPlay(t *testing.T) {
	s := newScript(t, smallRace, room.Opening{}, bob, cat).race(ann, bob, cat)
	s.do(s.move(ann, "open 1 1"), s.move(bob, "open 1 2"))
	const blank, anns, bobs, cats = ".... .... ....", "X100 .111 ....", ".100 1111 ....", ".100 .111 ...."
	seen := func() [3]string { return [3]string{s.board(watcher, ann), s.board(ann, bob), s.board(cat, bob)} }
	expect.Equal(t, seen(), [3]string{blank, anns, cats})
	s.do(ann.Reveal(true))
	expect.Equal(t, seen(), [3]string{anns, bobs, cats})
}

func TestASightOffersExactlyWhatIsAccepted(t *testing.T) {
	agree := func(s *script) {
		t.Helper()
		for _, a := range []room.Actor{ann, bob} {
			for action, command := range map[room.Actions]room.Command{
				room.Move: s.move(a, "flag 1 1"), room.Resign: a.Resign(), room.Help: a.Assist(s.Game()),
				room.Restart: a.Restart(s.Game(), room.Opening{Game: "next"}), room.Change: a.Change(s.contest()),
				room.Ready: a.Ready(true), room.StartNow: a.StartNow(s.contest()), room.Chat: a.Say("hi"),
				room.Hide: a.Hide(true), room.Reveal: a.Reveal(true), room.Lock: a.Lock(true),
			} {
				if _, err := s.Propose(room.Request{Command: command}, s.now); s.sight(a).May.Has(action) != (err == nil) {
					t.Errorf("in %s, %s, action %b of %s got %v", s.Spec.Mode, s.sight(a).Phase, action, a.Name, err)
				}
			}
		}
	}
	for _, mode := range []string{"solo", "daily"} {
		s := newScript(t, mode+" minesweeper 4x3x2", room.Opening{Step: puzzle})
		agree(s)
		agree(s.do(ann.Resign()))
	}
	agree(newScript(t, "coop minesweeper 4x3x2", room.Opening{}, bob))
	s := newScript(t, smallRace, room.Opening{}, bob)
	agree(s)
	agree(s.race(ann, bob))
	agree(s.do(ann.Resign(), bob.Resign(), bob.Ready(true)))
	expect.Equal(t, s.sight(watcher).May, room.Sit)
	expect.Equal(t, s.do(ann.Lock(true)).sight(watcher).May, 0)
}

func TestCheckpointsCanBeWorkedOutWithoutTheMoves(t *testing.T) {
	s := newScript(t, smallRace, room.Opening{}, bob, cat).race(ann, bob, cat)
	s.do(ann.Resign(), bob.Resign(), ann.Remove(cat.ID), ann.Leave(), ann.Join(), bob.Lock(true)).race(ann, bob)
	all := room.Checkpoints(slices.DeleteFunc(slices.Clone(s.log), func(e room.Event) bool { return slices.Contains(room.BoardKinds, e.Kind) }))
	expect.Equal(t, len(all), 2)
	expect.Equal(t, fmt.Sprint(all[1]), fmt.Sprint(room.Checkpoint{Seq: s.since.Events[0].Seq, Roster: s.since.Roster}))
}
