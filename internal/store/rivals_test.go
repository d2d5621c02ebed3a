package store_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

func TestThosePushedDownAPodiumAreTold(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ids, games := map[string]store.PlayerID{}, 0
		win := func(name string, class score.Class, milliseconds int64) {
			ids[name] = playerCalled(t, s, name)
			games++
			at := s.Now().Add(time.Duration(games) * time.Second)
			expect.NoError(t, s.AddResults(t.Context(), ids[name], []score.Result{{
				Board: score.Board{Game: "chess", Level: "expert", Class: class}, ID: score.GameID(fmt.Sprint(games)),
				Ranking: game.BestTime, Won: true, Score: milliseconds, At: at, Day: score.DayOf(at),
			}}))
		}
		told := func(name, want string) {
			t.Helper()
			expect.EqualFor(t, name, headlines(t, s, ids[name]), want)
		}

		for i, name := range []string{"ann", "bob", "cy", "dee", "eve"} {
			win(name, score.Solo, int64(100+10*i))
		}
		win("ann", score.Solo, 90)  // who led already
		win("eve", score.Solo, 125) // who stays off the podium
		win("eve", score.Bot, 1)
		for name := range ids {
			told(name, "[]")
		}

		win("dee", score.Solo, 105)
		told("ann", "[]")
		told("bob", "[dee passed you: you are now number 3 in chess]")
		told("cy", "[dee passed you: you are now number 4 in chess]")
		told("eve", "[]")

		win("bob", score.Solo, 100)
		told("bob", "[]")
		told("dee", "[bob passed you: you are now number 3 in chess]")
		told("cy", "[dee passed you: you are now number 4 in chess]")
	})
}
