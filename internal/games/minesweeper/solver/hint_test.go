package solver

import (
	"errors"
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestHintWithoutAProof(t *testing.T) {
	for rows, want := range map[string]point{"... ...": at(0, 0), "F.. ...": at(1, 0)} {
		if got := expect.Must(Hint(t.Context(), parse(3, rows), at(2, 1))); got.Basis != FirstClick || got.Cell != want {
			t.Errorf("%s: got %+v", rows, got)
		}
	}
	if got := expect.Must(Hint(t.Context(), parse(1, "F. 11"), at(0, 0))); got.Basis != Guess || got.Cell != at(1, 0) || got.Risk != 0.5 || !got.Unavoidable {
		t.Errorf("a 50/50 gave %+v", got)
	}
	if _, err := Hint(t.Context(), parse(1, "01."), at(0, 0)); !errors.Is(err, ErrCleared) {
		t.Errorf("a cleared board gave %v", err)
	}
}

func TestHintPrefersWhatIsNear(t *testing.T) {
	b := parse(3, "1.1.....1.1")
	for near, want := range map[point]point{at(0, 0): at(3, 0), at(10, 0): at(7, 0)} {
		if got := expect.Must(Hint(t.Context(), b, near)).Cell; got != want {
			t.Errorf("near %v the hint is %v, want %v", near, got, want)
		}
	}
}

func TestHintsMatchBruteForce(t *testing.T) {
	skipIfShort(t)
	rng := seeded(4)
	for range 1000 {
		b := scattered(rng, smallSize(rng), 0.4)
		hint, err := Hint(t.Context(), b, at(0, 0))
		if errors.Is(err, ErrCleared) || hint.Basis == FirstClick {
			continue
		}
		if fault := faultInChoice(b, hint) + faultInHint(b, hint); err != nil || fault != "" {
			t.Fatalf("hint %+v, %v: %s in\n%v", hint, err, fault, b)
		}
	}
}

func faultInChoice(b position, hint Advice) string {
	s, layouts := b.Settings(), bruteForce(b, openCells(b), true)
	risk := share(layouts, setOf(s, hint.Cell))
	if b.At(hint.Cell).IsOpen() || !sameChance(hint.Risk, risk) || hint.Flagged != (b.At(hint.Cell) == minesweeper.Flagged) {
		return "it misstates its cell"
	}
	for p := range s.Points() {
		if !b.At(p).IsOpen() && share(layouts, setOf(s, p)) == 0 && (hint.Basis != Proof || hint.Flagged && b.At(p) == minesweeper.Covered) {
			return "cell " + p.String() + " is better"
		}
	}
	return ""
}

func faultInHint(b Board, hint Advice) string {
	if hint.Basis != Proof {
		return ""
	}
	if !slices.Contains(hint.Reason.Safe, hint.Cell) {
		return "the reason is for other cells"
	}
	var taken, found []point
	for n, reason := range append([]Reason{hint.Reason}, hint.Earlier...) {
		if fault := faultInReason(b, reason); fault != "" {
			return fault
		}
		if n > 0 {
			if !slices.ContainsFunc(reason.Found, func(p point) bool { return slices.Contains(taken, p) && !slices.Contains(found, p) }) {
				return "an earlier step is needless"
			}
			found = append(found, reason.Found...)
		}
		taken = append(taken, reason.Mines...)
	}
	if len(hint.Earlier) < maxEarlier && slices.ContainsFunc(taken, func(p point) bool { return !slices.Contains(found, p) }) {
		return "a mine is not explained"
	}
	return ""
}

func TestHintsClearANoGuessBoard(t *testing.T) {
	start := at(3, 3)
	m := newMatch(expect.Must(Deal(t.Context(), seeded(5), minesweeper.Expert(), start, Evil)))
	for m.open(start); !m.view().Status().Ended(); {
		hint := expect.Must(Hint(t.Context(), m.view(), start))
		if hint.Basis != Proof {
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
	if hint, err := Hint(t.Context(), b, at(0, 0)); err != nil || hint.Reason.Pattern != OneNumber {
		t.Errorf("got %+v, %v", hint, err)
	}
}
