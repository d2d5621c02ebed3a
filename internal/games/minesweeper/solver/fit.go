package solver

import (
	"context"
	_ "embed" // for the fitted network
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/arcade/internal/games/minesweeper/solver/network"
	"example.com/arcade/pkg/engine/minesweeper"
)

//go:embed network.json
var fittedJSON []byte

// fitted returns the network that the program in ./fit made with [Fit].
var fitted = sync.OnceValue(func() *network.Network {
	var n network.Network
	if err := json.Unmarshal(fittedJSON, &n); err != nil {
		panic(fmt.Sprint("network.json is damaged: ", err))
	}
	return &n
})

// A Round is a step of [Fit]: some games, and learning from them.
type Round struct {
	Games, Examples int
	// Network is as the round left it, until the next one begins.
	Network *network.Network
}

// The schedule of a fit. Many short rounds carry the outcomes back to the start
// of the game, and ever longer ones then average the luck away.
const (
	shortRounds, shortRound = 30, 2000 // games
	growth                  = 1.5
	// remembered is the number of rounds that the network learns from at once.
	remembered   = 4
	learningRate = 0.003
)

// Fit makes the network that judges positions, from nothing, by playing about so
// many games against itself on one core. It reports each round.
func Fit(ctx context.Context, seed uint64, games int, report func(Round) error) error {
	rng := rand.New(rand.NewPCG(seed, 0))
	net := network.New(rng, traitCount, 96, 32)
	var recent [][]sample
	rounds := schedule(games)
	for k, size := range rounds {
		samples, err := collectSamples(ctx, rng, net, size)
		if err != nil {
			return err
		}
		passes := 1
		if k < shortRounds {
			recent, passes = nil, 2
		} else if k == len(rounds)-1 {
			passes = 3
		}
		recent = append(recent[max(0, len(recent)+1-remembered):], samples)
		if k == 0 {
			net.Standardize(examples(net, recent))
		}
		for pass := range passes {
			net.Train(rng, examples(net, recent), learningRate/float64(1+pass))
		}
		if err := report(Round{Games: size, Examples: len(samples), Network: net}); err != nil {
			return err
		}
	}
	return nil
}

// schedule returns the games of each round.
func schedule(games int) []int {
	short := min(shortRound, games/(2*shortRounds)+1)
	var rounds []int
	for left := games - shortRounds*short; left > short; left -= rounds[len(rounds)-1] {
		rounds = append(rounds, max(short, int(float64(left)*(1-1/growth))))
	}
	rounds = append(rounds, slices.Repeat([]int{short}, shortRounds)...)
	slices.Reverse(rounds)
	return rounds
}

// trainingGames has the kinds of games to learn from, with a share in 100 for Games.
var trainingGames = []Series{
	{Settings: minesweeper.Expert(), Opening: SafeOpening, Games: 84},
	{Settings: minesweeper.Expert(), Opening: ZeroOpening, Games: 3},
	{Settings: minesweeper.Intermediate(), Opening: SafeOpening, Games: 4},
	{Settings: minesweeper.Beginner(), Opening: SafeOpening, Games: 5},
	{Settings: minesweeper.Settings{Width: 12, Height: 12, Mines: 36}, Opening: SafeOpening, Games: 3},
	{Settings: minesweeper.Settings{Width: 36, Height: 30, Mines: 200}, Opening: SafeOpening, Games: 1},
}

func collectSamples(ctx context.Context, rng *rand.Rand, net *network.Network, games int) ([]sample, error) {
	var samples []sample
	for _, series := range trainingGames {
		start, sites, err := series.plan()
		if err != nil {
			return nil, err
		}
		s := newSampler(series.Settings, net, rng)
		for game := range (games*series.Games + 99) / 100 {
			s.field.scatter(rng, sites)
			// A quick game takes a quarter of the time, and shows as much of the far future.
			const careEvery = 5
			if err := s.play(ctx, start, game%careEvery == 0); err != nil {
				return nil, err
			}
		}
		samples = append(samples, s.samples...)
	}
	return samples, nil
}

// examples gives each sample the chance that the network now believes in.
func examples(net *network.Network, rounds [][]sample) []network.Example {
	var list []network.Example
	for _, samples := range rounds {
		list = slices.Grow(list, len(samples))
		for _, l := range samples {
			list = append(list, network.Example{Parts: l.traits, Chance: l.chance * net.Chance(l.later), Weight: l.weight})
		}
	}
	return list
}
