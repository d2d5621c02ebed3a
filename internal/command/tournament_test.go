package command_test

import (
	"bufio"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

// running is newArcade with its background work, which stops the tournaments at the end.
func running(t *testing.T, more ...game.Game) arcade {
	a := newArcade(t, more...)
	var work sync.WaitGroup
	work.Go(func() { a.Lobby.Run(t.Context()) })
	t.Cleanup(work.Wait)
	return a
}

// inFakeTime runs a test on such an arcade, with a clock that moves only while everyone waits.
func inFakeTime(t *testing.T, test func(t *testing.T, a arcade)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, running(t)) })
}

func (a arcade) tournament(settings string) string {
	return decode[struct{ Code string }](a.tb, a.run("org", "tournament new "+settings+" --json")).Code
}

type results struct {
	Title, Phase string
	Standings    []struct {
		Place, Points, Solved int
		Name                  string
		Rounds                []struct{ Replay string }
	}
}

func (a arcade) results(code string) results {
	return decode[results](a.tb, a.run("", "tournament results "+code+" --json"))
}

func (r results) String() (all string) {
	for _, s := range r.Standings {
		all += fmt.Sprint(s.Place, " ", s.Name, " ", s.Points, " ", s.Solved, "; ")
	}
	return all
}

func (a arcade) refuses(name, line, want string) {
	a.tb.Helper()
	expect.Error(a.tb, expect.ErrOf(a.try(name, line, "")), want)
}

func TestATournamentFromStartToResults(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("minesweeper 9x9x20 --lives off --rounds 2 --title Class 7b --break 1s")
		ann, bob, projector := a.script("ann", "join "+code), a.script("bob", "join "+code), a.script("", "watch "+code)
		expect.Contains(t, ann.ask("open 1 1").Error, "no round is on")
		a.refuses("ann", "tournament start "+code, "only the organiser")
		a.run("org", "tournament start "+code)
		first := ann.until("live")
		expect.Equal(t, fmt.Sprint(first.Settings, first.Room, first.Penalty), fmt.Sprint("9x9x20 --no-guess", code, 10_000))
		expect.Equal(t, fmt.Sprint(bob.until("live").Board), fmt.Sprint(first.Board))
		a.run("root", "tournament pause "+code)

		won := ann.clear(nil)
		expect.Equal(t, won.Phase, "live")
		late := a.script("cat", "join "+code)
		expect.Equal(t, fmt.Sprint(late.Board), fmt.Sprint(first.Board))
		late.do("resign")
		bob.clear(won.Board)
		projector.until("break")
		expect.Equal(t, a.results(code).String(), "1 bob 3 1; 2 ann 2 1; 3 cat 0 0; ")
		expect.Contains(t, a.run("", "replay "+won.ID), "ann solved it: place 2 of 3 in the tournament.")
		expect.Contains(t, a.run("ann", "history"), "tournament", "solved in ", "place 2 of 3")
		expect.Contains(t, a.run("bob", "history"), "won in ", "place 1 of 3")
		expect.Contains(t, a.run("dan", "tournament list"), code, "Class 7b", "paused after round 1 of 2", "3 players")

		a.run("org", "tournament remove "+code+" BOB")
		a.refuses("bob", "join "+code, "the organiser has removed you")
		a.run("org", "tournament start "+code)
		expect.Equal(t, late.until("live").ID != first.ID, true)
		ann.until("live")
		late.clear(nil)
		a.run("org", "tournament end "+code)
		expect.Equal(t, ann.until("over").Status, "lost")
		rows := expect.Must(csv.NewReader(strings.NewReader(a.run("", "tournament results "+code+" --csv"))).ReadAll())
		expect.Equal(t, fmt.Sprint(len(rows), rows[0][:6], rows[1][2:4]), "3 [\uFEFFplace name points solved time_ms round_1_points] [2 1]")
		expect.Contains(t, a.run("ann", "export"), `"tournaments":[{"code":"`+code)
		expect.Contains(t, a.run("ann", "join "+code), "The tournament is over.", "ann: place ")

		a.run("cat", "delete-account cat")
		a.run("org", "delete-account org")
		expect.Contains(t, a.results(code).String(), " someone 2 1;")
		a.run("root", "tournament delete "+code)
		a.refuses("ann", "tournament results "+code, "no tournament has that code")
	})
}

func TestANewcomerToATournamentIsNotAway(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		expect.Contains(t, a.run("ann", "join "+a.tournament("mastermind")+" --json"), `"name":"ann","host":false,"away":false`)
	})
}

func TestNobodySeesARoundEarlyOrTwice(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("mastermind --holes 6 --colors 9 --guesses 2 --rounds 1")
		ann, bob, watcher := a.script("ann", "join "+code), a.script("bob", "join "+code), a.script("", "watch "+code)
		a.run("org", "tournament start "+code)
		expect.Equal(t, ann.until("countdown").Concealed, true)
		expect.Contains(t, ann.ask("guess 111111").Error, "countdown")
		ann.until("live")
		expect.Contains(t, ann.ask("hint").Error, "no help")
		ann.do("guess 123456").do("resign")
		expect.Contains(t, ann.ask("new").Error, "one attempt")
		expect.Contains(t, ann.ask("review").Error, "over for everyone")

		again := a.script("ann", "join "+code)
		expect.Equal(t, fmt.Sprint(again.ID, again.Status, len(again.Guesses)), fmt.Sprint(ann.ID, "lost", 1))
		expect.Equal(t, ann.do("show").Secret+again.Secret+watcher.do("show").Secret+watcher.ID, "")
		a.refuses("ann", "replay "+ann.ID, "until the round ends")
		a.refuses("ann", "export "+ann.ID, "until the round ends")
		for _, line := range []string{"export", "history --json", "tournament results " + code + " --json"} {
			if out := a.run("ann", line); strings.Contains(out, `"secret"`) || strings.Contains(out, `"replay"`) || line == "history --json" && strings.Contains(out, `"place"`) {
				t.Errorf("%s gives the round away: %s", line, out)
			}
		}
		a.run("org", "tournament remove "+code+" ann")
		a.refuses("ann", "replay "+ann.ID, "until the round ends")

		// Deleting an account closes its heat, which a second window may still be showing.
		guest := a.script("", "join "+code).do("guess 111111").do("resign")
		a.script("", "join "+code+" --rejoin "+guest.Rejoin).do("pass sly")
		a.run("root", "admin delete-account sly --yes")
		expect.Equal(t, guest.do("show").Secret, "")
		expect.Contains(t, guest.ask("review").Error, "over for everyone")

		bob.do("resign").until("over")
		expect.Equal(t, len(bob.do("show").Secret), 6)
		expect.Contains(t, a.run("ann", "replay "+ann.ID+" --json"), bob.Secret)
	})
}

// asGuest runs a command as a guest with an SSH user name.
func (a arcade) asGuest(user, line string, input ...string) string {
	var out strings.Builder
	c := clientOf("", line, strings.NewReader(strings.Join(input, "\n")), &out)
	c.User = user
	expect.NoError(a.tb, a.Serve(a.tb.Context(), c))
	return out.String()
}

func TestAGuestComesBackToTheirEntry(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("mastermind --rounds 1 --limit 2s")
		a.asGuest("ann", "join "+code)
		rejoin := decode[state](t, a.asGuest("ann", "join "+code+" --json")).Rejoin
		expect.Contains(t, a.asGuest("laptop", "join "+code+" --json --rejoin "+rejoin), `"you":"guest-ann"`)
		a.asGuest("bob", "join "+code, "pass bobby")
		a.refuses("", "join "+code+" --rejoin aaaa-bbbb-cccc", "that rejoin code")
		expect.Equal(t, a.results(code).String(), "1 guest-ann 0 0; 1 bobby 0 0; ")

		a.run("org", "tournament start "+code)
		a.asGuest("ann", "join "+code, "wait", "wait", "guess 1122", "guess 3456")
		a.script("", "watch "+code).until("over")
		replay, now := a.results(code).Standings[0].Rounds[0].Replay, time.Now()
		expect.NoError(t, a.Lobby.Rooms.Sweep(t.Context(), now.AddDate(10, 0, 0)))
		expect.Contains(t, a.run("", "replay "+replay), "guest-ann")
		expect.Equal(t, len(a.results(code).Standings), 2)
		a.run("org", "tournament delete "+code)
		expect.NoError(t, a.Lobby.Rooms.Sweep(t.Context(), now))
		a.refuses("", "replay "+replay, replay)
		a.refuses("", "tournament results "+code, "no tournament has that code")
	})
}

// stay keeps a guest's JSON session open until leave is called.
func (a arcade) stay(user, line string) (leave func()) {
	input, hangUp := io.Pipe()
	out, output := io.Pipe()
	c := clientOf("", line+" --json", input, output)
	c.User = user
	var session sync.WaitGroup
	session.Go(func() { output.CloseWithError(a.Serve(a.tb.Context(), c)) })
	expect.NoError(a.tb, expect.ErrOf(bufio.NewReader(out).ReadString('\n')))
	return func() {
		hangUp.Close()
		out.Close()
		session.Wait()
	}
}

func TestAnEntryKeepsItsNameWhileAnotherSessionHasIt(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("mastermind")
		rejoin := decode[state](t, a.asGuest("ann", "join "+code+" --json")).Rejoin
		leave := a.stay("ann", "mastermind")
		defer a.stay("laptop", "join "+code+" --rejoin "+rejoin)()
		expect.Equal(t, a.results(code).String(), "1 guest-ann 0 0; ")

		leave()
		a.asGuest("ann", "join "+code)
		expect.Equal(t, a.results(code).String(), "1 guest-ann 0 0; 1 guest-ann-3 0 0; ")
	})
}

func TestGuestsWhoArriveTogetherUnderOneUserNameEachGetAnEntry(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		const pupils = 30
		code := a.tournament("mastermind")
		var seated, connected sync.WaitGroup
		input, hangUp := io.Pipe()
		for range pupils {
			out, output := io.Pipe()
			c := clientOf("", "join "+code+" --json", input, output)
			c.User = "pupil"
			connected.Go(func() { output.CloseWithError(a.Serve(t.Context(), c)) })
			seated.Go(func() {
				if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
					t.Error(err)
				}
			})
		}
		seated.Wait()
		entries := len(a.results(code).Standings)
		hangUp.Close()
		connected.Wait()
		expect.Equal(t, entries, pupils)
	})
}

func TestAStartOutlivesTheSessionThatAskedForIt(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		s := a.Lobby.Rooms.Store
		id := expect.Must(s.TournamentByCode(t.Context(), room.Code(a.tournament("mastermind"))))
		ctx, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		held := expect.Must(a.Lobby.Referee.Acquire(ctx, id))
		_ = held.Change(ctx, func(r *tournament.Schedule, now time.Time) error { // it is stored, whatever the session is told
			hangUp()
			return tournament.Start(r, now)
		})
		held.Release()
		arcadetest.Eventually(t, "the first round to be due", func() bool { return expect.Must(s.Tournament(t.Context(), id)).Vacant })
	})
}

func TestWhatAnOrganiserCanAskFor(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		a.refuses("", "tournament new minesweeper", "takes an account")
		for line, want := range map[string]string{
			"new":                         "something is missing",
			"new chess":                   "unknown game",
			"new mastermind --rounds 21":  "from 1 to 20",
			"new mastermind --limit off":  "a time limit is from",
			"new mastermind --break 1h":   "a break is from",
			"new mastermind --penalty 5s": "takes no --penalty",
			"new mastermind --reverse":    "for one player only",
			"new minesweeper --mode race": `unknown option "--mode"`,
			"new mastermind --title " + strings.Repeat("x", 61): "at most 60",
			"begin":                 "use one of new, start",
			"start otter-maple-421": "no tournament has that code",
		} {
			a.refuses("org", "tournament "+line, want)
		}
		code := a.tournament(`minesweeper --title "A --big cup" expert --guess --unlisted`)
		expect.Equal(t, a.results(code).Title, "A --big cup")
		expect.Contains(t, a.run("org", "tournament list --json"), `"settings":"expert"`)
		expect.Contains(t, a.run("ann", "tournament list --json"), `{"tournaments":[]}`)
		a.refuses("org", "tournament delete "+code, "end it first")
		for range 19 {
			a.tournament("mastermind")
		}
		a.refuses("org", "tournament new mastermind", "you have 20 tournaments")
	})
}
