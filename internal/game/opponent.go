package game

import (
	"context"
	"math/rand/v2"
	"time"

	"example.com/arcade/pkg/engine"
)

// A Rated is a [Game] in which players meet in matches, and have a rating.
type Rated interface {
	// Rated returns the one variant whose matches are rated. It is an [Opponent].
	Rated() Variant
}

// A Strength is one of the computer's levels. It is stored.
type Strength int

// The range of strengths.
const (
	Weakest   Strength = 1
	Strongest Strength = 5
)

// An Opponent is a [Variant] that the computer can play.
type Opponent interface {
	// Computer returns a player for one game, whose whims come from rng.
	Computer(strength Strength, rng *rand.Rand) Computer
}

// A Computer plays one game as a person would. It gets only views, so it cannot
// know the secret.
type Computer interface {
	// Next returns a move that the rules accept, and how long the player takes
	// over it. It returns promptly when the context ends.
	Next(ctx context.Context, view engine.View) (engine.Move, time.Duration, error)
}

// Roughly returns a duration that is up to a share longer or shorter than usual.
func Roughly(rng *rand.Rand, usual time.Duration, share float64) time.Duration {
	return time.Duration(float64(usual) * (1 + share*(2*rng.Float64()-1)))
}
