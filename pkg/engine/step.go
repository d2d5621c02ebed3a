package engine

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// A Step is one entry of a game's log: a move, a secret, or a move together
// with the secret that was dealt for it.
type Step struct {
	Secret Secret
	Move   Move
}

// Apply deals the step's secret and then plays its move. If either is refused,
// it returns state unchanged.
func (s Step) Apply(state State) (next State, err error) {
	next = state
	if s.Secret != "" {
		if next, err = next.Deal(s.Secret); err != nil {
			return state, err
		}
	}
	if s.Move != nil {
		if next, err = next.Apply(s.Move); err != nil {
			return state, err
		}
	}
	return next, nil
}

// Play applies move to state, shuffling a secret with rng if the move needs
// one. It returns the step to add to the log.
func Play(game Game, state State, move Move, rng *rand.Rand) (State, Step, error) {
	step := Step{Move: move}
	next, err := step.Apply(state)
	if errors.Is(err, ErrUndealt) {
		step.Secret = game.Shuffle(rng, move)
		next, err = step.Apply(state)
	}
	if err != nil {
		return state, Step{}, err
	}
	return next, step, nil
}

// Replay returns the state that a log leads to.
func Replay(game Game, log []Step) (State, error) {
	state, err := game.Start()
	if err != nil {
		return nil, err
	}
	for i, step := range log {
		if state, err = step.Apply(state); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return state, nil
}
