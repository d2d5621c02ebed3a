package command_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

type matchRow struct {
	ID, With, Status string
	YourTurn         bool `json:"your_turn"`
	Rated            bool
	You, Rival       *struct {
		Replay, Forfeit string
		Rating          int
		Change          int `json:"rating_change"`
	}
}

type matchState struct {
	ID, Mode, Phase, Secret, Error string
	Match                          matchRow
	Rival                          struct {
		Name     string
		Computer int
		Final    string `json:"final_status"`
	}
}

func (s *script) inMatch(line string) matchState {
	s.tb.Helper()
	return decode[matchState](s.tb, expect.Must(s.write(line).out.ReadString('\n')))
}

func (a arcade) matches(name string) []matchRow {
	return decode[struct{ Matches []matchRow }](a.tb, a.run(name, "matches --json")).Matches
}

func TestAMatchInJSON(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		ann := a.script("ann", "match mastermind")
		expect.Equal(t, ann.Phase, "countdown")
		first := ann.inMatch("wait")
		expect.Equal(t, fmt.Sprint(first.Mode, " ", first.Phase, " ", first.Rival), "match live {Computer level 1 1 }")
		expect.Contains(t, ann.inMatch("new").Error, "finish this game first")
		ended := ann.inMatch("resign")
		expect.Equal(t, fmt.Sprint(ended.Phase, " ", ended.Match.Status, " ", ended.Secret), "over waiting ")
		expect.Contains(t, ann.inMatch("rematch").Error, "once another player")

		bob := a.script("bob", "match mastermind")
		expect.Equal(t, bob.inMatch("wait").Rival.Name, "ann")
		for state := (matchState{}); state.Phase != "over"; {
			state = bob.inMatch("guess 1111")
		}
		decided := ann.inMatch("wait")
		expect.Equal(t, fmt.Sprint(decided.Match.With, " ", decided.Match.Status, " ", len(decided.Secret)), "bob lost 4")
		expect.Equal(t, decided.Match.You.Rating, 1500+decided.Match.You.Change)
		expect.Equal(t, a.matches("bob")[0].Rival.Replay, first.ID)
		expect.Contains(t, a.run("ann", "export"), `"matches":[{"id":"`+first.ID)
		expect.Contains(t, a.run("ann", "history"), "bob")

		expect.Contains(t, a.run("", "ratings mastermind --bots --json"), `"ratings":[{"rank":1,"name":"bob","rating":1741,"deviation":397,"games":1,`)
		expect.Contains(t, a.run("ann", "ratings mastermind --bots"), "ann (you)", "1259?")
		expect.Contains(t, a.run("", "ratings mastermind --json"), `"ratings":[]`)
		expect.Contains(t, a.run("ann", "news --json"), `"kind":"match_lost","text":"bob beat you at Mastermind: 1259 (-241)"`)

		rematch := ann.inMatch("rematch").Match
		asked := a.matches("bob")[0]
		expect.Equal(t, asked, matchRow{ID: rematch.ID, With: "ann", Status: "waiting", YourTurn: true, Rated: true})
		expect.Equal(t, bob.inMatch("rematch").Match.ID, rematch.ID)
	})
}

func TestAMatchInText(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		a.run("bob", "name")
		expect.Contains(t, a.run("ann", "match minesweeper beginner --with bob", "wait", "resign"),
			"bob gets the same puzzle. The match is not rated.", "Go!", "By now Computer level 1 had come to", "Your game waits for bob. You: gave up.")
		expect.Contains(t, a.run("bob", "matches"), "your turn", "match minesweeper --with ann")
		expect.Contains(t, a.run("bob", "match minesweeper --with ann", "wait", "resign"),
			"Beginner", "You play against ann.", "You drew with ann.", "Wins so far: you 0, ann 0, and 1 drawn.", "Type rematch, new, review or quit.")

		a.run("ann", "match mastermind --with bob")
		expect.Contains(t, a.run("bob", "matches --decline "+a.matches("bob")[0].ID), "declined")
		expect.Equal(t, len(a.matches("ann")), 1)
		expect.Contains(t, a.run("", "match mastermind --computer 5", "wait", "resign"), "Computer level 5 beat you.")

		a.refuses("", "match mastermind", "takes an account")
		a.refuses("ann", "match mastermind --computer 6", "1 to 5")
		a.refuses("ann", "match mastermind --computer 1 --with bob", "one opponent")
		a.refuses("ann", "matches --decline nothing", "no such match")
	})
}

func TestAGroupsMembersAreMatchedOnlyAmongThemselves(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		class, other := a.openGroup("Ella", "Ben Groß"), a.openGroup("Ella")
		giveUp := func(s *script) matchState {
			defer s.leave(t)
			return s.do("wait").inMatch("resign")
		}
		giveUp(a.script("bob", "match mastermind"))
		first := giveUp(a.pupil(class, "Ella", "match mastermind"))
		expect.Equal(t, first.Match.With, "")
		expect.Equal(t, giveUp(a.pupil(other, "Ella", "match mastermind")).Match.With, "")
		expect.Equal(t, giveUp(a.script("bob", "match mastermind")).Match.With, "")
		a.refuses("bob", "match mastermind --group "+class, "group")
		a.refuses("bob", "match mastermind --with Ella", "Ella")
		expect.Error(t, expect.ErrOf(a.tryAs(class, "match mastermind --with bob --name Ella")), "group")

		expect.Equal(t, giveUp(a.pupil(class, "Ben Groß", "match mastermind")).Match.With, "Ella")
		expect.Equal(t, giveUp(a.pupil(class, "Ella", "match mastermind --with Ben Groß")).Match.With, "Ben Groß")
		a.refuses("bob", "replay "+first.ID, "group")
		if public := a.run("bob", "ratings mastermind --bots --json"); strings.Contains(public, "Ella") {
			t.Errorf("a stranger is shown %s", public)
		}
		expect.Contains(t, a.run("org", "ratings mastermind --bots --group "+class), "Ella", "Ben Groß")
	})
}
