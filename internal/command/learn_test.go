package command_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	rules "example.com/arcade/pkg/engine/mastermind"
)

type lessonList struct {
	Lessons []struct {
		Game, ID, Title string
		Done            bool
	}
}

func TestHintsLeadThroughEveryLesson(t *testing.T) {
	a := newArcade(t)
	count := map[string]int{}
	for i, lesson := range decode[lessonList](t, a.run("ann", "learn --json")).Lessons {
		count[lesson.Game]++
		s := a.script("ann", "learn "+lesson.Game+" "+lesson.ID)
		for moves := 0; s.Status != "won"; moves++ {
			if s.do(s.do("hint").Hint); moves > 20 || s.Status == "lost" {
				t.Fatalf("lesson %s is %s after %d moves", lesson.ID, s.Status, moves)
			}
		}
		expect.Equal(t, lesson.Done, false)
		expect.Equal(t, decode[lessonList](t, a.run("ann", "learn --json")).Lessons[i].Done, true)
	}
	if count["minesweeper"] < 12 || count["mastermind"] < 4 {
		t.Errorf("there are too few lessons: %v", count)
	}
	expect.Contains(t, a.run("ann", "export"), `"lessons":["pins","colours",`)
}

func TestAWrongMoveIsExplainedAndTakenBack(t *testing.T) {
	a := newArcade(t)
	states := a.states("", "learn minesweeper flags", "open 5 2", "flag 6 2", "open 7 1", "open 9 9", "dance")
	for i, want := range []string{"Cell 5,2 is a mine.", "Cell 6,2 is safe.", "Nothing proves that 7,1 is safe", "off the board", "unknown line"} {
		expect.Contains(t, states[i+1].Error, want)
		if states[i+1].Status != "playing" || !slices.Equal(states[i+1].Board, states[0].Board) {
			t.Errorf("line %d led to %+v", i+1, states[i+1])
		}
	}
	expect.Contains(t, a.run("", "learn mastermind repeats", "123", "313", "2211", "1111", "next"),
		"Taken back. If 123 were the secret, row 1 would have 1 black", "Lesson done!", "This is over", "Choosing a guess. ")
}

func TestLearningRefusesWhatItDoesNotHave(t *testing.T) {
	a := newArcade(t)
	for line, want := range map[string]string{
		"learn chess": "minesweeper", "learn minesweeper castling": "use one of numbers, flags,", "learn mastermind pins now": "does not fit",
		"puzzle": "mastermind", "puzzle minesweeper --fast": "--rush", "puzzle mastermind --scores --rows 0": "from 1 to 100",
		"puzzle minesweeper --group some-group-123": `"--group" does not fit`,
	} {
		expect.Error(t, expect.ErrOf(a.try("", line, "")), want)
	}
}

// fittingCode finds the answer to a puzzle of three pegs and colours by its pins alone.
func fittingCode(t *testing.T, line string) string {
	t.Helper()
	rows := decode[struct {
		Guesses []struct {
			Code  string
			Black int
		}
	}](t, line).Guesses
	for n := range 27 {
		code, fits := string([]byte{'1' + byte(n/9), '1' + byte(n/3%3), '1' + byte(n%3)}), true
		for _, row := range rows {
			fits = fits && rules.Score(rules.Code(code), rules.Code(row.Code)) == rules.Feedback{Black: row.Black}
		}
		if fits {
			return code
		}
	}
	t.Fatalf("no code fits %s", line)
	return ""
}

func TestPuzzlesReachTheStatisticsAndTheLeaderboard(t *testing.T) {
	a := newArcade(t)
	for command, puzzles := range map[string]int{"puzzle mastermind --rush": 2, "puzzle mastermind": 1} {
		s := a.script("ann", command)
		for range puzzles {
			line := expect.Must(s.write("show").out.ReadString('\n'))
			s.do("guess " + fittingCode(t, line))
		}
	}
	expect.Contains(t, a.run("ann", "stats"), "Patterns mastered, 1 of 7: black pins.")
	expect.Contains(t, a.run("ann", "stats --json"), `"mastered":["black pins"]`, `"rushes":{"bot":2}`)
	expect.Contains(t, strings.Join(strings.Fields(a.run("ann", "puzzle mastermind --scores")), " "), "Bots 1. ann (you) 2 solved")
}
