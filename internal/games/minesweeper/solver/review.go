package solver

import (
	"context"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A Verdict says what kind of move a move was, whatever came of it.
type Verdict string

// The verdicts of [Review].
const (
	FirstMove     Verdict = "first move"     // nothing was open yet
	SafeMove      Verdict = "safe"           // its cells were certain to be safe
	Unavoidable   Verdict = "unavoidable"    // such as a 50/50 that no number will settle: any time is right
	GoodGuess     Verdict = "good guess"     // no cell was safe, and none was much better
	RecklessGuess Verdict = "reckless guess" // no cell was safe, but some were much better
	Mistake       Verdict = "mistake"        // a risk beside a safe cell, or a certain mine
)

// A guess is reckless if it keeps less than fairShare of the best guess's chance
// to win, or, where that chance is not known exactly, takes extraRisk more risk.
const fairShare, extraRisk = 0.9, 0.05

// A Judgement is what could be known of a move before it was made.
type Judgement struct {
	Verdict Verdict
	// Risk is the chance that the move would hit at least one mine.
	Risk float64
	// Safe lists the covered cells that were certain to be safe, row by row.
	Safe []minesweeper.Point
	// Better is a cell to open instead, with the chance of a mine there: the best
	// guess after a [RecklessGuess], and a safe cell, if any, after a [Mistake].
	Better     *minesweeper.Point
	BetterRisk float64
	// Win and BetterWin are the chances to win the game by a [RecklessGuess] and by
	// Better, where the endgame is solved exactly. Elsewhere both are 0.
	Win, BetterWin float64
	// Missed is what a [Mistake] overlooked, and its Hardest the pattern to practise.
	// It finds the mine that the move hit if ShowedMine is set, and else proves Better
	// safe. It is zero for a chord that had to hit one of several uncertain cells, if
	// none was safe.
	Missed     Reason
	ShowedMine bool
}

// Review judges a move in the position before it. The targets are the cells that
// the player chose to open: the one clicked, or those of a chord, and not the
// ones that a zero went on to open. It fails as [Probabilities] does.
func Review(ctx context.Context, before Board, targets []minesweeper.Point) (Judgement, error) {
	a, err := analyze(ctx, before)
	if err != nil {
		return Judgement{}, err
	}
	var risky []int
	for _, p := range targets {
		if err := checkCell(a.solved.Settings, p); err != nil {
			return Judgement{}, err
		}
		if i := a.solved.index(p); a.counter.risk(a.solved, i) > 0 && !slices.Contains(risky, i) {
			risky = append(risky, i)
		}
	}
	j := Judgement{Safe: a.safeCells()}
	if j.Risk, err = a.jointRisk(ctx, risky); err != nil {
		return Judgement{}, err
	}
	switch {
	case a.shown.untouched():
		j.Verdict = FirstMove
	case j.Risk == 0:
		j.Verdict = SafeMove
	case j.Risk < 1 && a.asRiskyAs(risky[0], j.Risk) && unavoidable(ctx, a.solved, a.counter, risky[0]):
		j.Verdict = Unavoidable
	case j.Risk == 1 || len(j.Safe) > 0:
		j.Verdict = Mistake
		err = a.explainMistake(ctx, &j, risky)
	default:
		a.judgeGuess(ctx, &j, risky[0])
	}
	return j, err
}

// jointRisk returns the chance that any of some cells is mined, none of which is safe.
func (a analysis) jointRisk(ctx context.Context, cells []int) (float64, error) {
	g, c := a.solved, a.counter
	var joint float64
	for n, i := range cells {
		risk := c.risk(g, i)
		if risk == 1 {
			return 1, nil
		}
		if risk == 0 {
			continue
		}
		joint = uncertain(joint + (1-joint)*risk)
		if n < len(cells)-1 {
			g, c = g.clone(), new(counter)
			g.settle(i, safe)
			if err := c.count(ctx, g); err != nil {
				return 0, err
			}
		}
	}
	return joint, nil
}

// asRiskyAs tells a move that stakes all on one cell from a chord that risks more.
func (a analysis) asRiskyAs(cell int, risk float64) bool {
	return compareChances(a.counter.risk(a.solved, cell), risk) == 0
}

func (a analysis) judgeGuess(ctx context.Context, j *Judgement, cell int) {
	g, c := a.solved, a.counter
	pick := bestGuess(ctx, g, c, func(int) bool { return false })
	// Where the chances to win cannot be had in time, the risks decide.
	played, best := outlook{}, outlook{cell: pick, risk: c.risk(g, pick)}
	if both, err := outlooks(ctx, g, c, cell, pick); err == nil {
		played, best = both[0], both[1]
	}
	exact := played.exact && a.asRiskyAs(cell, j.Risk)
	switch {
	case exact && played.win < fairShare*best.win:
		j.Win, j.BetterWin = played.win, best.win
	case exact || j.Risk <= best.risk+extraRisk:
		j.Verdict = GoodGuess
		return
	}
	j.Verdict, j.Better, j.BetterRisk = RecklessGuess, new(g.point(best.cell)), best.risk
}

// explainMistake prefers a pattern that showed the mine to one that showed a safe cell.
func (a analysis) explainMistake(ctx context.Context, j *Judgement, risky []int) error {
	if len(j.Safe) > 0 {
		best, err := a.simplest(ctx, j.Safe, a.solved.point(risky[0]))
		if err != nil {
			return err
		}
		j.Better, j.Missed = &best.cell, best.reason
	}
	k := slices.IndexFunc(risky, func(i int) bool { return a.solved.cells[i].state == mined })
	if k < 0 {
		return nil
	}
	mine := a.solved.points(risky[k : k+1])
	reasons, err := a.trace(ctx, mine)
	if err != nil {
		return err
	}
	if shown := reasons[0]; j.Better == nil || shown.Pattern != SeveralNumbers && shown.Pattern != MineCount {
		j.Missed, j.ShowedMine = shown, true
	}
	return nil
}
