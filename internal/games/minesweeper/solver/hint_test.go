package solver

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestHintReasons(t *testing.T) {
	for _, c := range []struct {
		name  string
		board position
		want  Advice
	}{
		{"untouched", parse(3, "... ..."), Advice{Cell: at(0, 0), Reason: FirstClick}},
		{"untouched, with a flag", parse(3, "F. .."), Advice{Cell: at(1, 0), Reason: FirstClick}},
		{"one number", parse(2, "1.1..."), Advice{Cell: at(3, 0), Reason: OneNumber, Numbers: []point{at(2, 0), at(0, 0)}, Mines: []point{at(1, 0)}}},
		{"wrong flag", parse(1, "0F.."), Advice{Cell: at(1, 0), Reason: OneNumber, Numbers: []point{at(0, 0)}, Flagged: true}},
		{"two numbers", parse(3, "11... ....."), Advice{Cell: at(2, 0), Reason: TwoNumbers, Numbers: []point{at(1, 0), at(0, 0)}}},
		{"mine count", parse(1, ".1.."), Advice{Cell: at(3, 0), Reason: MineCount, Numbers: []point{at(1, 0)}}},
		{"guess", parse(2, ".1.FFF."), Advice{Cell: at(6, 0), Reason: BestGuess, Risk: 0.25}},
	} {
		if got := must(Hint(t.Context(), c.board)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
	if _, err := Hint(t.Context(), parse(1, "01.")); !errors.Is(err, ErrCleared) {
		t.Errorf("a cleared board gave %v", err)
	}
}

func TestHintsMatchBruteForce(t *testing.T) {
	rng, seen := seeded(4), map[Reason]bool{}
	for range 1500 {
		b := scattered(rng, smallSize(rng), 0.4)
		hint, err := Hint(t.Context(), b)
		if errors.Is(err, ErrCleared) || hint.Reason == FirstClick {
			continue
		}
		seen[hint.Reason] = true
		if fault := faultInChoice(b, hint) + faultInProof(b, hint); err != nil || fault != "" {
			t.Fatalf("hint %+v, %v: %s in\n%v", hint, err, fault, b)
		}
	}
	if len(seen) != 5 {
		t.Errorf("only these reasons came up: %v", seen)
	}
}

func faultInChoice(b position, hint Advice) string {
	s, layouts := b.Settings(), bruteForce(b, openCells(b), true)
	risk := share(layouts, setOf(s, hint.Cell))
	if b.At(hint.Cell).IsOpen() || !sameChance(hint.Risk, risk) || hint.Flagged != (b.At(hint.Cell) == minesweeper.Flagged) {
		return "it misstates its cell"
	}
	for p := range s.Points() {
		other := share(layouts, setOf(s, p))
		if !b.At(p).IsOpen() && other < risk || hint.Flagged && b.At(p) == minesweeper.Covered && other == risk {
			return "cell " + p.String() + " is better"
		}
	}
	return ""
}

func faultInProof(b position, hint Advice) string {
	if hint.Reason == BestGuess {
		return ""
	}
	s := b.Settings()
	layouts := bruteForce(b, hint.Numbers, hint.Reason == MineCount)
	if share(layouts, setOf(s, hint.Cell)) > 0 {
		return "the numbers do not prove the cell"
	}
	if slices.ContainsFunc(hint.Mines, func(p point) bool { return share(layouts, setOf(s, p)) < 1 }) {
		return "the numbers do not prove the mines"
	}
	if hint.Reason == SeveralNumbers || hint.Reason == MineCount {
		for i := range hint.Numbers {
			fewer := slices.Delete(slices.Clone(hint.Numbers), i, i+1)
			if share(bruteForce(b, fewer, hint.Reason == MineCount), setOf(s, hint.Cell)) == 0 {
				return "a number is needless"
			}
		}
	}
	return ""
}

func TestHintsClearANoGuessBoard(t *testing.T) {
	start := at(3, 3)
	m := newMatch(must(Deal(t.Context(), seeded(5), minesweeper.Expert(), start)))
	for m.open(start); !m.view().Status().Ended(); {
		hint := must(Hint(t.Context(), m.view()))
		if hint.Reason == BestGuess {
			t.Fatalf("the hint guesses in %v", m.view().Rows())
		}
		m.open(hint.Cell)
	}
	if m.view().Status() != engine.Won {
		t.Error("the hints lost")
	}
}

func TestHintFindsAPlainCellWhereCountingIsTooHard(t *testing.T) {
	b := lattice(61)
	b.rows[0] = "0" + b.rows[0][1:]
	if hint, err := Hint(t.Context(), b); err != nil || hint.Reason != OneNumber {
		t.Errorf("got %+v, %v", hint, err)
	}
}
