package pages_test

import (
	"testing"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

func TestTheFirstLessonAnswersEveryKindOfMove(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", desk, "")
		p.Type("p", "n", termtest.End, termtest.PageDown, " ")
		p.see("step 2 of 5")
		p.Type(" ")
		p.see("That cell is open already.")
		p.Type(termtest.Home, termtest.PageUp, " ")
		p.see("Taken back.", "Cell 1,1 is a mine. Open a cell only")
		p.Type("j ")
		p.see("That is right too", "step 2 of 5")
	})
}

func TestALetterInAnotherEncodingIsNotLostInSilence(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", phone, "")
		p.Type("a", "n", "\x15", "J\xfcrgen")
		p.see("Jrgen", "UTF-8")
	})
}

func TestTheAccountPageOpensOutsideAnyField(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", desk, "")
		p.Type("a")
		p.see("Change the name")
		p.Type("q")
		p.see("Daily puzzle")
	})
}

func TestAFormExplainsTheFieldThatHasTheFocus(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", phone, "minesweeper")
		p.Type("s")
		p.click("Grade")
		p.see("How hard the logic gets")
		p.Type("j")
		p.see("opens a whole area")
	})
}

func TestInGermanJIsYesAndACellIsNoDecimal(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", desk, "minesweeper expert")
		expect.NoError(t, p.visitor.Account.EditPreferences(t.Context(), func(p *account.Preferences) { p.Language = "de" }))
		p.Type("l", "i")
		p.see("j ja")
		p.Type("j")
		p.read(`Feld (\(\d+\|\d+\)) ist sicher`)
	})
}
