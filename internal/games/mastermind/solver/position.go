package solver

import (
	"math/rand/v2"
	"slices"

	"example.com/arcade/pkg/engine/mastermind"
)

// A Position is what a codebreaker knows. It is immutable.
type Position struct {
	node     node
	rowsLeft int
}

// At returns the position after some rows of a game. The settings, and the
// guesses under them, must be valid.
func At(settings mastermind.Settings, rows []mastermind.Row) Position {
	root := newSymmetry(settings.Holes, settings.Colors)
	p := Position{node{root.all, root}, settings.Guesses}
	if settings.Distinct {
		p.node.secrets = keep(root.all, func(c code) bool { return !c.repeatsAColor() })
	}
	for _, row := range rows {
		p = p.After(row)
	}
	return p
}

// After returns the position one row later.
func (p Position) After(row mastermind.Row) Position {
	known := clueOf(row)
	return Position{node{keep(p.node.secrets, known.fits), p.node.after(known.guess)}, p.rowsLeft - 1}
}

// Remaining returns how many codes fit every row.
func (p Position) Remaining() int { return len(p.node.secrets) }

// Any returns one of the codes that fit every row. There must be one.
func (p Position) Any(rng *rand.Rand) mastermind.Code {
	return p.node.secrets[rng.IntN(p.Remaining())].unpack()
}

// Likeliest returns the feedback that most of the remaining codes give to
// guess, and how many do.
func (p Position) Likeliest(guess mastermind.Code) (feedback mastermind.Feedback, count int) {
	var sizes census
	sizes.take(p.node.secrets, pack(guess))
	count = sizes.largest()
	return reply(slices.Index(sizes[:], int32(count))).feedback(), count
}

// Conflict returns the indexes of rows that no code fits together, none of
// which could be left out. It returns nil if some code fits all rows.
func Conflict(settings mastermind.Settings, rows []mastermind.Row) []int {
	secrets := At(settings, nil).node.secrets
	var conflict []int
	// Each round finds the row at which the codes run out, keeps it, and looks
	// among the rows before it for what else is needed.
	for len(secrets) > 0 {
		last := exhaustedAt(secrets, rows)
		if last < 0 {
			return nil
		}
		conflict = append(conflict, last)
		secrets, rows = keep(secrets, clueOf(rows[last]).fits), rows[:last]
	}
	slices.Reverse(conflict)
	return conflict
}

// exhaustedAt returns the first row after which none of secrets is left, or -1.
func exhaustedAt(secrets []code, rows []mastermind.Row) int {
	for i, row := range rows {
		if secrets = keep(secrets, clueOf(row).fits); len(secrets) == 0 {
			return i
		}
	}
	return -1
}

// A clue is a row in the form that scores quickly.
type clue struct {
	guess code
	reply reply
}

func clueOf(row mastermind.Row) clue { return clue{pack(row.Guess), replyOf(row.Feedback)} }

func (c clue) fits(secret code) bool { return secret.score(c.guess) == c.reply }

func keep(secrets []code, fits func(code) bool) []code {
	count := 0 // counting first is quicker than growing a slice of megabytes
	for _, secret := range secrets {
		if fits(secret) {
			count++
		}
	}
	kept := make([]code, 0, count)
	for _, secret := range secrets {
		if fits(secret) {
			kept = append(kept, secret)
		}
	}
	return kept
}
