// Package enginetest checks that a game keeps the contracts of package engine.
// It plays seeded random games and holds, at every step, that:
//
//   - a state never changes, and the same step always gives the same state;
//   - a refused move or secret changes nothing;
//   - an ended game takes no move and no secret, and resigning loses;
//   - a view holds no secret before the end, not even in an unexported field;
//   - a move reads back from its text, and the log replays to the same state.
package enginetest

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/arcade/pkg/engine"
)

// A Subject is a game to check.
type Subject struct {
	Game engine.Game
	// Move draws a move for a player who sees view. Some moves may be ones that
	// the rules refuse, but enough must be legal for games to end.
	Move func(rng *rand.Rand, view engine.View) engine.Move
	// DealsOpenly is set for a game in which what is dealt is meant to be seen. Its
	// first deal comes before any move, and its views are not searched for secrets.
	DealsOpenly bool
}

const (
	games    = 40
	maxMoves = 10_000 // in one game, refused ones included
)

// Check returns the first broken contract that it finds, with the steps that
// led there. It fails too if a game does not end within 10,000 moves.
func Check(subject Subject) error {
	for seed := range uint64(games) {
		t := trial{Subject: subject, rng: rand.New(rand.NewPCG(seed, 0))}
		if err := t.play(); err != nil {
			return fmt.Errorf("%w, after the steps %v", err, t.log)
		}
	}
	return nil
}

// A trial is one random game.
type trial struct {
	Subject

	rng   *rand.Rand
	state engine.State
	log   []engine.Step
	past  []snapshot
}

func (t *trial) play() error {
	if err := t.start(); err != nil {
		return err
	}
	for range maxMoves {
		if err := firstError(t.checkView, t.checkRefusals, t.checkResign); err != nil {
			return err
		}
		if t.state.View().Status().Ended() {
			return firstError(t.checkPast, t.checkReplay)
		}
		if err := t.move(); err != nil {
			return err
		}
	}
	return fmt.Errorf("the game did not end in %d moves", maxMoves)
}

func firstError(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) start() error {
	state, err := t.Game.Start()
	if err != nil {
		return fmt.Errorf("the game does not start: %w", err)
	}
	if status := state.View().Status(); status != engine.Ready {
		return fmt.Errorf("the game starts as %q, not ready", status)
	}
	t.state, t.past = state, []snapshot{snap(state)}
	if t.DealsOpenly {
		return t.take(engine.Step{Secret: t.Game.Shuffle(t.rng, nil)})
	}
	return nil
}

// move tries one random move, with a secret if it needs one.
func (t *trial) move() error {
	step := engine.Step{Move: t.Move(t.rng, t.state.View())}
	before := snap(t.state)
	next, err := t.state.Apply(step.Move)
	switch {
	case err == nil:
		return t.take(step)
	case !before.matches(t.state) || !before.matches(next):
		return fmt.Errorf("the refused move %q changed the state", step.Move)
	case !errors.Is(err, engine.ErrUndealt):
		return nil
	}
	step.Secret = t.Game.Shuffle(t.rng, step.Move)
	if err := t.checkSecret(step.Secret); err != nil {
		return err
	}
	return t.take(step)
}

// take plays a step that the rules must accept.
func (t *trial) take(step engine.Step) error {
	before := snap(t.state)
	next, err := step.Apply(t.state)
	switch {
	case err != nil:
		return fmt.Errorf("the step %v is refused: %w", step, err)
	case !before.matches(t.state):
		return fmt.Errorf("the step %v changed the state that it was applied to", step)
	case t.state.View().Status() != engine.Ready && next.View().Status() == engine.Ready:
		return fmt.Errorf("the step %v made the game ready again", step)
	}
	t.past = append(t.past, snap(next))
	// Another future of the same state shows up slices that the two share.
	_, _, _ = engine.Play(t.Game, t.state, t.Move(t.rng, t.state.View()), t.rng)
	t.state, t.log = next, append(t.log, step)
	return t.checkText(step.Move)
}
