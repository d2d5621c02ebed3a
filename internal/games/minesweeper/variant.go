package minesweeper

import (
	"math/rand/v2"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var _ interface {
	game.Adviser
	game.Dealer
	game.Exporter
	game.Opponent
	game.PartDescriber
	game.Repeater
	game.Reviewer
	game.Sharer
	game.Shorthand
} = variant{}

// variant is the [game.Variant].
type variant struct {
	style

	pool     *pool.Pool
	settings rules.Settings
	// imported, if set, is played instead of a random board.
	imported *board
}

// A board is a layout with the safe cell to open first, if one is chosen.
type board struct {
	layout rules.Layout
	start  *rules.Point
}

func (b board) step() engine.Step {
	step := engine.Step{Secret: b.layout.Secret()}
	if b.start != nil {
		step.Move = rules.Move{Action: rules.Open, At: *b.start}
	}
	return step
}

func (v variant) Args() game.Args {
	args := v.settings.String() + v.words()
	if v.imported != nil {
		args = "--board " + formatCode(v.imported.layout)
		if v.imported.start != nil {
			args += " --start " + files.FormatCell(*v.imported.start)
		}
	}
	return game.Args(args)
}

func (v variant) Label() text.Message {
	l, _ := levelOf(v.settings)
	if v.imported != nil {
		return text.New("%s, imported", l.label)
	}
	return v.label(l.label)
}

func (v variant) Solitary() bool { return v.imported != nil }

// Repeat keeps the first open, which is the one cell that was sure to be safe.
func (variant) Repeat(dealt engine.Step) engine.Step { return dealt }

func (v variant) Start() (engine.State, error) { return v.settings.Start() }

func (v variant) Shuffle(rng *rand.Rand, first engine.Move) engine.Secret {
	return v.settings.Shuffle(rng, first)
}

func (v variant) ParseMove(line string) (engine.Move, error) { return v.settings.ParseMove(line) }

// Misses holds if the cell has changed, or for a chord the flags around it.
func (v variant) Misses(move engine.Move, before, after engine.View) bool {
	at, was, is := move.(rules.Move).At, before.(rules.View), after.(rules.View)
	if was.At(at) != is.At(at) {
		return true
	}
	if !is.At(at).IsOpen() {
		return false
	}
	for p := range v.settings.Neighbors(at) {
		if (was.At(p) == rules.Flagged) != (is.At(p) == rules.Flagged) {
			return true
		}
	}
	return false
}

// MovesInstead flags the mines that were hit.
func (v variant) MovesInstead(lost engine.View) (flags []engine.Move) {
	for p := range v.settings.Points() {
		if lost.(rules.View).At(p) == rules.HitMine {
			flags = append(flags, rules.Move{Action: rules.Flag, At: p})
		}
	}
	return flags
}

func (variant) Penalty(cost text.Message) (rule, verdict text.Message) {
	return text.New("A mine costs %s instead of the game.", cost), text.New("A mine! That costs %s. Play on.", cost)
}

func (variant) Hits(n int) text.Message { return text.Plural(n, "%d mine hit", "%d mines hit") }
