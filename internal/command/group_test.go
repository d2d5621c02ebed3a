package command_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
)

func (a arcade) openGroup(names ...string) string {
	code := decode[struct{ Code string }](a.tb, a.run("org", "group new Class 7b --json")).Code
	a.run("org", "group add "+code, names...)
	a.run("org", "group open "+code)
	return code
}

// tryAs runs a command without a key, under an SSH user name.
func (a arcade) tryAs(user, line string) (string, error) {
	var out strings.Builder
	c := clientOf("", line, strings.NewReader(""), &out)
	c.User = user
	err := a.Serve(a.tb.Context(), c)
	return out.String(), err
}

// pupil is [arcade.script] for a member of a group.
func (a arcade) pupil(code, name, line string) *script {
	return a.scriptAs("", code, line+" --name "+name)
}

type classReport struct {
	Members []struct {
		Name            string
		Lessons, Points int
	}
}

func (a arcade) classReport(words string) string {
	return fmt.Sprint(decode[classReport](a.tb, a.run("org", "group report "+words+" --json")).Members)
}

func TestAListBecomesARoster(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	code, list := a.openGroup("Ella"), "Klasse 7b;\r\nName;Vorname\r\nGro\xdf;J\xfcrgen\r\n;\r\nRoth;=Ben\r\nGro\xdf;J\xfcrgen\r\n"
	expect.Contains(t, a.run("org", "group add "+code+" --preview", list), "Read as a heading or note: Klasse 7b", "Jürgen Groß 2", "adds 3 members")
	expect.Equal(t, a.classReport(code), "[{Ella 0 0}]")
	expect.Contains(t, a.run("org", "group add "+code, list), "Added 3 members.")
	a.run("org", "group rename "+code+" jürgen groß 2 --to Jürgen G.")
	expect.Contains(t, a.run("org", "group add "+code+" --json", list), `"added":0`)
	a.run("ella", "group join "+code)
	expect.Equal(t, a.classReport(code), "[{@ella 0 0} {=Ben Roth 0 0} {Ella 0 0} {Jürgen G. 0 0} {Jürgen Groß 0 0}]")
	expect.Contains(t, a.run("org", "group report "+code+" --csv --lang de"), "\uFEFFname;lessons;points;", "\n'=Ben Roth;0;0;")

	a.refuses("org", "group add "+code+" class.csv", "put < before")
	a.refuses("org", "group remove "+code+" Ella", "deletes the account of Ella")
	a.run("org", "group remove "+code+" @ella")
	a.run("org", "group remove "+code+" Ella --yes")
	a.refuses("org", "group free "+code+" Ella", "nobody in the group")
	a.refuses("", "group new Mine", "guests have no account")
	for _, command := range []string{"add", "open", "close", "passes", "report", "new-season", "delete"} {
		a.refuses("ella", "group "+command+" "+code, "only the group's organisers")
	}
}

func TestANameGoesWithAnyCommand(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	code := a.openGroup("Ella", "Ella Meyer")
	for line, want := range map[string]string{
		"name --name Ella": "You are Ella.", "name --name ella-meyer": "You are Ella Meyer.", "--name Ella Meyer name": "You are Ella Meyer.",
		`--name="Ella Meyer" name`: "You are Ella Meyer.", "stats --name Ella mastermind": "You are Ella.",
		"--name Ella": "You are Ella in Class 7b.", "": "Ella Meyer",
	} {
		expect.Contains(t, a.asGuest(strings.ToUpper(code), line), want)
	}
	expect.Error(t, expect.ErrOf(a.tryAs(code, "learn --name Emma")), `"Emma" is not on the group's list`)
	expect.Error(t, expect.ErrOf(a.tryAs("otter-maple-100", "learn --name Ella")), "no group has that code")

	a.run("org", "group assign "+code+" mastermind "+string(game.CourseOf(gametest.Named("mastermind")).Lessons[2].ID))
	lessons := decode[struct{ Lessons []struct{ Game, ID string } }](t, a.asGuest(code, "learn --json --name Ella")).Lessons
	lesson := a.pupil(code, "Ella", "learn "+lessons[0].Game+" "+lessons[0].ID)
	expect.Error(t, expect.ErrOf(a.tryAs(code, "learn --name Ella")), "somebody is here under that name")
	for lesson.Status != "won" {
		lesson.do(lesson.do("hint").Hint)
	}
	expect.Equal(t, a.classReport(code), "[{Ella 1 0} {Ella Meyer 0 0}]")
	expect.Contains(t, a.run("org", "group report "+code), "Assigned: Mastermind, 1 lesson", "1/1", "lesson: ")

	a.run("org", "group close "+code)
	expect.Error(t, expect.ErrOf(a.tryAs(code, "learn --name Ella Meyer")), "the group is closed")
	expect.Error(t, expect.ErrOf(a.tryAs(code, "")), "the group is closed")
}

func TestCardsWorkUntilTheyAreReplaced(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	code := a.openGroup("Ben", "Ella")
	a.run("org", "group close "+code)
	cards := func(words string) []struct{ Name, Pass string } {
		return decode[struct{ Passes []struct{ Name, Pass string } }](t, a.run("org", "group passes "+words+" --json")).Passes
	}
	first, second, replaced := cards(code), cards(code), cards(code+" Ella")
	for _, card := range []struct{ Name, Pass string }{first[0], second[0], replaced[0]} {
		expect.Contains(t, a.asGuest(card.Pass, "name"), "You are "+card.Name+".")
	}
	for _, void := range []string{first[1].Pass, second[1].Pass} {
		expect.Error(t, expect.ErrOf(a.tryAs(void, "name")), "that pass is wrong")
	}
	expect.Error(t, expect.ErrOf(a.tryAs(replaced[0].Pass, "pass")), "ask the group's organiser")
	expect.Contains(t, a.run("org", "group passes "+code), "8<", "Ella, Class 7b", "This arcade is private")
}

// playRound has the players solve a tournament of one round, in order.
func (a arcade) playRound(code string, players ...*script) {
	a.run("deputy", "tournament start "+code)
	var known []string
	for _, p := range players {
		p.until("live")
		won := p.clear(known)
		known = won.Board
	}
	players[0].until("over")
	for _, p := range players {
		p.write("quit")
		_, _ = io.Copy(io.Discard, p.out)
	}
}

func TestTournamentsAddUpToSeasons(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.openGroup("Ben", "Ella")
		a.run("deputy", "name")
		a.run("org", "group organiser "+code+" deputy")
		a.run("ann", "join "+code)
		settings := "minesweeper 9x9x10 --lives off --rounds 1 --group " + code
		a.refuses("ann", "tournament new "+settings, "only the group's organisers")
		first, second := a.tournament(settings), a.tournament(settings)
		expect.Contains(t, a.run("ann", "news"), "Your group has a tournament: Class 7b")
		expect.Contains(t, a.asGuest(code, "tournament list --name Ella"), first)
		expect.Contains(t, a.run("eve", "tournament list"), "There are no tournaments.")
		for _, command := range []string{"join " + first, "watch " + first, "tournament results " + first, "group table " + code, "scores --group " + code} {
			a.refuses("eve", command, "only for the members")
		}
		expect.Error(t, expect.ErrOf(a.tryAs(code, "join "+a.tournament("mastermind")+" --name Ella")), "plays only with that group")

		a.playRound(first, a.pupil(code, "Ben", "join "+first), a.pupil(code, "Ella", "join "+first))
		a.playRound(second, a.script("ann", "join "+second), a.pupil(code, "Ella", "join "+second))
		expect.Equal(t, a.classReport(code), "[{ann 0 1} {Ben 0 1} {Ella 0 4}]")
		expect.Contains(t, a.run("ann", "news"), "There is no news.")
		a.run("org", "tournament remove "+first+" Ben")
		expect.Equal(t, a.classReport(code), "[{ann 0 1} {Ben 0 0} {Ella 0 3}]")

		a.run("org", "group new-season "+code)
		a.refuses("org", "group new-season "+code, "has no tournament yet")
		expect.Equal(t, a.classReport(code), "[{ann 0 0} {Ben 0 0} {Ella 0 0}]")
		expect.Contains(t, a.run("ann", "group table "+code+" --season 1 --json"), `{"name":"Ella","place":1,"points":3,"tournaments":2}`)
		expect.Contains(t, a.run("org", "export"), `"groups":[{"code":"`+code, `"name":"Ella","place":1,"points":3`)
		expect.Equal(t, strings.Contains(a.run("ann", "export"), `"name":"Ella"`), false)

		unfinished := a.tournament(settings)
		a.run("org", "tournament start "+unfinished)
		a.script("ann", "join "+unfinished).until("live")
		a.refuses("org", "group delete "+code, "the 2 accounts that it made")
		a.run("org", "group delete "+code+" --yes")
		a.refuses("org", "tournament results "+first, "no tournament has that code")
		expect.Equal(t, strings.Contains(a.run("root", "admin players"), "Ella"), false)
		expect.Contains(t, a.run("ann", "group list"), "You are in no group.")
	})
}
