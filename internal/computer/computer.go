// Package computer works out the computer's game on a puzzle, all at once. What
// a person then plays beside is a record, so an opponent costs nothing while it
// plays. How it chooses its moves is up to each game's [game.Opponent].
package computer

import (
	"context"
	"math/rand/v2"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Why the computer does not play.
var (
	ErrStrength = text.Errorf("the computer's levels run from %d to %d", game.Weakest, game.Strongest)
	ErrNoPlayer = text.Errorf("the computer does not play this game")
)

// Name returns what the computer is called at a strength. No player can have
// that name, since it holds spaces.
func Name(strength game.Strength) text.Message { return text.New("Computer level %d", strength) }

// A Game is one that the computer has played to its end.
type Game struct {
	// Record starts with the puzzle. As in a room, its turns are timed without
	// penalties, and a game that ran out of time is lost.
	game.Record
	// Mistakes counts the losing moves, whether they cost time or the game.
	Mistakes int
	// OutOfTime is set if the time limit ended it.
	OutOfTime bool
}

// Play returns the computer's game on a puzzle. That is solver work of some
// milliseconds, which belongs in the pool.
func Play(ctx context.Context, variant game.Variant, puzzle engine.Step, terms room.Terms, strength game.Strength, rng *rand.Rand) (Game, error) {
	opponent, ok := variant.(game.Opponent)
	if !ok {
		return Game{}, ErrNoPlayer
	}
	if strength < game.Weakest || strength > game.Strongest {
		return Game{}, ErrStrength
	}
	state, err := engine.Replay(variant, []engine.Step{puzzle})
	if err != nil {
		return Game{}, err
	}

	b := board{variant: variant, terms: terms, state: state}
	b.Turns = []game.Turn{{Step: puzzle, Given: true}}
	player := opponent.Computer(strength, rng)
	for !b.state.View().Status().Ended() {
		move, pause, err := player.Next(ctx, b.state.View())
		if err != nil {
			return Game{}, err
		}
		if err := b.play(move, pause); err != nil {
			return Game{}, err
		}
	}
	b.Final = b.state.View()
	b.Elapsed += b.clock
	return b.Game, nil
}

// A board is a game under way. Until the end, its Elapsed holds only penalties.
type board struct {
	Game
	variant game.Variant
	terms   room.Terms
	state   engine.State
	clock   time.Duration
}

// play makes a move after a pause, under the terms.
func (b *board) play(move engine.Move, pause time.Duration) error {
	b.clock += pause.Round(time.Millisecond)
	if b.terms.Limit > 0 && b.clock >= b.terms.Limit {
		b.clock = b.terms.Limit
		b.state, b.OutOfTime = b.state.Resign(), true
		return nil
	}
	moves, err := b.judge(move)
	if err != nil {
		return err
	}
	for _, move := range moves {
		if b.state, err = b.state.Apply(move); err != nil {
			return err
		}
		b.Turns = append(b.Turns, game.Turn{Step: engine.Step{Move: move}, At: b.clock})
	}
	return nil
}

// judge returns the move itself, or those that replace it if it costs a penalty.
func (b *board) judge(move engine.Move) ([]engine.Move, error) {
	next, err := b.state.Apply(move)
	penaltyRules, hasPenalties := b.variant.(game.PenaltyRules)
	if err != nil || !hasPenalties || next.View().Status() != engine.Lost {
		return []engine.Move{move}, err
	}
	b.Mistakes++
	if !b.terms.Survives(b.Mistakes) {
		return []engine.Move{move}, nil
	}
	b.Elapsed += b.terms.Penalty
	return penaltyRules.MovesInstead(next.View()), nil
}

// Attempt sums the game up as a room would a person's, so that both are judged alike.
func (g Game) Attempt(variant game.Variant) room.Attempt {
	attempt := room.Attempt{
		Moved: len(g.Turns) > 1, Ended: true, Solved: g.Final.Status() == engine.Won, OutOfTime: g.OutOfTime,
		Score: variant.Outcome(g.Record).Score, Time: g.Elapsed, Hits: g.Mistakes,
	}
	start, _ := engine.Replay(variant, []engine.Step{g.Turns[0].Step}) // the game was played from there
	given, _ := game.Closeness(variant, start.View())
	done, total := game.Closeness(variant, g.Final)
	attempt.Done, attempt.Total = done-given, total-given
	return attempt
}
