package pages_test

import (
	"time"

	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// routes lead through every kind of screen. A new page gets a stop on one.
var routes = []struct {
	name   string
	follow func(*tour)
}{
	{"menu", tourMenu},
	{"guest", tourGuest},
	{"minesweeper", tourMinesweeper},
	{"mastermind", tourMastermind},
	{"import", tourImport},
	{"coop", tourCoop},
	{"contests", tourContests},
	{"records", tourRecords},
	{"lessons", tourLessons},
	{"puzzles", tourPuzzles},
	{"tournament", tourTournament},
	{"matches", tourMatches},
	{"self-paced", tourSelfPaced},
	{"group", tourGroup},
}

const (
	escape   = termtest.Escape
	roomCode = `[a-z]+-[a-z]+-\d+`
)

// turn steps a choice through its values, with a stop at each.
func (p *tourist) turn(label string, values int) *tourist {
	p.t.Helper()
	for range values {
		p.focus(label).press(right).stop(label)
	}
	return p
}

func tourMenu(r *tour) {
	p := r.arrive("ada", "").stop("Daily puzzle")
	p.press("?").stop("Getting around").press("q")
	p.choose("Set up a game").turn("Level", 3).turn("Grade", 5).press("q")
	p.choose("Daily puzzle").stop("Not now").press("s").stop("help").press("x").stop("Play on").press(escape, "q").stop("begun")
	p.press("o").turn("Theme", 4).turn("Cell size", 6).press("q")
	p.press("s").turn("Level", 4).turn("Period", 4).press("q")
	p.press("t").stop("Statistics").press("q")
	p.press("b").stop("Host a room").press("z").stop("Played by").press("q", "q")
	p.press("x").stop("Account").press("y").stop("There is no news.").press("q", "q")
	p.press("e").stop("Room code").press("x", enter).stop("Room code").press(escape)
	p.press("a").choose("Add another key").stop("Link code")
	p.choose("SHA256:ada").stop("Keep it").choose("Remove it").stop("Link code")
	p.choose("Get a pass").stop("Your pass").press(enter).choose("Your pass").stop("Replace it").press("q")
	p.choose("Delete the account").stop("Delete for good")
}

func tourGuest(r *tour) {
	p := r.arrive(guest, "").stop("practice")
	p.choose("Daily puzzle").stop("Not now").press("q")
	p.press("e").stop("Rejoin code").press(escape)
	p.press("o").stop("Language").press("q")
	p.press("a").stop("Sign in with a pass")
	p.press("n").stop("Change it").press(escape)
	p.press("s").press("x", enter).stop("Sign in").press(escape)
	p.press("p").stop("Make my pass")

	r.arrive(guest, smallGame).winSmallGame().stop("Congratulations, you won!")
}

func (p *tourist) winSmallGame() *tourist {
	for _, code := range []string{"111", "112", "121", "122", "211", "212", "221", "222"} {
		p.press(code + enter)
	}
	return p
}

func tourMinesweeper(r *tour) {
	p := r.arrive("ada", "minesweeper --grade hard").stop("open")
	p.press("?").stop("On the board").press(escape)
	p.press(" ", "i")
	for range 3 {
		p.stop("help").press("i").stop("help").press(enter, "i")
	}
	p.press(escape, "o").stop("help").press("o", "m").stop("help")

	p = r.arrive("bob", "minesweeper expert").press(" ", "i").stop("yes").press(escape)
	for range 8 {
		p.press(termtest.ShiftRight, " ")
	}
	p.stop("You lost.").press("v").stop("Review").press("q")
	p.press("r").press("g").stop("help").press("?").stop("next mark").press(escape, "q")
	p.press("p").stop("Watchers").press("q", "q")
	p.press("t").stop("Statistics")
}

func tourMastermind(r *tour) {
	p := r.arrive("ada", "mastermind").stop("peg")
	p.press("?").stop("On the board").press(escape)
	p.press("12", enter).stop("help").press("34", enter, "1234", enter).stop("help")
	p.press("i", "y").stop("help").press(enter, "c", "1234").stop("help").press("c")
	p.press("s").stop("Roles reversed").press("q")

	p = r.arrive("bob", "mastermind")
	for range 7 {
		p.press("5566"+enter, enter)
	}
	p.stop("You lost.").press("v").stop("Review").press("q", "q")
	p.press("t").stop("Statistics")

	p = r.arrive("bob", "mastermind --reverse").stop("black")
	p.press("bbbbb").stop("black").press("1234").stop("black").press("?").stop("On the board")
}

// host opens a room of the nth game and mode, and returns its code.
func (p *tourist) host(game, mode int) string {
	p.t.Helper()
	p.press("r").turn("Game", game).turn("Mode", mode).stop("Mode").press("p")
	defer p.press("q")
	return p.press("p").stop("Room code").read(roomCode)
}

func (r *tour) join(name, code string) *tourist {
	p := r.arrive(name, "").press("e", code, enter)
	if name == guest {
		p.stop("Who are you?").press(enter)
	}
	return p
}

func tourCoop(r *tour) {
	ada, bob := r.arrive("ada", ""), r.arrive("bob", "")
	ada.host(0, 0)
	ada.stop("Invite:").press("p", "i").stop("Here now").press(enter).stop("invited").press("q", "q")
	bob.stop("Invitation").press("i").stop("No, thank you").press("p")
	ada.press(" ", "t", "123").stop("send").press(enter, "p").stop("Seats locked").press("q")
	watcher := r.arrive(guest, "").press("w").stop("Open rooms:").choose("» Minesweeper").stop("Join").press("q")
	watcher.choose("ada").stop("Watch").press("w").stop("help")
	for range 12 {
		bob.press(termtest.ShiftRight, " ")
	}
	ada.stop("help").press("v").stop("Result").press("q")
	ada.press("s").stop("Play this next")
}

func tourContests(r *tour) {
	ada := r.arrive("ada", "")
	code := ada.host(0, 1)
	visitor := r.join(guest, code).stop("I am ready").press("r")
	ada.stop("Start now").press("r").stop("help").wait(5 * time.Second).stop("help")
	visitor.stop("help").press("x", "x").stop("help")
	ada.press("x", "x").stop("Nobody solved it.").press("v").stop("Result")

	ada = r.arrive("ada", "")
	code = ada.host(1, 2)
	bob := r.join("bob", code).stop("Choose the code for your opponent.")
	ada.press("1234" + enter).stop("It starts when both have set a code.")
	bob.press("1111" + enter).wait(5 * time.Second).press("1234" + enter).stop("help")
	ada.press("2222" + enter).stop("help").press("v").stop("Result")
}

func (p *tourist) view() engine.View { return expect.Must(p.seat.Sight()).View }

// clear wins a field of Minesweeper by its hints.
func (p *tourist) clear() *tourist {
	for !p.view().Status().Ended() {
		p.press("i", enter)
	}
	return p
}

func tourRecords(r *tour) {
	p := r.arrive("ada", "mastermind")
	for range 3 {
		p.breakCode().stop("help").press("v").stop("Challenge a friend.").press("q", "n")
	}
	p.press("q", "t").stop("Podiums").choose("Standard").stop("a new best").press("q", "q")
	p.press("s").turn("Ranked by", 3).press("q", "s").choose(" 1  ada").stop("Replay the game").press("q").turn("Played by", 2).press("q")

	p = r.arrive("bob", "minesweeper --no-guess").press(" ", "i", "y").clear().stop("help")
	p.press("v").stop("Result").press("q", "r").stop("help").press("?").stop("try it").press(escape, "q")
	p.press("a").stop("help").press("q", "t").stop("Statistics")
	p.press("q", "s").turn("Ranked by", 7)
}

// breakCode wins standard Mastermind without help, so that the game is ranked.
func (p *tourist) breakCode() *tourist {
	for !p.view().Status().Ended() {
		view := p.view().(mastermind.View)
		p.press(string(expect.Must(solver.At(view.Settings(), view.Rows()).Best(p.t.Context())).Guess) + enter)
	}
	return p
}

func tourLessons(r *tour) {
	p := r.arrive("ada", "").press("n").stop("New here?").press("q", "p")
	for range 2 {
		p.stop("Puzzles").press("n").stop("help")
		for moves := 0; !p.Has(p.start("puzzles")); moves++ {
			if p.press("i").stop("help").press(enter).stop("help").Has(p.start("Taken back.")) {
				p.press(escape, "i", "f").stop("help")
			}
			if moves > 300 {
				r.t.Fatalf("the hints do not lead through the lessons:\n%s", p.Text())
			}
		}
		p.press("q").stop("done").turn("Game", 1)
	}
}

func tourPuzzles(r *tour) {
	p := r.arrive("ada", "").press("p")
	for range 2 {
		p.press("p").stop("help").press("?").stop("skip").press(escape, "i", enter).stop("next").press("q")
		p.press("r").stop("Start").press("s").stop("Rush").wait(5 * time.Minute).stop("again").press("v").stop("Start").press("q")
		p.turn("Game", 1)
	}
	p.press("q", "t").stop("Statistics")
}

func tourTournament(r *tour) {
	ada := r.arrive("ada", "").press("u").stop("New tournament").press("n").stop("Open the tournament")
	code := ada.choose("Open the tournament").stop("start").press("?").stop("Projector:").read(roomCode)
	bob := r.arrive("bob", "").press("u").stop("not started").press(enter).stop("help")
	visitor := r.join(guest, code).stop("help")
	ada.press("q").stop("start").press("s").stop("help").wait(10 * time.Second).stop("help")
	bob.stop("flag").press(termtest.ShiftRight, " ").stop("help").press("p").stop("board")
	ada.press("z").wait(4 * time.Minute).stop("help").press("s").wait(4 * time.Minute)
	visitor.stop("help")
	ada.press("v").stop("Standings").press(enter).stop("back").press("r").stop("Change it").press(escape)
	ada.press("x").stop("Cancel").press("y").stop("let back in").press("q", "l").stop("help")
	visitor.press("p", "q")
	r.arrive(guest, "").press("e", code, enter).stop("Have you been here before?")
	ada.press("e").stop("End the tournament").press("y").stop("over")
	visitor = r.arrive(guest, "").press("e", code, termtest.Down, termtest.Down, enter).press("s").stop("help")
	visitor.press("o").stop("Sign in")
}
