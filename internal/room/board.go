package room

import (
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/pkg/engine"
)

// A board is one game in progress: the room's only one, or one contestant's.
type board struct {
	owner MemberID // zero unless in a contest
	state engine.State
	view  engine.View // of state, kept because every frame asks for it
	// turns is shared between tables. That is safe because only the newest table
	// is ever extended, and older ones never look past their own length.
	turns            []game.Turn
	started          time.Time
	elapsed, penalty time.Duration
	shares           []share
	// hits counts what would have lost the game, or has.
	hits int
	// given is how near to the solution the board was before its player moved.
	given   int
	outcome game.Outcome // set at the end

	// forfeit is the score of the loss that it counts as; see [score.Result.Forfeit].
	forfeit int64

	bot, assisted, resigned bool
	abandoned               bool // it was left behind, and not given up
	stopped                 bool // it ended without a move
}

// A share is what one member did on a board.
type share struct {
	member   MemberID
	moves    int
	progress int
	last     bool // made the move that ended the game
}

func (b *board) advance(to engine.State) { b.state, b.view = to, to.View() }

func (b *board) status() engine.Status { return b.view.Status() }

func (b *board) progress() int {
	done, _ := b.view.Progress()
	return done
}

// played reports whether the game ever got under way.
func (b *board) played() bool { return !b.started.IsZero() }

// time is what the player's clock showed when it was last read.
func (b *board) time() time.Duration { return b.elapsed + b.penalty }

func (b *board) tick(at time.Time) {
	if b.played() {
		b.elapsed = max(b.elapsed, at.Sub(b.started))
	}
}

// lastTurn returns the zero turn if there is none.
func (b *board) lastTurn() game.Turn {
	if len(b.turns) == 0 {
		return game.Turn{}
	}
	return b.turns[len(b.turns)-1]
}

func (b *board) play(rules Rules, by MemberID, step engine.Step, at time.Time) error {
	next, err := step.Apply(b.state)
	if err != nil {
		return err
	}
	before := b.progress()
	b.advance(next)
	status := b.status()
	if !b.played() && status != engine.Ready {
		b.started = at
	}
	b.tick(at)
	b.turns = append(b.turns, game.Turn{Step: step, At: b.elapsed, Given: by == 0})
	if by == 0 {
		b.given, _ = game.Closeness(rules.Variant, b.view)
	}
	if penaltyRules, hasPenalties := rules.Variant.(game.PenaltyRules); hasPenalties && status == engine.Lost {
		b.hits += len(penaltyRules.MovesInstead(b.view))
	}
	if by != 0 && step.Move != nil {
		b.credit(by, b.progress()-before, status.Ended())
	}
	if status.Ended() {
		b.outcome = rules.Variant.Outcome(b.record(""))
	}
	return nil
}

func (b *board) credit(member MemberID, progress int, last bool) {
	b.shares = slices.Clone(b.shares)
	i := slices.IndexFunc(b.shares, func(s share) bool { return s.member == member })
	if i < 0 {
		i, b.shares = len(b.shares), append(b.shares, share{member: member})
	}
	b.shares[i].moves++
	b.shares[i].progress += progress
	b.shares[i].last = last
}

// lose ends the game against the player, unless it has ended.
func (b *board) lose(rules Rules) {
	if !b.status().Ended() {
		b.advance(b.state.Resign())
		b.stopped = true
		b.outcome = rules.Variant.Outcome(b.record(""))
	}
}

func (b *board) record(player string) game.Record {
	return game.Record{
		Turns: slices.Clip(b.turns), Final: b.view,
		Elapsed: b.time(), Player: player, Started: b.started,
	}
}
