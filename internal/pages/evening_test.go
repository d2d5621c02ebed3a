package pages_test

import (
	"testing"

	"example.com/arcade/internal/test/termtest"
)

func TestAnEveningOnScreen(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, bob, cat := a.connect(t, "ada", desk, ""), a.connect(t, "bob", phone, ""), a.connect(t, "cat", desk, "")
		code := ada.host(down, right, down, down, down, down, down, "16", down, down, down, down, down, down, right, right, right)
		ada.see("The time limit is 10 min. A mine costs 10 s")
		bob.Type("e", code, enter)
		cat.Type("e", code, down, down, enter)
		cat.see(" bob ") // whose row moves the button
		cat.click("Take a free seat")
		ada.see(" cat ", " bob ")
		ada.click("p room", "Show boards")
		ada.read(`Show boards +◄ +(On)`)
		bob.Type("t", "hello", enter, "r")
		ada.Type("q")
		ada.read(`bob +(ready)`)
		ada.click("Start now")
		cat.see("This is ada's board")
		bob.see("9:5", " left")

		ada.Type("hhhhhhhkkkkkkk")
		for row := range 8 { // some of these are mines
			for range 8 {
				ada.Type(" ", []string{"l", "h"}[row%2])
			}
			ada.Type("j")
		}
		ada.see("Solved!")
		bob.Type("xx")
		ada.see("You won the race!", "Score: ada 1, bob 0")
		ada.Type("v")
		ada.see("Penalty")

		ada.Type("q", "s", right, down, termtest.Left, "p")
		cat.see("Next up: Mastermind", "bob: hello", "1 win")
		cat.Type("1111", enter)
		ada.read(`cat .*(1 move)`)
	})
}
