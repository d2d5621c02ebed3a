package minesweeper

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// A reviewer collects the remarks on one game.
type reviewer struct {
	variant
	// mode is set for a replay of another program that has modes.
	mode files.Mode

	notes                       []game.Note
	guesses, reckless, needless int
	// partial is set if some move was not judged.
	partial bool
}

func (v variant) Review(ctx context.Context, record game.Record) game.Review {
	r := reviewer{variant: v}
	return r.review(ctx, record)
}

func (r *reviewer) review(ctx context.Context, record game.Record) game.Review {
	// The fatal move is judged first, since time may run out.
	fatal, lost := r.fatalPlay(ctx, record)
	var summary game.Advice
	var last game.Note
	if lost {
		switch j, err := r.judge(ctx, fatal); {
		case err != nil:
		case r.spares(j):
			last = sparedNote(fatal, j)
			summary.Text = last.Text
		default:
			summary, last = explain.Judgement(fatal.before, fatal.move.At, j), noteOn(fatal, j)
		}
	}
	r.markGuesses(ctx, record)
	switch {
	case !summary.Text.IsZero():
		r.notes = append(r.notes, last)
		if r.partial {
			summary.Text = text.Join(" ", summary.Text, text.New("Review cut short."))
		}
	case r.partial:
		summary.Text = text.New("The review ran out of time.")
	default:
		summary.Text = r.tally(record.Final.Status())
		if r.reckless > 0 {
			summary.Text = text.Join(" ", summary.Text, text.Plural(r.reckless, "%d was reckless: a better one was there.", "%d were reckless: better ones were there."))
		}
	}
	return game.Review{Summary: summary, Notes: r.notes}
}

// fatalPlay returns the move that hit a mine, if one did.
func (r *reviewer) fatalPlay(ctx context.Context, record game.Record) (play, bool) {
	if record.Final.Status() != engine.Lost {
		return play{}, false
	}
	for p, err := range r.plays(record) {
		if err != nil || ctx.Err() != nil {
			r.partial = true
			break
		}
		if p.after.Status() == engine.Lost {
			return p, true
		}
	}
	return play{}, false
}

func (r *reviewer) judge(ctx context.Context, p play) (solver.Judgement, error) {
	j, err := pool.Run(ctx, r.pool, pool.Review, func(ctx context.Context) (solver.Judgement, error) {
		return solver.Review(ctx, p.before, p.targets())
	})
	r.partial = r.partial || err != nil
	return j, err
}

// markGuesses notes the risks that the player survived.
func (r *reviewer) markGuesses(ctx context.Context, record game.Record) {
	// What is proven safe stays so, which spares the solver most moves.
	proven := map[rules.Point]bool{}
	unproven := func(p rules.Point) bool { return !proven[p] }
	for p, err := range r.plays(record) {
		if err != nil || ctx.Err() != nil {
			r.partial = true
			return
		}
		if p.before.Status() == engine.Ready || p.after.Status() == engine.Lost || !slices.ContainsFunc(p.targets(), unproven) {
			continue
		}
		j, err := r.judge(ctx, p)
		if errors.Is(err, pool.ErrBusy) {
			return
		}
		for _, cell := range j.Safe {
			proven[cell] = true
		}
		r.note(p, j)
	}
}

func (r *reviewer) note(p play, j solver.Judgement) {
	switch j.Verdict {
	case "", solver.FirstMove, solver.SafeMove:
		return
	case solver.Mistake:
		r.needless++
	case solver.RecklessGuess, solver.GoodGuess, solver.Unavoidable:
	}
	r.guesses++
	if r.spares(j) {
		r.notes = append(r.notes, sparedNote(p, j))
		return
	}
	if j.Verdict == solver.RecklessGuess {
		r.reckless++
	}
	r.notes = append(r.notes, noteOn(p, j))
}

// noteOn remarks on a move that was not safe.
func noteOn(p play, j solver.Judgement) game.Note {
	verdict := screen.GoodGuess
	switch j.Verdict {
	case solver.Mistake:
		verdict = screen.Mistake
	case solver.RecklessGuess:
		verdict = screen.PoorGuess
	default:
	}
	remark := explain.Judgement(p.before, p.move.At, j).Text
	return game.Note{Turn: p.turn, Text: remark, Marked: true, Verdict: verdict, Missed: string(j.Missed.Hardest)}
}

// tally sums up a game that was won or given up.
func (r *reviewer) tally(status engine.Status) text.Message {
	end := text.New("Given up")
	if status == engine.Won {
		end = text.Sense("a field", "Won")
	}
	switch {
	case r.guesses == 0:
		return text.New("%s without a guess.", end)
	case r.needless == 0:
		return text.Plural(r.guesses, "%[2]s after %[1]d guess, which was forced.", "%[2]s after %[1]d guesses, all of them forced.", end)
	case r.guesses == 1:
		return text.New("%s after 1 guess, which was needless.", end)
	}
	return text.New("%s after %d guesses: %d forced and %d needless.", end, r.guesses, r.guesses-r.needless, r.needless)
}
