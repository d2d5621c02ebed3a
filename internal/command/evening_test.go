package command_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

// A roomState is what JSON play says of a room.
type roomState struct {
	ID, Room, Game, Settings, Mode, Phase, Status, You, Error string

	Limit               int `json:"limit_ms"`
	Penalty             int `json:"penalty_ms"`
	Penalties           int
	Concealed, Revealed bool
	Board               []string
	Chat                []struct{ Text string }
	Players             []struct {
		Name        string
		Place, Wins int
		OutOfTime   bool `json:"out_of_time"`
	}
}

func (s *script) ask(line string) roomState {
	s.tb.Helper()
	return decode[roomState](s.tb, expect.Must(s.write(line).out.ReadString('\n')))
}

func (s *script) until(phase string) roomState {
	s.tb.Helper()
	state := s.ask("show")
	for state.Phase != phase {
		state = s.ask("wait")
	}
	return state
}

// clear opens covered cells in reading order until the board is won, except for
// those that are flagged on another.
func (s *script) clear(other []string) (state roomState) {
	for state = s.ask("show"); state.Status != "won"; {
		cells, known := strings.Join(state.Board, ""), strings.Join(other, "")
		i := 0
		for cells[i] != '.' || known != "" && known[i] == 'F' {
			i++
		}
		state = s.ask(fmt.Sprintf("open %d %d", i%9+1, i/9+1))
		expect.Equal(s.tb, state.Error, "")
	}
	return state
}

func TestAnEveningInOneRoom(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		ann := a.script("ann", "host minesweeper 9x9x20 --mode race --penalty --lives off --reveal")
		bob, cat, dan := a.script("bob", "join "+ann.Room), a.script("cat", "watch "+ann.Room), a.script("dan", "join "+ann.Room)
		expect.Contains(t, ann.ask("start").Error, "at least one other player must be ready")
		bob.do("say good luck").do("ready")
		ann.do("start").until("live")

		state := ann.clear(nil)
		expect.Equal(t, state.Penalties > 0 && state.Penalty == 10_000, true)
		expect.Equal(t, fmt.Sprint(cat.ask("show ann").Board), fmt.Sprint(state.Board))
		expect.Contains(t, dan.ask("open 1 3").Error, "no board in this game")
		race := bob.clear(state.Board)
		expect.Equal(t, fmt.Sprint(race.Players), "[{bob 1 1 false} {ann 2 0 false} {dan 0 0 false}]")

		expect.Contains(t, bob.ask("change mastermind").Error, "only the host")
		expect.Contains(t, ann.ask("change mastermind --mode duel").Error, "a duel has 2 seats, and this room has 3 players")
		ann.do("change mastermind --holes 3 --mode coop --limit 1s")
		expect.Contains(t, a.run("eve", "who"), "Mastermind")
		state = cat.ask("join")
		expect.Equal(t, fmt.Sprint(state.You, " ", state.Game, " ", state.Mode, " ", state.Limit), "cat mastermind coop 1000")
		if cat.ask("guess 111").Phase != "over" && cat.until("over").Status == "lost" {
			expect.Equal(t, cat.ask("show").Players[0].OutOfTime, true)
		}
		late := a.run("eve", "watch "+ann.Room, "join", "quit")
		expect.Contains(t, late, "A seat is free", "eve: here", "The time limit is 1 s.")
		expect.Equal(t, strings.Contains(late, "good luck"), false) // it was said before she came

		expect.Contains(t, a.run("ann", "history"), "race against bob", "solved in ", "place 2 of 2")
		var history struct{ Games []map[string]json.RawMessage }
		expect.NoError(t, json.Unmarshal([]byte(a.run("ann", "history --json")), &history))
		row := history.Games[0]
		expect.Equal(t, fmt.Sprintf("%s %s %s %s", row["mode"], row["with"], row["place"], row["solved"]), `"race" ["bob"] 2 true`)
		expect.Contains(t, a.run("ann", "replay "+race.ID), "Mode: race. A mine costs 10 s", "ann solved it: place 2 of 2 in the race.")
	})
}

func TestWhatAHostCanAskFor(t *testing.T) {
	a := newArcade(t)
	host := a.script("ann", "host minesweeper --penalty expert --mode race --guess --limit 3m")
	for _, step := range [][2]string{
		{"show", "race minesweeper expert 180000 10000"},
		{"change --limit off --penalty=5s", "race minesweeper expert 0 5000"},
		{"change --penalty 9x9x12", "race minesweeper 9x9x12 --no-guess 0 10000"},
		{"CHANGE Mastermind --LIMIT 1M30S", "race mastermind  90000 0"},
		{"change --mode co-op", "coop mastermind  0 0"},
		{"change --penalty", "Mastermind has no move that loses at once"},
		{"change --limit 3", `--limit takes a time such as 10s or 3m, or off, not "3"`},
		{"change --limit", "--limit takes a time"},
		{"change --limit 3h", "a time limit is from 1 second to 120 minutes"},
		{"change minesweeper --penalty -1s", "a penalty is from 1 second to 10 minutes"},
		{"change minesweeper --mode duel", "Minesweeper has no mode"},
		{"change --mode solo", "Mastermind has no mode"},
		{"change --reverse", "for one player only"},
		{"change", "say what changes"},
		{"reveal", "that is only for a race"},
	} {
		s := host.ask(step[0])
		expect.Contains(t, strings.Join([]string{s.Mode, s.Game, s.Settings, fmt.Sprint(s.Limit, s.Penalty), s.Error}, " "), step[1])
	}
	expect.Contains(t, a.run("bob", "mastermind", "change minesweeper"), "only for a room that others can join")
	expect.Error(t, expect.ErrOf(a.try("bob", "host mastermind --reveal", "")), "--reveal is only for a race")
}

func TestARacerWhoSolvedItSecondHasNotWon(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	ann := a.script("ann", "host mastermind --holes 3 --colors 2 --guesses 15 --mode race")
	bob := a.script("bob", "join "+ann.Room)
	ann.do("ready")
	bob.do("ready").until("live")
	ann.until("live")
	for _, racer := range []*script{ann, bob} {
		for n := 0; racer.do("show").Status != "won"; n++ {
			racer.do(fmt.Sprintf("guess %d%d%d", n/4+1, n/2%2+1, n%2+1))
		}
	}
	replay := a.run("bob", "replay "+bob.ID)
	expect.Contains(t, replay, "bob solved it: place 2 of 2")
	expect.Equal(t, strings.Contains(replay, "You won") || strings.Contains(a.run("bob", "history"), "lost"), false)
}
