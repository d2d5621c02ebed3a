package explain

import (
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// Hint words the solver's advice on a board. Its further remarks finish the
// proof, and then go back to the mines that it rests on.
func Hint(board solver.Board, hint solver.Advice) game.Advice {
	var advice game.Advice
	switch hint.Basis {
	case solver.FirstClick:
		advice = game.Advice{Text: sentences(isSafe(board, hint.Cell), text.New("The first open never hits a mine.")), Axes: true}
	case solver.Guess:
		advice = game.Advice{Text: guess(hint), Guess: true, Axes: true}
	case solver.Proof:
		advice = Reason(board, hint.Reason, hint.Cell)
		for _, earlier := range hint.Earlier {
			advice.More = append(advice.More, proof{board, earlier}.remarks(earlier.Found[0])...)
		}
	}
	advice.Move = rules.Move{Action: rules.Open, At: hint.Cell}
	if hint.Flagged {
		advice.Move = rules.Move{Action: rules.Unflag, At: hint.Cell}
	}
	return advice
}

// Reason words a reason as the proof of one of its safe cells, or of the mines
// that it finds if cell is one of those. It proposes no move.
func Reason(board solver.Board, reason solver.Reason, cell rules.Point) game.Advice {
	remarks := proof{board, reason}.remarks(cell)
	advice := remarks[0]
	advice.More = remarks[1:]
	advice.Reason = reasonFields{reason.Pattern, names(reason.Numbers), names(reason.Mines), names(reason.Safe), reason.Pattern == solver.MineCount}
	return advice
}

// reasonFields is a reason in JSON. Scripts rely on these names.
type reasonFields struct {
	Pattern solver.Pattern `json:"pattern"`
	Numbers []string       `json:"numbers"`
	Mines   []string       `json:"mines"`
	Safe    []string       `json:"safe"`
	Count   bool           `json:"count"`
}

func names(cells []rules.Point) []string {
	all := make([]string, len(cells))
	for i, p := range cells {
		all[i] = files.FormatCell(p)
	}
	return all
}

func isSafe(board solver.Board, cell rules.Point) text.Message {
	if board.At(cell) == rules.Flagged {
		return text.New("Unflag %s: it is safe.", Cell(cell))
	}
	return text.New("Cell %s is safe.", Cell(cell))
}

func guess(hint solver.Advice) text.Message {
	choice := text.New("No cell is safe. The best guess is %s, at %s risk.", Cell(hint.Cell), Percent(hint.Risk))
	if hint.Flagged {
		choice = text.New("No cell is safe. Unflag %s: it is the best guess, at %s risk.", Cell(hint.Cell), Percent(hint.Risk))
	}
	switch {
	case hint.Unavoidable:
		return sentences(choice, text.New("Waiting will not help: no win avoids this risk."))
	case permille(hint.Risk) > permille(hint.LeastRisk):
		return sentences(choice, text.New("The safest cell has %s, but is less likely to lead to a win.", Percent(hint.LeastRisk)))
	}
	return choice
}

// A proof is a reason on its board.
type proof struct {
	board solver.Board
	solver.Reason
}

// remarks returns the proof of a cell in steps. The first says what it shows.
func (p proof) remarks(cell rules.Point) []game.Advice {
	claim, safe := isSafe(p.board, cell), p.Safe
	if slices.Contains(p.Found, cell) {
		claim, safe = text.Plural(len(p.Found), "Cell %[2]s is a mine.", "Cells %[2]s are mines.", list(p.Found)), nil
	}
	marked := game.Advice{Evidence: marks(p.Numbers), Mines: marks(p.Mines, p.Found), Safe: marks(safe), Axes: true}
	var steps []text.Message
	switch {
	case p.Pattern == solver.MineCount || p.Pattern == solver.SeveralNumbers:
		steps = p.longProof(cell)
	case p.Reduced():
		steps = append(p.reduction(), p.pattern())
	default:
		steps = []text.Message{p.pattern()}
	}
	steps[0] = sentences(claim, steps[0])
	var remarks []game.Advice
	for _, step := range steps {
		marked.Text = step
		remarks = append(remarks, marked)
	}
	if p.refutes(cell) {
		remarks = append(remarks, p.refutation()...)
	}
	return remarks
}
