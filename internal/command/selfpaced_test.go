package command_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/test/expect"
)

const day = 24 * time.Hour

// solve tries each code of a game with 3 holes and 2 colours, at a pace.
func (s *script) solve(pause time.Duration) *script {
	s.tb.Helper()
	for _, code := range []string{"111", "112", "121", "122", "211", "212", "221", "222"} {
		if time.Sleep(pause); s.do("guess "+code).Status == "won" {
			break
		}
	}
	return s
}

func (s *script) leave(t *testing.T) {
	t.Helper()
	s.do("quit")
	expect.NoError(t, <-s.end)
}

const smallRounds = "mastermind --holes 3 --colors 2 --guesses 8"

func TestEachPlaysASelfPacedTournamentWhenTheyLike(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament(smallRounds + " --rounds 2 --within 7d")
		a.run("org", "tournament start "+code)
		a.refuses("org", "tournament pause "+code, "starts their own rounds")
		a.refuses("org", "tournament skip "+code, "starts their own rounds")

		ann := a.script("ann", "join "+code)
		expect.Equal(t, ann.Phase, "countdown")
		expect.Equal(t, ann.do("wait").Phase, "live")
		first := ann.solve(2 * time.Second).state
		expect.Equal(t, first.Phase+first.Secret, "open")
		expect.Equal(t, ann.do("wait").do("wait").Phase, "live")
		second := ann.solve(2 * time.Second).state
		expect.Contains(t, ann.ask("ready").Error, "played all your rounds")
		ann.leave(t)
		expect.Equal(t, a.results(code).String(), "1 ann 2 2; ")

		// Bob is quicker, leaves in the break, and plays his second round days later.
		time.Sleep(3 * day)
		bob := a.script("bob", "join "+code).do("wait").solve(time.Second)
		expect.Equal(t, fmt.Sprint(bob.Guesses), fmt.Sprint(first.Guesses))
		bob.leave(t)
		time.Sleep(3 * day)
		bob = a.script("bob", "join "+code).do("wait").solve(time.Second)
		expect.Equal(t, fmt.Sprint(bob.Guesses), fmt.Sprint(second.Guesses))
		bob.leave(t)

		// A clock that has started runs on, and gives no second go.
		a.script("cat", "join "+code).do("wait").leave(t)
		time.Sleep(time.Hour)
		expect.Contains(t, a.run("cat", "join "+code, "wait 1"), "You came to 0% in round 1.", "Type ready to start round 2 of 2")
		for _, id := range []string{first.ID, second.ID} {
			a.refuses("", "replay "+id, "no replay until")
		}

		// Nobody is connected at the deadline.
		time.Sleep(day)
		synctest.Wait()
		expect.Contains(t, a.run("org", "tournament list"), "over")
		expect.Equal(t, a.results(code).String(), "1 bob 6 2; 2 ann 4 2; 3 cat 0 0; ")
		for _, id := range []string{first.ID, second.ID} {
			expect.Contains(t, a.run("", "replay --json "+id), `"secret"`)
		}
	})
}

func TestNobodyPlaysPastASelfPacedTournamentsDeadline(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		a.refuses("org", "tournament new mastermind --within 91d", "90d")
		began, code := time.Now(), a.tournament(smallRounds+" --within 1m --limit 10m")
		ann := a.script("ann", "join "+code).do("wait")
		expect.Contains(t, expect.Must(ann.write("show").out.ReadString('\n')), `"ends_in_ms":56`)
		for ann.Phase != "over" {
			ann.do("wait")
		}
		expect.Equal(t, time.Since(began).Round(time.Second), time.Minute)
		expect.Equal(t, len(ann.Secret), 3)
	})
}

func TestAGroupsSelfPacedTournamentCountsOnceItHasEnded(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		group := decode[struct{ Code string }](t, a.run("org", "group new 7b --json")).Code
		a.run("org", "group open "+group)
		a.run("ann", "group join "+group)
		code := a.tournament(smallRounds + " --rounds 1 --within 7d --group " + group)
		a.script("ann", "join "+code).do("wait").solve(0).leave(t)
		expect.Contains(t, a.run("org", "group report --json "+group), `"points":0`)
		a.run("org", "tournament end "+code)
		expect.Contains(t, a.run("org", "group report --json "+group), `"points":1`)

		next := decode[struct{ Code string }](t, a.run("org", "tournament again --json "+code)).Code
		expect.Contains(t, a.run("org", "tournament results --json "+next), `"phase":"open"`, `"open_until":"2000-01-08`)
		time.Sleep(7*day + time.Second)
		expect.Contains(t, a.run("org", "tournament results --json "+next), `"phase":"over"`)
	})
}
