package room_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/wording"
)

func rulebook(setup room.Setup) (room.Rules, error) {
	g := gametest.Named(setup.Game)
	variant, err := g.Parse(strings.Fields(string(setup.Args)))
	level := score.Custom
	if setup.Args == g.Levels()[0].Args() {
		level = score.LevelOf(setup.Args)
	}
	return room.Rules{About: g.About(), Variant: variant, Level: level}, err
}

// setUp reads "MODE GAME SETTINGS".
func setUp(line string) room.Spec {
	words := strings.Fields(line)
	return room.Spec{ID: 1, Setup: room.Setup{Mode: room.Mode(words[0]), Game: game.Name(words[1]), Args: game.Args(strings.Join(words[2:], " "))}}
}

// excerpt reads a line for setUp, and then "MILLISECONDS KIND MEMBER BODY" for each event.
func excerpt(log string) room.Excerpt {
	lines := strings.Split(strings.TrimSpace(log), "\n")
	var events []room.Event
	for i, line := range lines[1:] {
		fields := append(strings.SplitN(line, " ", 4), "")
		events = append(events, room.Event{
			Seq: int64(i + 1), At: time.UnixMilli(expect.Must(strconv.ParseInt(fields[0], 10, 64))), Kind: room.Kind(fields[1]),
			Member: room.MemberID(expect.Must(strconv.Atoi(fields[2]))), Name: "p" + fields[2], Body: fields[3],
		})
	}
	return room.Excerpt{Spec: setUp(lines[0]), Events: events}
}

func fold(log string) (*room.Table, error) { return room.Fold(excerpt(log), rulebook) }

func describe(table *room.Table) string {
	var text strings.Builder
	sight := table.Sight(0, 0, time.Now())
	first := table.Sight(0, sight.Players[0].ID, time.Now())
	fmt.Fprintf(&text, "game %s is %s after %v: %s\n", sight.Game, sight.Phase, first.Elapsed, cmp.Or(wording.Unranked(sight.Unranked, nil).String(), "ranked"))
	for _, p := range sight.Players {
		fmt.Fprintf(&text, "%s %s %d/%d, moves %d, place %d", p.Name, p.Status, p.Done, p.Total, p.Moves, p.Place)
		if p.Host {
			text.WriteString(", host")
		}
		fmt.Fprintf(&text, ": %s\n", gametest.Fields(table.Rules.Variant, table.Sight(0, p.ID, time.Now()).View))
	}
	for _, m := range sight.Chat {
		fmt.Fprintf(&text, "%s said %s\n", m.Name, m.Text)
	}
	return text.String()
}

// The logs in testdata are the stored format. They must fold to the same end in
// every later version.
func TestGoldenLogs(t *testing.T) { checkGoldenLogs(t, rulebook) }

func checkGoldenLogs(t *testing.T, rulebook room.Rulebook) {
	files := expect.Must(filepath.Glob("testdata/*.log"))
	if len(files) == 0 {
		t.Fatal("there are no logs")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			log, want, _ := strings.Cut(string(expect.Must(os.ReadFile(file))), "--\n")
			if got := describe(expect.Must(room.Fold(excerpt(log), rulebook))); got != want {
				t.Fatalf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func TestALogFromANewerVersionIsRefused(t *testing.T) {
	for events, want := range map[string]string{
		"0 round 1 2 id":                 `rules of version "2"`,
		"0 round 1 1 id\n1 teleport 1 x": `unknown kind "teleport"`,
	} {
		if _, err := fold("solo mastermind\n" + events); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}
