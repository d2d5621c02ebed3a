package explain

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// Judgement words the verdict on a move at a cell that was not safe, in the
// position before it. It marks what was safe, and the numbers that were missed.
func Judgement(before solver.Board, cell rules.Point, j solver.Judgement) game.Advice {
	advice := game.Advice{Text: verdict(before, cell, j), Evidence: marks(j.Missed.Numbers), Safe: marks(j.Safe), Axes: true}
	if j.Better != nil {
		advice.Move = rules.Move{Action: rules.Open, At: *j.Better}
	}
	return advice
}

func verdict(before solver.Board, cell rules.Point, j solver.Judgement) text.Message {
	move := Cell(cell)
	if before.At(cell).IsOpen() {
		move = text.New("the chord")
	}
	switch {
	case j.Verdict == solver.FirstMove:
		return text.New("A forced guess: nothing was open yet, and the first cell was a mine.")
	case j.Verdict == solver.Unavoidable && permille(j.Risk) == permille(0.5):
		return text.New("An unavoidable 50/50: no number would ever have made %s safer.", move)
	case j.Verdict == solver.Unavoidable:
		return text.New("An unavoidable guess: %s had %s risk, and waiting would not have helped.", move, Percent(j.Risk))
	case j.Verdict == solver.GoodGuess:
		return text.New("A good guess: no cell was safe, and %s had %s risk.", move, Percent(j.Risk))
	case j.Verdict == solver.RecklessGuess && j.BetterWin > 0:
		return text.New("A reckless guess: %s gave a %s chance to win, where %s gave %s.", move, Percent(j.Win), Cell(*j.Better), Percent(j.BetterWin))
	case j.Verdict == solver.RecklessGuess:
		return text.New("A reckless guess: %s had %s risk, where %s had %s.", move, Percent(j.Risk), Cell(*j.Better), Percent(j.BetterRisk))
	}
	mistake := text.New("A mistake: %s had %s risk.", move, Percent(j.Risk))
	if j.Risk == 1 {
		mistake = text.New("A mistake: %s was sure to hit a mine.", move)
	}
	return sentences(mistake, missed(before, j))
}

// missed names the pattern that was there, and what it showed.
func missed(before solver.Board, j solver.Judgement) text.Message {
	r := j.Missed
	if r.Pattern == "" {
		return text.Message{}
	}
	var shown text.Message
	if j.ShowedMine {
		shown = text.Plural(len(r.Found), "the mine at %[2]s", "the mines at %[2]s", list(r.Found))
	} else {
		shown = text.New("that %s was safe", Cell(*j.Better))
	}
	p := proof{before, r}
	switch {
	case r.Pattern == solver.MineCount:
		return text.New("The mine count showed %s.", shown)
	case r.Pattern == solver.SeveralNumbers || r.Pattern == solver.TwoNumbers:
		return text.New("Together, %s showed %s.", p.numbers(), shown)
	case len(r.Numbers) == 1 && r.Hardest != r.Pattern:
		return text.New("After the pattern \"%s\", the %d at %s showed %s.", Name(r.Hardest), p.shows(0), p.place(0), shown)
	case len(r.Numbers) == 1:
		return text.New("The %d at %s alone showed %s.", p.shows(0), p.place(0), shown)
	case r.Reduced():
		return text.New("A reduced %s pattern at %s showed %s.", Name(r.Pattern), p.place(0), shown)
	}
	return text.New("The %s pattern at %s showed %s.", Name(r.Pattern), p.place(0), shown)
}
