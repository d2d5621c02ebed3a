package pages_test

import (
	"image"
	"strings"
	"testing"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

const classList = "Klasse 7b\t\r\nName\tVorname\r\nMeyer\tElla\r\nRoth\tBen\r\n"

// openClass makes an open group on screen, and returns its organiser and its code.
func openClass(t *testing.T, a *arcade, size image.Point) (*player, string) {
	t.Helper()
	teacher := a.connect(t, "ada", size, "")
	teacher.Type("g")
	teacher.click("New group")
	teacher.see("Title")
	teacher.Type("7b", enter)
	teacher.click("Add names")
	teacher.see("Type a name")
	teacher.Type(termtest.Paste(classList), termtest.Paste(classList))
	teacher.see("+ Ella Meyer", "+ Ben Roth", "Add 2 members")
	expect.Equal(t, len(expect.Must(teacher.visitor.Groups.Report(t.Context(), teacher.groupCode(), 0)).Rows), 0)
	teacher.Type(termtest.Up, "Ben Roth", enter)
	teacher.see("+ Ben Roth 2")
	teacher.click("Add 3 members", "Open the group")
	teacher.see("Close the group")
	return teacher, teacher.groupCode()
}

func (p *player) groupCode() string {
	return string(expect.Must(p.visitor.Groups.List(p.t.Context()))[0].Code)
}

// comeTo opens a guest's session on the names of a group.
func comeTo(t *testing.T, a *arcade, code string, size image.Point) *player {
	t.Helper()
	p := a.connect(t, guest, size, "")
	p.Type("e")
	p.see("Room code")
	p.Type(code, enter)
	p.see("Click your name.")
	return p
}

func TestAFirstLessonOnScreen(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		inBackground(t, func() { a.Run(t.Context()) })
		teacher, code := openClass(t, a, desk)
		teacher.click("Assign lessons", "What a number means", "Save")
		teacher.see("0/1")

		ella := comeTo(t, a, code, phone)
		ella.click("Ella Meyer")
		ella.see("Hello, Ella Meyer!")
		ella.Type(enter)
		teacher.see("1 of 3 here", "lesson: What a number means")
		teacher.click("Ella Meyer", "Watch their board")
		teacher.see("Mines hide under some cells.")
		ella.see("step 1")
		ella.Type(strings.Repeat(down, 3), strings.Repeat(right, 4), " ")
		teacher.see("A number counts the mines")
		ella.Type("q")
		teacher.see("Ella Meyer is at no board.")
		teacher.Type("q")
		teacher.see("Free the name")
		teacher.Type("q")

		teacher.click("New tournament", "Open the tournament")
		ella.see("t Tournament")
		ella.Type("t")
		ella.see("You are in as Ella Meyer.")
		ella.Type("q")
		ella.see("Hello, Ella Meyer!")
		teacher.Type("q")
		teacher.click("More", "Delete the group")
		teacher.see("tournaments and the 3")
		teacher.Type("y")
		teacher.see("The group 7b has been deleted.")
		<-ella.done
		expect.Error(t, ella.err, "your account has been deleted")
	})
}

func TestANameInUseWaitsUntilItIsFreed(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		teacher, code := openClass(t, a, desk)
		impostor, ella := comeTo(t, a, code, desk), comeTo(t, a, code, desk)
		impostor.click("Ella Meyer")
		ella.see("here")
		ella.click("Ella Meyer")
		ella.see("Somebody is here under that name")

		teacher.click("Ella Meyer", "Free the name")
		<-impostor.done
		expect.Error(t, impostor.err, "your name has been freed")
		ella.Type(enter)
		ella.see("Hello, Ella Meyer!")
		ella.click("I am someone else", "Ben Roth 2")
		ella.see("Hello, Ben Roth 2!")
		comeTo(t, a, code, desk).click("Ella Meyer")
		teacher.Type("q")
		teacher.see("2 of 3 here")
	})
}

func tourGroup(r *tour) {
	r.arrive(guest, "").press("g").stop("Making a group takes an account: connect with a key, or get a pass.")
	ada := r.arrive("ada", "").press("g").stop("New group").press("n").stop("Title").press("7", enter).stop("Add names")
	ada.press("a", termtest.Paste("#\nElla\nBen\n")).stop("Take the last step back").press(enter).stop("Open the group")
	ada.press("a", "Ella", enter).stop("Take the last step back").press(escape)
	ada.press("s", "a").focus("Puzzles").press("3").stop("All lessons, or none").press("s")
	ada.press("s").stop("Count anew").turn("Game", 2).press("q")
	ada.press("p").stop("The group is closed, so nobody else gets in.").press("o").stop("Type this line, and click your name.")
	code := ada.read(roomCode)
	ada.press("q")

	ben := r.arrive(guest, "").press("e", code, enter).stop("Click your name.").press(enter).stop("Season table")
	ben.press("s").stop("Season").press("q", "b").stop("Period").press("q", "m", "a").stop("Account").press("q", "u").stop("Tournaments").press("q", "g", enter)
	bob := r.arrive("bob", "").press("e", code, enter).stop("Click your name.")
	bob.press(termtest.Tab, termtest.Tab, enter).stop("Leave the group").choose("Leave the group").stop("You keep your account and your games.")
	bob.press("q", "m").stop("Daily puzzle")

	ada.stop("Close the group").press(termtest.Tab, termtest.Tab, termtest.Tab, enter).stop("Watch their board").press("w").stop("help").press("q")
	ben.press("q")
	ada.press("w").stop("help").press("q")
	ada.press("r").stop("Name").press(escape, "c").stop("Cancel").press("y").stop("To play, type this line. Keep it to yourself.")
	ada.press("q", "x").stop("Cancel").press("q", "q")
	ada.choose("New tournament").turn("When", 4).press("q")
	ada.press("m").stop("Organisers").press("n").stop("Cancel").press("q", "b").stop("Among").press("q", "x").stop("Cancel")
}

func TestInGermanJConfirmsAStepInAGroup(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		teacher, _ := openClass(t, newArcade(t), desk)
		expect.NoError(t, teacher.visitor.Account.EditPreferences(t.Context(), func(p *account.Preferences) { p.Language = "de" }))
		teacher.Type("m", "x")
		teacher.see("Abbrechen")
		teacher.Type("j")
		teacher.see("Die Gruppe 7b")
	})
}
