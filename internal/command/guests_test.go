package command_test

import (
	"bufio"
	"io"
	"net/netip"
	"strings"
	"sync"
	"testing"

	"example.com/arcade/internal/test/expect"
)

// An arrival is what a guest is told on joining.
type arrival struct {
	You, Room, Rejoin string
	SeatsAway         []string `json:"seats_away"`
}

// visit joins as a guest from an address, sends lines and drops.
func (a arcade) visit(user, addr, line string, input ...string) (arrival, error) {
	var out strings.Builder
	c := clientOf("", line+" --json", strings.NewReader(strings.Join(input, "\n")), &out)
	c.User, c.Addr = user, netip.MustParseAddr(addr)
	if err := a.Serve(a.tb.Context(), c); err != nil {
		return arrival{}, err
	}
	first, _, _ := strings.Cut(out.String(), "\n")
	return decode[arrival](a.tb, first), nil
}

const school, home = "198.51.100.7", "203.0.113.9"

func inRoomAndTournament(t *testing.T, test func(t *testing.T, a arcade, code string)) {
	t.Run("room", func(t *testing.T) {
		t.Parallel()
		a := running(t)
		test(t, a, a.script("org", "host mastermind").Room)
	})
	t.Run("tournament", func(t *testing.T) {
		t.Parallel()
		a := running(t)
		test(t, a, a.tournament("mastermind"))
	})
}

func TestTheArcadeNeverGuessesWhoAGuestIs(t *testing.T) {
	t.Parallel()
	inRoomAndTournament(t, func(t *testing.T, a arcade, code string) {
		join := func(user, options string, input ...string) arrival {
			return expect.Must(a.visit(user, school, "join "+code+options, input...))
		}
		alice := join("pupil", "", "name alice")
		next := join("pupil", "")
		expect.Equal(t, next.You+" "+strings.Join(next.SeatsAway, " "), "guest-pupil alice")
		expect.Equal(t, join("pupil", "").You, "guest-pupil-2") // two have come, so it could be either
		expect.Equal(t, join("other", " --name ALICE").You, "guest-alice")
		expect.Equal(t, expect.Must(a.visit("x", home, "join "+code+" --rejoin "+alice.Rejoin)).You, "guest-alice")

		for range 2 {
			expect.Equal(t, join(`SCHOOL\mia.k`, "").You, "guest-mia.k")
		}
		if first, second := join("guest", ""), join("guest", ""); first.You == second.You {
			t.Errorf("the user guest has inherited the seat of %s", first.You)
		}
	})
}

func TestANameGivesASeatBackOnlyWithinOneClassroom(t *testing.T) {
	t.Parallel()
	inRoomAndTournament(t, func(t *testing.T, a arcade, code string) {
		expect.Equal(t, expect.Must(a.visit("pupil", school, "join "+code+" --name Anna Lena")).You, "guest-Anna-Lena")
		expect.Error(t, expect.ErrOf(a.visit("pupil", home, "join "+code+" --name ~anna-lena")), "taken by someone at another address")
		expect.Must(a.visit("pupil", "10.0.0.1", "join "+code+" --name Ben"))
		expect.Equal(t, expect.Must(a.visit("pupil", "10.0.0.2", "join "+code+" --name ben")).You, "guest-Ben")
		expect.Error(t, expect.ErrOf(a.visit("pupil", home, "join "+code+" --name ben")), "taken by someone at another address")
		expect.Error(t, expect.ErrOf(a.visit("pupil", school, "join "+code+" --name a/b")), "a name has 1 to 16")
		a.refuses("ann", "join "+code+" --name Ella", "--name is for guests")
	})
}

func TestANameOpensNoSoloGame(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		game := expect.Must(a.visit("ann", school, "mastermind", "guess 1122"))
		for _, options := range []string{"", " --name ann"} {
			expect.Error(t, expect.ErrOf(a.visit("ann", school, "join "+game.Room+options)), "can only be watched")
		}
	})
}

func TestACodeAsTheUserNameJoins(t *testing.T) {
	t.Parallel()
	inRoomAndTournament(t, func(t *testing.T, a arcade, code string) {
		joined := expect.Must(a.visit(strings.ToUpper(code), school, ""))
		expect.Equal(t, joined.Room+" "+strings.Trim(joined.You, "0123456789"), code+" guest-")
		expect.Equal(t, expect.Must(a.visit(code, school, "--name Ella")).You, "guest-Ella")
		expect.Contains(t, a.asGuest(code, "learn"), "learn minesweeper")
	})
}

func TestTheOrganiserIsInCharge(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("mastermind --rounds 2 --break 10m")
		organise := func(line string) { a.run("org", "tournament "+strings.Replace(line+" ", " ", " "+code+" ", 1)) }
		join := func(user, options string) error { return expect.ErrOf(a.visit(user, school, "join "+code+options)) }
		ann, bob := a.script("", "join "+code+" --name ann"), a.script("bob", "join "+code)
		expect.NoError(t, join("student", ""))
		for _, line := range []string{"skip", "lock", "unlock", "again"} {
			a.refuses("bob", "tournament "+line+" "+code, "only the organiser")
		}

		organise("remove student")
		expect.Error(t, join("student", " --name student"), "has removed you")
		expect.NoError(t, join("student", ""))
		organise("remove ~student-2")
		organise("lock")
		expect.Error(t, join("late", ""), "locked")
		organise("readmit guest-student")
		expect.NoError(t, join("student", " --name student"))
		a.refuses("org", "tournament readmit "+code+" student", "has not been removed")
		organise("unlock")
		expect.NoError(t, join("late", ""))

		organise("rename ann Anna")
		organise("rename bob Robert")
		a.refuses("org", "tournament rename "+code+" late anna", "taken")
		a.refuses("org", "tournament rename "+code+" nobody x", `is called "nobody"`)
		expect.Equal(t, ann.ask("show").You, "guest-Anna")
		expect.Contains(t, ann.ask("name rude").Error, "the organiser has chosen your name")

		a.refuses("org", "tournament skip "+code, "no round is on")
		organise("start")
		ann.until("live")
		ann.do("guess 1234").do("guess 5656")
		organise("skip")
		expect.Equal(t, a.results(code).Phase, "break")
		a.refuses("org", "tournament again "+code, "end it first")
		organise("end")
		expect.Contains(t, a.results(code).String(), "1 guest-Anna 3 0; 2 Robert 0 0;")

		again := func() string {
			return decode[struct{ Code string }](t, a.run("org", "tournament again --json "+code)).Code
		}
		next := again()
		expect.Equal(t, again(), next)
		expect.Equal(t, a.results(next).String(), "1 guest-Anna 0 0; 1 Robert 0 0; 1 guest-student 0 0; 1 guest-late 0 0; ")
		expect.Equal(t, ann.ask("show").Room+bob.ask("show").Room, next+next)
		expect.Equal(t, expect.Must(a.visit("late", school, "join "+code)).Room, next)
		expect.Equal(t, expect.Must(a.visit("x", home, "join "+next+" --rejoin "+ann.Rejoin)).You, "guest-Anna")
		expect.Equal(t, len(a.results(next).Standings), 4)
	})
}

func TestAdminsKnowTournaments(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		code := a.tournament("mastermind --title Rude words")
		a.script("", "join "+code+" --name rude")
		expect.Contains(t, a.run("root", "admin rooms"), code, `"Rude words" by org`, "guest-rude")
		a.run("root", "admin rename guest-rude kind")
		expect.Contains(t, a.run("root", "admin room "+code), "Players: guest-kind")
		expect.Equal(t, a.script("root", "admin watch "+code).Room, code)
		expect.Contains(t, a.run("ann", "tournament list"), "Rude words")
		a.run("root", "admin mute org")
		expect.Contains(t, a.run("ann", "tournament list"), "There are no tournaments")
		a.run("root", "admin close "+code)
		expect.Equal(t, a.results(code).Phase, "over")
	})
}

func TestOnlyOneOfThoseWhoClaimASeatAtOnceGetsIt(t *testing.T) {
	t.Parallel()
	inRoomAndTournament(t, func(t *testing.T, a arcade, code string) {
		expect.Must(a.visit("pupil", "::1", "join "+code+" --name Ella"))
		for _, name := range []string{"Ella", "Newcomer"} {
			const rivals = 6
			seated := make(chan bool)
			for range rivals {
				input, hangUp := io.Pipe()
				out, output := io.Pipe()
				var session sync.WaitGroup
				session.Go(func() {
					output.CloseWithError(a.Serve(t.Context(), clientOf("", "join "+code+" --json --name "+name, input, output)))
				})
				t.Cleanup(session.Wait)
				t.Cleanup(func() { hangUp.Close() })
				go func() {
					_, err := bufio.NewReader(out).ReadString('\n')
					seated <- err == nil
				}()
			}
			winners := 0
			for range rivals {
				if <-seated {
					winners++
				}
			}
			expect.EqualFor(t, name, winners, 1)
		}
	})
}
