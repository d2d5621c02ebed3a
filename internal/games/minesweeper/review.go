package minesweeper

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A reviewer collects the remarks on one game.
type reviewer struct {
	variant

	notes             []game.Note
	guesses, needless int
	// partial is set if some move was not judged.
	partial bool
}

func (v variant) Review(ctx context.Context, record game.Record) game.Review {
	r := reviewer{variant: v}
	// The fatal move is judged first, since time may run out.
	fatal, lost := r.fatalPlay(ctx, record)
	var summary game.Advice
	if lost {
		summary = r.explainLoss(ctx, fatal)
	}
	r.markGuesses(ctx, record)
	switch {
	case !summary.Text.IsZero():
		r.notes = append(r.notes, game.Note{Turn: fatal.turn, Text: summary.Text, Marked: true})
		if r.partial {
			summary.Text = text.Join(" ", summary.Text, text.New("Review cut short."))
		}
	case r.partial:
		summary.Text = text.New("The review ran out of time.")
	default:
		summary.Text = r.tally(record.Final.Status())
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

// explainLoss returns the zero advice if the move cannot be judged.
func (r *reviewer) explainLoss(ctx context.Context, fatal play) game.Advice {
	j, err := r.judge(ctx, fatal)
	if err != nil {
		return game.Advice{}
	}
	advice := game.Advice{Text: remark(fatal, j), Evidence: imagePoints(j.Safe)}
	if len(j.Safe) > 0 {
		advice.Move = rules.Move{Action: rules.Open, At: nearest(j.Safe, fatal.move.At)}
	}
	return advice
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
	if j.Verdict == solver.Mistake {
		r.needless++
	} else if j.Verdict != solver.ForcedGuess {
		return
	}
	r.guesses++
	r.notes = append(r.notes, game.Note{Turn: p.turn, Text: remark(p, j), Marked: true})
}

// tally sums up a game that was won or given up.
func (r *reviewer) tally(status engine.Status) text.Message {
	end := text.New("Given up")
	if status == engine.Won {
		end = text.New("Won")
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

// remark words the judgement of a move that was not safe.
func remark(p play, j solver.Judgement) text.Message {
	subject, danger := text.Raw(files.FormatCell(p.move.At)), text.New("was a certain mine")
	if p.before.At(p.move.At).IsOpen() {
		subject, danger = text.New("the chord"), text.New("hit a certain mine")
	}
	if j.Risk < 1 {
		danger = text.New("had %s risk", percent(j.Risk))
	}
	switch {
	case j.Verdict == solver.FirstMove:
		return text.New("A forced guess: nothing was open yet, and the first cell was a mine.")
	case j.Verdict == solver.ForcedGuess && permille(j.Risk) == permille(j.LeastRisk):
		return text.New("A forced guess: no cell was safe, and %s %s, the least.", subject, danger)
	case j.Verdict == solver.ForcedGuess:
		return text.New("A forced guess: %s %s, and the best had %s.", subject, danger, percent(j.LeastRisk))
	case len(j.Safe) == 0:
		return text.New("A mistake: %s %s, though no cell was safe.", subject, danger)
	}
	safe := files.FormatCell(nearest(j.Safe, p.move.At))
	if len(j.Safe) == 1 {
		return text.New("A mistake: %s %s, while %s was safe.", subject, danger, safe)
	}
	return text.New("A mistake: %s %s, while %s and %d more were safe.", subject, danger, safe, len(j.Safe)-1)
}

func nearest(cells []rules.Point, to rules.Point) rules.Point {
	return slices.MinFunc(cells, func(a, b rules.Point) int { return cmp.Compare(distance(a, to), distance(b, to)) })
}
