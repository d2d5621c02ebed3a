package pages_test

import (
	"image"
	"testing"
)

func TestAHintIsMarkedAndGoesBackAStep(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		for _, size := range []image.Point{phone, desk} {
			p := newArcade(t).connect(t, guest, size, "minesweeper expert --grade easy")
			p.Type(" i")
			p.see("is safe.", "already", "(i:more)", "✓<")
			p.Type("i")
			p.read(`(is a mine|are\s+mines)`)
		}
	})
}

func TestAGuessDoesNotLookProven(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper --board 5x5x3-aiacqaa --start 1,1")
		p.Type("i")
		p.see("No cell is safe.", "only a guess")
		if p.Has("proven safe") {
			t.Errorf("a guess is shown as proven:\n%s", p.Text())
		}
	})
}

func TestAReviewHasALegend(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper --board 5x5x3-aiacqaa --start 1,1")
		p.Type("hhhhkkkk", "j", " ", "l", " ")
		p.see("1-1 pattern", "reckless guess", "proven safe")
	})
}

func TestTheSetUpFormOffersGradesAndAnOpening(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, phone, "minesweeper")
		p.Type("s")
		p.see("Grade", "Opening")
		p.click("none")
		p.see("easy")
		p.Type("p")
		p.see("Beginner, graded easy")
	})
}

func TestALongRemarkLeavesNoWordAlone(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, phone, "minesweeper --board 5x5x3-aiacqaa --start 1,1")
		p.Type("i")
		p.see("No cell is safe. The best", "guess is 5,2, at")
	})
}
