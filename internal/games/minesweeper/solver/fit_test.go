package solver

import (
	"math"
	"testing"

	"example.com/arcade/internal/games/minesweeper/solver/network"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine/minesweeper"
)

// endgameError returns how far a network is on average from the searched chance
// to win, in the endgames that it reaches.
func endgameError(t *testing.T, net *network.Network) float64 {
	t.Helper()
	series := Series{Settings: minesweeper.Expert(), Opening: ZeroOpening, Games: 150}
	start, sites, err := series.plan()
	expect.NoError(t, err)
	s := newSampler(series.Settings, net, seeded(23))
	for range series.Games {
		s.field.scatter(s.rng, sites)
		expect.NoError(t, s.play(t.Context(), start, true))
	}
	var sum, endgames float64
	for _, l := range s.samples {
		if l.weight == endgameWeight {
			sum, endgames = sum+math.Abs(net.Chance(l.traits)-l.chance), endgames+1
		}
	}
	if endgames < 30 {
		t.Fatalf("only %v games reached an endgame", endgames)
	}
	return sum / endgames
}

// This fails if the traits have changed since the last fit.
func TestTheFittedNetworkKnowsEndgames(t *testing.T) {
	skipIfShort(t)
	expect.Equal(t, len(fitted().Mean), traitCount)
	if got := endgameError(t, fitted()); got > 0.05 {
		t.Errorf("the network is off by %.3f", got)
	}
}

func TestFitLearns(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("plays a thousand games")
	}
	const games = 1200
	var last Round
	played := 0
	expect.NoError(t, Fit(t.Context(), 1, games, func(r Round) error {
		last, played = r, played+r.Games
		return nil
	}))
	if played > games || played < games*95/100 {
		t.Errorf("it played %d of %d games", played, games)
	}
	untrained := network.New(seeded(1), traitCount, 96, 32)
	if got, before := endgameError(t, last.Network), endgameError(t, untrained); got > 0.75*before {
		t.Errorf("the network is off by %.3f, and an untrained one by %.3f", got, before)
	}
}
