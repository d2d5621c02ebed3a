package pages_test

import (
	"image"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestABoardIsTriedAgainFromItsResultAndItsReplay(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		for _, size := range []image.Point{phone, desk} {
			p := newArcade(t).connect(t, "ada", size, smallGame)
			p.winSmallGame()
			p.click("v result")
			p.scrollTo("Game id")
			id := p.read(`Game id +(\w+)`)
			p.scrollTo("Review") // it comes last, and moves the rest
			p.see("Challenge a friend")
			p.Type(ctrlY)
			p.see("Copied")
			expect.Contains(t, p.copied(1), "challenge "+id)
			p.click("Try this board again")
			p.see("ada ", " won in ")
			p.winSmallGame()
			p.see("the same as last time", "n again")

			p.Type("r", "c")
			p.see("Challenge a friend")
			p.Type("qa")
			p.see(" won in ")
		}
	})
}

func TestScoresOpenOnTheLevelThatIsPlayed(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada := a.connect(t, "ada", desk, "minesweeper expert")
		ada.Type("qs")
		ada.see("Ranked by", "Expert")

		bob := a.connect(t, "bob", desk, "mastermind hard")
		bob.Type("12345", enter)
		bob.Type("n", "qs")
		bob.see("Hard", "Your place: 1")

		visitor := a.connect(t, guest, desk, "")
		visitor.Type("s", right)
		visitor.see("Hard")
		visitor.click("1  bob")
		visitor.see("Statistics of bob", "0 of 1")
	})
}
