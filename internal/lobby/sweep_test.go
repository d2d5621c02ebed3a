package lobby_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
)

const day = 24 * time.Hour

func TestAnExpiredRaceLeavesNoPuzzleInItsRoom(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.guest("ann").host("minesweeper", room.Race)
		bob := a.guest("bob").join(ann)
		for _, p := range []*player{ann, bob} {
			expect.NoError(t, p.Ready(p.ctx, true))
		}
		time.Sleep(time.Minute)
		puzzle := string(ann.secret())
		for _, p := range []*player{ann, bob} {
			expect.NoError(t, p.Resign(p.ctx))
		}
		expect.NoError(t, ann.New(ann.ctx))
		expect.NoError(t, a.Rooms.Sweep(t.Context(), a.store.Now().Add(2*day)))
		for _, e := range expect.Must(a.store.Events(t.Context(), ann.Spec().ID, 1)) {
			expect.Equal(t, strings.Contains(e.Body, puzzle), false)
		}
		expect.NoError(t, a.Rooms.Reload(t.Context(), ann.Spec().ID))
		expect.Equal(t, ann.sight().Phase, room.Gathering)
	})
}

func TestWhatExpiresAndWhen(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		rooms, games := map[string]room.ID{}, map[string]score.GameID{}
		note := func(what string, p *player) *player {
			rooms[what], games[what] = p.Spec().ID, p.sight().Game
			return p
		}
		note("guest", a.enter("").start("mastermind").crack(2)).SignOut()
		ann := note("finished", a.enter("ann").start("mastermind").crack(2))
		expect.NoError(t, ann.New(ann.ctx))
		expect.NoError(t, note("abandoned", ann.deal().move("guess 1111")).New(ann.ctx))
		note("saved", ann.deal().move("guess 1111")).SignOut()
		note("dropped", a.enter("bob").host("mastermind", room.Coop)).SignOut()
		cat := note("empty", a.enter("cat").host("mastermind", room.Coop))
		cat.Leave(cat.ctx)
		note("occupied", a.enter("").start("minesweeper"))
		a.enter("idle").SignOut()

		began := a.store.Now()
		after := func(d time.Duration, open, kept map[string]bool) {
			t.Helper()
			expect.NoError(t, a.Rooms.Sweep(t.Context(), began.Add(d)))
			for what, want := range open {
				log, _ := a.store.RoomLog(t.Context(), rooms[what])
				expect.EqualFor(t, "after "+d.String()+", the room "+what+" as open", log.Spec.Code != "", want)
			}
			for what, want := range kept {
				expect.EqualFor(t, "after "+d.String()+", the game "+what+" as kept", expect.ErrOf(a.store.GameLog(t.Context(), games[what])) == nil, want)
			}
		}
		after(11*time.Minute, map[string]bool{"empty": false, "guest": true}, map[string]bool{"guest": true})
		after(23*time.Hour, map[string]bool{"guest": true}, map[string]bool{"guest": true})
		after(2*day, map[string]bool{"guest": false, "dropped": true}, map[string]bool{"guest": false, "abandoned": true})
		after(8*day, map[string]bool{"dropped": false, "saved": true}, map[string]bool{"abandoned": false, "finished": true})
		after(91*day, map[string]bool{"saved": false, "occupied": true}, map[string]bool{"finished": true})

		for _, what := range []string{"guest", "empty", "dropped"} {
			expect.EqualFor(t, "events of the room "+what, len(expect.Must(a.store.Events(t.Context(), rooms[what], 0))), 0)
		}
		expect.NoError(t, expect.ErrOf(a.store.PlayerByKey(t.Context(), "SHA256:idle"))) // this arcade is private
		expect.NoError(t, a.opened().Rooms.Sweep(t.Context(), began.Add(91*day)))
		if _, err := a.store.PlayerByKey(t.Context(), "SHA256:idle"); !errors.Is(err, store.ErrNotFound) {
			t.Fatalf("an account without games is still there: %v", err)
		}
		ann = a.enter("ann")
		expect.Equal(t, ann.stats("mastermind", "Standard").Played, 3)
		expect.Equal(t, len(expect.Must(ann.History.Replay(ann.ctx, games["finished"])).Boards[0].Turns), 3)
		ann.start("mastermind").crack(2)
	})
}
