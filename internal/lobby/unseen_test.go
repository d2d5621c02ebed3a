package lobby_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	mines "example.com/arcade/pkg/engine/minesweeper"
)

func TestAClickMeansWhatItMeantOnTheScreenThatWasClicked(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper", room.Coop)
		bob := a.enter("bob").join(ann)
		ann.OnScreen, bob.OnScreen = true, true
		corner := func() mines.Cell { return bob.sight().View.(mines.View).At(mines.Point{}) }
		expect.Equal(t, corner(), mines.Covered)

		// Bob's board has Ann's flag by the time that his right-click arrives.
		ann.move("flag 1 1")
		expect.Equal(t, corner(), mines.Flagged)
		time.Sleep(40 * time.Millisecond)
		bob.move("unflag 1 1", "flag 2 1", "unflag 2 1")
		expect.Equal(t, corner(), mines.Flagged)
		expect.Equal(t, bob.sight().View.(mines.View).MinesLeft(), 9)

		time.Sleep(time.Second)
		bob.move("unflag 1 1")
		expect.Equal(t, corner(), mines.Covered)
		ann.move("open 1 1") // on what she saw as a flag
		expect.Equal(t, corner(), mines.Covered)

		expect.NoError(t, ann.New(ann.ctx))
		bob.move("open 1 1") // on the last game
		expect.Equal(t, corner(), mines.Covered)
		ann.move("open 1 1")
		expect.Equal(t, corner().IsOpen(), true)
	})
}

func TestNobodyReadsWhatWasSaidBeforeTheyCame(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper", room.Coop)
		expect.NoError(t, ann.Say(ann.ctx, "private"))
		bob, cat := a.enter("bob").join(ann), a.enter("cat").watch(ann)
		expect.NoError(t, ann.Say(ann.ctx, "welcome"))
		expect.NoError(t, ann.New(ann.ctx))
		bob.Close()
		for _, p := range []*player{bob.join(ann), cat} {
			chat := p.sight().Chat
			expect.Equal(t, len(chat), 1)
			expect.Equal(t, chat[0].Text, "welcome")
		}
		expect.Equal(t, len(ann.sight().Chat), 2)
	})
}
