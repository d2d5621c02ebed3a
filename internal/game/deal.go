package game

import (
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"

	"example.com/arcade/pkg/engine"
)

// A Dealer is a [Variant] that needs more than its rules' Shuffle. Its methods
// may do solver work, and return promptly when the context ends.
type Dealer interface {
	// Prepare returns what happens before a player's first move, which for most
	// variants is the zero step. It fails if the variant cannot be dealt.
	Prepare(ctx context.Context) (engine.Step, error)
	// Deal returns the secret for a move that [engine.ErrUndealt] refused.
	Deal(ctx context.Context, view engine.View, move engine.Move) (engine.Secret, error)
	// Puzzle returns a start that is fair to give to several players: a secret,
	// and the first move if that is a matter of luck.
	Puzzle(ctx context.Context) (engine.Step, error)
}

// DealerOf returns the variant's own dealer, or else one that shuffles.
func DealerOf(v Variant) Dealer {
	if dealer, ok := v.(Dealer); ok {
		return dealer
	}
	return shuffler{v}
}

type shuffler struct{ rules engine.Game }

func (shuffler) Prepare(context.Context) (engine.Step, error) { return engine.Step{}, nil }

func (s shuffler) Deal(_ context.Context, _ engine.View, move engine.Move) (engine.Secret, error) {
	return s.rules.Shuffle(Rand(), move), nil
}

func (s shuffler) Puzzle(context.Context) (engine.Step, error) {
	return engine.Step{Secret: s.rules.Shuffle(Rand(), nil)}, nil
}

// Rand returns a new generator that players cannot predict, even from the
// source and from all that it dealt before. It is not safe for concurrent use.
func Rand() *rand.Rand {
	var key [32]byte
	_, _ = cryptorand.Read(key[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(key))
}
