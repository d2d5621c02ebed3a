package pages_test

import (
	"database/sql"
	"errors"
	"image"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/screen"
)

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		for name, test := range map[string]struct {
			leave func(*player)
			want  error
		}{
			"q twice":          {func(p *player) { p.Type("qq") }, nil},
			"Ctrl-C in a form": {func(p *player) { p.Type("qe", "abc", termtest.CtrlC) }, nil},
			"end of input":     {func(p *player) { p.HangUp() }, nil},
			"shutdown":         {func(p *player) { p.cancel(client.ErrShutdown) }, client.ErrShutdown},
		} {
			p := a.connect(t, guest, desk, "minesweeper")
			test.leave(p)
			if <-p.done; !errors.Is(p.err, test.want) || !p.Restored() {
				t.Errorf("%s: got %v and %+v, want %v and a restored terminal", name, p.err, p.Modes(), test.want)
			}
		}
	})
}

type faultyGame struct{ game.Game }

func (g faultyGame) NewBoard() screen.Board { return faultyBoard{g.Game.NewBoard()} }

type faultyBoard struct{ screen.Board }

func (faultyBoard) Handle(screen.Event) screen.Action { panic("a bug") }

func TestAPanicRestoresTheTerminal(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcadeOf(t, faultyGame{gametest.Named("minesweeper")})
		p := a.connect(t, guest, desk, "minesweeper")
		p.Type(" ")
		if <-p.done; p.panic != "a bug" || !p.Restored() {
			t.Errorf("got the panic %v and %+v", p.panic, p.Modes())
		}
		p.panic = nil
	})
}

func TestExpertIsWholeAndCentred(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper expert")
		p.see("099", calmFace, "000", "Minesweeper, Expert")
		first := p.WaitText("[]")
		p.Type(termtest.End, termtest.PageDown)
		p.Wait("the cursor in the last cell", func() bool { return p.Cell(68, 19).Text == "[" })
		if first != image.Pt(10, 4) {
			t.Errorf("the first cell is at %v", first)
		}
	})
}

func TestTheTimerTicksByItself(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper expert")
		p.Type(" ")
		p.read(`(0[0-2][1-9])`)
	})
}

func TestAFormByMouseAloneOnAPhone(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", phone, "")
		p.see("Minesweeper", "Mastermind")
		p.click("Set up a game")
		more := image.Pt(36, p.WaitText("Mines  ").Y)
		p.Type(termtest.Click(termtest.LeftButton, more))
		p.see("Custom", "11")
		p.Type(strings.Repeat(termtest.Press(termtest.WheelUp, more), 3))
		p.click("Play")
		p.see("014")
		p.click("q back")
		p.see("8x8")
	})
}

func TestAFormRefusesAnImpossibleBoardAndKeepsAGoodOne(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper")
		p.Type("s", down, "2", down, "1", down, "25", enter)
		p.see("Mines must be from 1 to 1 on a 2x1 board, not 25.")
		p.Type(termtest.Backspace, termtest.Backspace, "1", enter, " ")
		p.see("you won!", wonFace, "3BV 1", "Efficiency 100%")
		p.Type("n")
		p.see(calmFace, "001")
	})
}

func TestALossIsExplainedAndReplayed(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "minesweeper 30x16x440")
		p.Type(strings.Repeat(" l", 29))
		p.see("You lost. A", lostFace, "✹!")
		p.Type("v")
		p.see("custom")
		id := p.read(`Game id +(\w+)`)
		p.scrollTo("Review")
		p.Type("qqe", down, down, down, termtest.Paste(id), enter, termtest.Home)
		p.see("Replay: Minesweeper", calmFace, " 0/", "space play")
		p.Wait("the marks", func() bool { return strings.Contains(p.Lines()[22], "!") })
		p.Type("g")
		p.read(`(An? (forced|good|reckless|unavoidable) |A mistake)`)
		p.Type(termtest.Click(termtest.LeftButton, image.Pt(2, 22)))
		p.see(" 0/")
		p.Type("+++ ")
		p.see("8x", lostFace, "space play")
	})
}

func TestHintsAndOddsMakeAGameUnranked(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "minesweeper expert")
		if p.Has("unranked") {
			t.Error("a fresh game is unranked")
		}
		p.click("o odds", "y yes")
		p.see("Every cell is safe", "21", "unranked")
		p.Type("o")
		p.WaitGone("21")
		p.Type(" i")
		p.read(`(is safe[:.])`)
	})
}

func TestTheCoachFollowsTheDraft(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "mastermind --holes 6 --colors 9")
		p.Type("c")
		p.see("531441 codes")
		p.Type("123456", enter, "123456")
		p.see("contradicts row 1", "1!")
	})
}

func TestMastermindIsWonAndReviewed(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, phone, smallGame)
		p.Type("1", enter)
		p.see("incomplete")
		p.Type(termtest.Backspace)
		p.winSmallGame()
		p.see("you won!", "Won in")
		p.click("v result")
		p.scrollTo("Choose a move")
	})
}

func TestRolesReversed(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "mastermind --reverse")
		p.Type("bbbw", enter)
		p.read(`(?i)(no code)`)
		p.Type(termtest.Backspace, "b", enter)
		p.see("Solved!")
	})
}

func TestASmallWindowKeepsTheGameAndPasteIsNoMove(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper")
		p.Type(termtest.Paste("f q\r"), "lf")
		p.see("9 left")
		p.Resize(20, 6)
		p.see("32x12")
		p.Resize(200, 60)
		p.see("9 left", "0 s")
	})
}

func TestAMoveThatIsNotSavedIsNotShown(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", desk, "minesweeper")
		db, err := sql.Open("sqlite", filepath.Join(a.dir, store.FileName)+"?_pragma=busy_timeout(5000)")
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		exec := func(statement string) {
			if _, err := db.Exec(statement); err != nil {
				t.Fatal(err)
			}
		}
		exec(`CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
		p.Type("f")
		p.see("not saved")
		p.Type(termtest.Escape)
		p.see("10 left")
		exec(`DROP TRIGGER full`)
		p.Type("f")
		p.see("9 left")
	})
}

func TestTheMenuOffersToContinue(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		first := a.connect(t, "ada", desk, "minesweeper expert")
		first.Type("fl ")
		first.see("098")
		first.HangUp()
		<-first.done
		p := a.connect(t, "ada", desk, "")
		p.click("Continue")
		p.see("Minesweeper, Expert", "098")
	})
}

func TestTheDailyHasOneAttemptAndLinesToShare(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "")
		p.Type(right, down, down, enter, enter, "1122", enter, "x")
		p.read(`(Play on|you won|You won)`)
		p.Type("x")
		p.see("Mastermind, daily", "v to share")
		p.Type("v")
		p.see("To share", "olved")
		p.Type("qq")
		p.read(`Daily puzzle +(lost|won)`)
	})
}

func TestScoresAndStatisticsLeadToReplays(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "mastermind")
		p.Type("1234", enter, strings.Repeat("1234"+enter+enter, 6)) // a repeated guess is questioned
		p.see("v result")
		p.Type("qs")
		p.see("Your place: 1")
		p.click("1  ada", "Replay the game")
		p.see("Replay: Mastermind")
		p.Type("qqqt")
		p.see("No games yet", "place 1 in Standard")
		p.Type(enter)
		p.see("of 1 (", "Recent")
		p.Type("q")
		p.click("Mastermind, Standard")
		p.see("Replay: Mastermind")
	})
}

func TestHelpHasTheRulesAndEveryCommand(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, phone, "minesweeper")
		p.click("? help")
		p.see("The rules of Minesweeper")
		p.Type(strings.Repeat(termtest.PageDown, 5))
		p.see("middle click")
		p.Type(strings.Repeat(termtest.Press(termtest.WheelUp, image.Pt(5, 5)), 30))
		p.see("» close")
		p.click("o odds")
		p.see("Every cell is safe")
	})
}

func TestSettingsOverruleTheTerminalAndAreKept(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", desk, "", "TERM=xterm", "COLORTERM=truecolor")
		p.Type("o", down, termtest.Left, down, termtest.Left)
		p.see("None", "ASCII")
		p.Type("qq")
		<-p.done

		p = a.connect(t, "ada", desk, "", "TERM=xterm", "COLORTERM=truecolor")
		p.Type("1 ?qq2", "1122", enter, "?qq", "sq", "tq", "rq", "oq", "a")
		p.see("Delete the account")
		if junk := regexp.MustCompile(`[^\x00-\x7f]|\x1b\[[\d;]*[349]\d[;m]`).Find(p.Raw()); junk != nil {
			t.Errorf("sent %q", junk)
		}
	})
}

func TestAccounts(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, laptop := a.connect(t, "ada", desk, ""), a.connect(t, "laptop", desk, "")
		ada.Type("a", "n", "\x15", "laptop", enter)
		ada.see("taken")
		ada.Type("\x15", "Ada日本", enter)
		ada.see("Your name is changed")
		ada.click("Add another key")
		code := ada.read(`give the code (\S+)`)

		laptop.click("More", "Account", "Link code")
		laptop.Type(code, enter)
		laptop.see("now one", "Ada日本")
		laptop.click("SHA256:ada", "Remove it")
		laptop.see("The key is removed")
		<-ada.done

		laptop.click("Delete the account")
		laptop.Type("nobody", enter)
		laptop.see("give your name")
		laptop.Type("\x15", "Ada日本", enter)
		if <-laptop.done; laptop.err == nil || !strings.Contains(laptop.err.Error(), "deleted") {
			t.Errorf("the session ended with %v", laptop.err)
		}
	})
}

func TestAnnouncementsOutlastKeys(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p, boss := a.connect(t, guest, desk, "minesweeper"), a.connect(t, "boss", desk, "")
		admin, err := boss.visitor.Account.Admin(t.Context())
		if err == nil {
			err = admin.Announce(t.Context(), "closing at six")
		}
		if err != nil {
			t.Fatal(err)
		}
		p.see("closing at six")
		p.Type("f")
		p.see("9 left", "closing at six")
		boss.see("closing at six")
	})
}

func TestLocalPlayOffersNothingThatNeedsANetwork(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "local", desk, "")
		for _, step := range []struct{ keys, page, absent string }{
			{"", "Play the computer", "Play a match"},
			{"b", "Scores", "Host a room"},
			{"q1", "s settings", "watchers"},
			{"qa", "Delete the account", "Add another key"},
		} {
			p.Type(step.keys)
			if p.see(step.page); p.Has(step.absent) {
				t.Errorf("%q is offered in\n%s", step.absent, p.Text())
			}
		}
	})
}
