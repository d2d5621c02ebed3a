package command_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/hilo"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

func TestAScoreCannotBeHadWithoutPlaying(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("minesweeper 9x9x20 --rounds 1")
		rash, flagger := a.script("rash", "join "+code), a.script("flagger", "join "+code)
		a.script("idle", "join "+code)
		a.run("org", "tournament start "+code)
		next := func(s roomState) string {
			i := strings.Index(strings.Join(s.Board, ""), ".")
			return fmt.Sprint(i%9+1, " ", i/9+1)
		}
		flagger.do("flag " + next(flagger.until("live")))
		for state := rash.until("live"); state.Status != "lost"; {
			state = rash.ask("open " + next(state))
			expect.Equal(t, state.Error, "")
		}
		a.run("org", "tournament end "+code)

		type standing struct {
			Name           string
			Points, Solved int
			MinesHit       int `json:"mines_hit"`
			Rounds         []struct{ Progress float64 }
		}
		for _, s := range decode[struct{ Standings []standing }](t, a.run("", "tournament results --json "+code)).Standings {
			if s.Name == "rash" {
				expect.Equal(t, fmt.Sprint(s.Solved, s.MinesHit), "0 3")
			} else {
				expect.EqualFor(t, s.Name, fmt.Sprint(s.Points, s.MinesHit, s.Rounds), "0 0 [{0}]")
			}
		}
		expect.Contains(t, a.run("", "tournament results "+code), "3 mines hit")
	})
}

func TestLivesGoWithAPenalty(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		for settings, want := range map[string]string{
			"minesweeper": "10000 3", "minesweeper --lives 5 --penalty 1s": "1000 5", "minesweeper --lives off": "10000 0",
			"minesweeper --penalty off": "0 0", "mastermind": "0 0",
		} {
			terms := decode[struct {
				Penalty int `json:"penalty_ms"`
				Lives   int
			}](t, a.run("", "tournament results --json "+a.tournament(settings)))
			expect.EqualFor(t, settings, fmt.Sprint(terms.Penalty, terms.Lives), want)
		}
		a.refuses("org", "tournament new minesweeper --lives 0", "from 1 to 99, or off")
		a.refuses("org", "tournament new minesweeper --lives 2 --penalty off", "leave --lives out")
		a.refuses("org", "tournament new mastermind --lives 2", "takes no --penalty or --lives")
	})
}

// A scarce game counts its puzzles, and has only the first.
type scarce struct {
	game.Game

	deals *atomic.Int32
}

type scarceVariant struct {
	game.Variant
	game.Dealer

	deals *atomic.Int32
}

func (g scarce) Parse(words []string) (game.Variant, error) {
	variant, err := g.Game.Parse(words)
	return scarceVariant{variant, game.DealerOf(variant), g.deals}, err
}

func (v scarceVariant) Puzzle(ctx context.Context) (engine.Step, error) {
	if v.deals.Add(1) > 1 {
		return engine.Step{}, text.Errorf("no puzzle")
	}
	return v.Dealer.Puzzle(ctx)
}

func TestARoundIsDealtOnlyForSomebodyAndNotForEver(t *testing.T) {
	t.Parallel()
	g := scarce{hilo.New(), new(atomic.Int32)}
	a := running(t, g)
	code := a.tournament(string(g.About().Name))
	a.run("org", "tournament start "+code)
	arcadetest.Eventually(t, "the round to be held back", func() bool {
		return strings.Contains(a.run("org", "tournament list"), "waiting for players")
	})
	expect.Equal(t, len(expect.Must(a.Lobby.Rooms.Store.RunningTournaments(t.Context()))), 0)
	expect.Equal(t, g.deals.Load(), 1)

	a.script("ann", "join "+code).until("over")
	expect.Equal(t, g.deals.Load(), 4)
	expect.Contains(t, a.run("org", "tournament results "+code), "No puzzle with these settings was found for round 1")
}

func TestYourOwnTournamentsComeFirst(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		own := a.tournament("mastermind")
		for i := range 60 {
			a.run(fmt.Sprint("other", i%3), "tournament new mastermind")
		}
		listed := decode[struct{ Tournaments []struct{ Code string } }](t, a.run("org", "tournament list --json")).Tournaments
		expect.Equal(t, listed[0].Code, own)
		expect.Equal(t, len(listed), 1+store.ListedPerAddress)
	})
}
