package faulttest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

const (
	// longGame is Mastermind with so many codes that no test wins it by chance.
	longGame = "mastermind --holes 6 --colors 9 --guesses 15"
	notSaved = "not saved"
)

// A player is a key with the name that its account gets.
type player struct {
	name string
	key  *arcadetest.Key
}

func newPlayer(t *testing.T, name string) player { return player{name, arcadetest.NewKey(t)} }

func (p player) on(server *arcadetest.Server) arcadetest.Visitor {
	return server.As(p.key).Named(p.name)
}

// A roomState holds the fields of JSON play that are about the room.
type roomState struct {
	Phase, You, Rejoin, Announcement string

	Watchers int
	Players  []seatState
	Chat     []struct{ From, Text string }
}

type seatState struct {
	Name, Status string
	Host, Away   bool
	Place        int
}

func roomOf(t *testing.T, state arcadetest.State) (room roomState) {
	t.Helper()
	expect.NoError(t, json.Unmarshal([]byte(state.Line), &room))
	return room
}

func (r roomState) seat(name string) seatState {
	if i := slices.IndexFunc(r.Players, func(s seatState) bool { return s.Name == name }); i >= 0 {
		return r.Players[i]
	}
	return seatState{}
}

// awaitRoom asks for the state until the room is as wanted.
func awaitRoom(t *testing.T, s *arcadetest.Script, what string, wanted func(roomState) bool) {
	t.Helper()
	arcadetest.Eventually(t, what, func() bool { return wanted(roomOf(t, s.Send("show"))) })
}

func awaitPhase(t *testing.T, s *arcadetest.Script, phase string) {
	t.Helper()
	for roomOf(t, s.State).Phase != phase {
		s.Do("wait")
	}
}

// awaitCompany waits until each script's node knows that all of them are there.
func awaitCompany(t *testing.T, scripts ...*arcadetest.Script) {
	t.Helper()
	for _, s := range scripts {
		awaitRoom(t, s, "everyone to be present", func(r roomState) bool {
			return len(r.Players) == len(scripts) && !slices.ContainsFunc(r.Players, func(p seatState) bool { return p.Away })
		})
	}
}

func codes(state arcadetest.State) []string {
	all := make([]string, len(state.Guesses))
	for i, guess := range state.Guesses {
		all[i] = guess.Code
	}
	return all
}

func wantCodes(t *testing.T, state arcadetest.State, want ...string) {
	t.Helper()
	if !slices.Equal(codes(state), want) {
		t.Fatalf("the guesses are %v, want %v: %s", codes(state), want, state.Line)
	}
}

// awaitCodes waits to be told of guesses, without asking the node to look.
func awaitCodes(t *testing.T, s *arcadetest.Script, want ...string) {
	t.Helper()
	for len(s.State.Guesses) < len(want) {
		s.Do("wait")
	}
	wantCodes(t, s.State, want...)
}

func wantRefusal(t *testing.T, state arcadetest.State, reason string) {
	t.Helper()
	if !strings.Contains(state.Error, reason) {
		t.Fatalf("want a refusal with %q: %s", reason, state.Line)
	}
}

func wantFailure(t *testing.T, result arcadetest.Result, reason string) {
	t.Helper()
	if result.Status == 0 || !strings.Contains(result.Err, reason) {
		t.Fatalf("want a failure with %q: %+v", reason, result)
	}
}

// insist sends a line again for as long as it is not saved.
func insist(t *testing.T, s *arcadetest.Script, line string) arcadetest.State {
	t.Helper()
	arcadetest.Eventually(t, line+" to be saved", func() bool { return !strings.Contains(s.Send(line).Error, notSaved) })
	if s.State.Error != "" {
		t.Fatalf("%q was refused: %s", line, s.State.Error)
	}
	return s.State
}

// here returns the names that "who" lists.
func here(v arcadetest.Visitor) (names []string) {
	var who struct{ Players []struct{ Name string } }
	v.Decode("who --json", &who)
	for _, p := range who.Players {
		names = append(names, p.Name)
	}
	return names
}

// A replay is the output of "replay ID --json".
type replay struct {
	arcadetest.State

	Boards []struct {
		Turns []struct {
			At   int64 `json:"at_ms"`
			Move string
			Deal string
		}
	}
}

func replayOf(v arcadetest.Visitor, id string) (r replay) {
	v.Decode("replay "+id+" --json", &r)
	return r
}

// crack wins a standard game of Mastermind with no hint, in six guesses at most.
func crack(s *arcadetest.Script) arcadetest.State {
	var possible []string
	for n := range 6 * 6 * 6 * 6 {
		possible = append(possible, nthCode(n, 4, 6))
	}
	for guess := "1122"; !s.Do("guess " + guess).Ended(); {
		answer := s.State.Guesses[len(s.State.Guesses)-1]
		possible = slices.DeleteFunc(possible, func(code string) bool { return mark(guess, code) != answer })
		least := len(possible) + 1
		for _, code := range possible {
			if most := mostLeft(code, possible); most < least {
				guess, least = code, most
			}
		}
	}
	return s.State
}

// mostLeft returns how many codes are still possible after a guess, at worst.
func mostLeft(guess string, possible []string) (most int) {
	counts := map[arcadetest.Guess]int{}
	for _, code := range possible {
		answer := mark(guess, code)
		counts[answer]++
		most = max(most, counts[answer])
	}
	return most
}

func nthCode(n, holes, colors int) string {
	code := make([]byte, holes)
	for i := range code {
		code[i], n = byte('1'+n%colors), n/colors
	}
	return string(code)
}

func mark(guess, secret string) arcadetest.Guess {
	g := arcadetest.Guess{Code: guess}
	for i := range guess {
		if guess[i] == secret[i] {
			g.Black++
		}
	}
	for color := range strings.SplitSeq("123456789", "") {
		g.White += min(strings.Count(guess, color), strings.Count(secret, color))
	}
	g.White -= g.Black
	return g
}
