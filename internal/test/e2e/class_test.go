package e2e

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

// Every client is OpenSSH without a key, and every pupil has a screen.
func TestAClassPlaysThreeRounds(t *testing.T) {
	if testing.Short() {
		t.Skip("starts 31 ssh clients")
	}
	t.Parallel()
	const class, rounds = 30, 3
	server := arcadetest.Start(t)
	ssh := append(openSSH(t, nil), "-p", server.Port())
	run := func(user, line string) string {
		got := arcadetest.Exec(t, command(t, ssh, user+"@127.0.0.1", line))
		expect.EqualFor(t, got.Err, got.Status, 0)
		return got.Out
	}
	teacher := regexp.MustCompile(`"pass":"([^"]+)"`).FindStringSubmatch(run("teacher", "pass --json"))[1]
	created := run(teacher, "tournament new mastermind --holes 3 --colors 2 --guesses 8 --break 1s --title Class 7b")
	code := regexp.MustCompile(`watch (\S+)`).FindStringSubmatch(created)[1]
	projector := arcadetest.OnConsole(t, command(t, ssh, "-t", "wall@127.0.0.1", "watch", code))
	projector.WaitText(code + "@127.0.0.1")
	projector.Type("s")
	projector.WaitText("Only teacher can do that")
	projector.Type("o", teacher)
	projector.WaitText(strings.Repeat("*", 20))
	projector.Type(termtest.Enter)
	projector.WaitText("s start")

	pupils := make([]*arcadetest.Console, class)
	for i := range pupils {
		pupils[i] = arcadetest.OnConsole(t, command(t, ssh, code+"@127.0.0.1"))
	}
	for i, pupil := range pupils {
		pupil.WaitText("Type your name")
		pupil.Type(fmt.Sprint("pupil", i), termtest.Enter)
	}
	projector.WaitText("30 players are here")
	for round := 1; round <= rounds; round++ {
		projector.Type("s")
		projector.WaitText(fmt.Sprintf("· round %d of 3", round))
		projector.Type("z")
		for _, pupil := range pupils {
			pupil.WaitText("give up")
			for guess := range strings.FieldsSeq("111 112 121 122 211 212 221 222") {
				pupil.Type(guess, termtest.Enter)
			}
		}
		if round < rounds {
			projector.WaitText(fmt.Sprint("paused after round ", round))
			projector.WaitText("~pupil29")
		}
	}
	projector.WaitText("Class 7b · over")
	pupils[0].WaitText("You are in place")
	projector.Type("n")
	projector.WaitText("30 players are here")
	pupils[0].WaitText("You are in as guest-pupil0")

	rows := expect.Must(csv.NewReader(strings.NewReader(run(teacher, "tournament results --csv "+code))).ReadAll())
	expect.Equal(t, len(rows), 1+class)
	for _, row := range rows[1:] {
		expect.Equal(t, strings.TrimRight(row[1], "0123456789")+" solved "+row[3], "guest-pupil solved 3")
	}
}
