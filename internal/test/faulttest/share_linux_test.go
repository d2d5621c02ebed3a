package faulttest

import (
	"database/sql"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

// largestTournament stores one that is over, with the most players and rounds.
func largestTournament(tb testing.TB, server *arcadetest.Server) (code string) {
	var created struct{ Code string }
	server.As(arcadetest.NewKey(tb)).Decode("tournament new minesweeper --rounds 20 --json", &created)
	db := expect.Must(sql.Open("sqlite", sqlitePath(server)+"?_pragma=busy_timeout(20000)"))
	defer db.Close()
	expect.Must(db.ExecContext(tb.Context(), fmt.Sprintf(`
		UPDATE tournaments SET ended = TRUE, course = '{"stage":"ended","round":%[2]d}';
		WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < %[1]d)
		INSERT INTO entrants (tournament, number, name, rejoin, first_round, removed)
			SELECT id, i, 'guest-pupil-' || i, -i, 1, FALSE FROM tournaments, n;
		INSERT INTO heats (tournament, round, entrant, room, result)
			SELECT a.tournament, r.number, a.number, r.number * 1000 + a.number,
				json_object('game', 'abcdefghij', 'solved', json('true'), 'time', abs(random() %% 100000000000), 'progress', 1000)
			FROM entrants a, entrants r WHERE r.number <= %[2]d`, tournament.MaxPlayers, tournament.MaxRounds)))
	return created.Code
}

func TestTheLargestResultsArriveWhole(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	results := "tournament results " + largestTournament(t, server)
	var asJSON tournamentResults
	server.As(nil).Decode(results+" --json", &asJSON)
	expect.Equal(t, len(asJSON.Standings), tournament.MaxPlayers)
	rows := expect.Must(csv.NewReader(strings.NewReader(server.As(nil).Output(results + " --csv"))).ReadAll())
	expect.Equal(t, len(rows), 1+tournament.MaxPlayers)
	expect.Equal(t, strings.Count(server.As(nil).Output(results), "replay abcdefghij"), tournament.MaxPlayers*tournament.MaxRounds)
}

// A measured server is one whose process can be read in /proc.
type measured struct {
	*arcadetest.Server

	cmd *exec.Cmd
}

func startMeasured(b *testing.B) *measured {
	m := &measured{Server: &arcadetest.Server{Dir: b.TempDir()}}
	m.Prepare = func(cmd *exec.Cmd) *exec.Cmd {
		m.cmd = cmd
		return cmd
	}
	m.Start(b)
	return m
}

func (m *measured) read(file string) string {
	return string(expect.Must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", m.cmd.Process.Pid, file))))
}

func (m *measured) peakMiB() float64 {
	kiB := regexp.MustCompile(`VmHWM:\s+(\d+)`).FindStringSubmatch(m.read("status"))[1]
	return expect.Must(strconv.ParseFloat(kiB, 64)) / 1024
}

// busyShare returns the share of a core that the server takes over a time.
func (m *measured) busyShare(over time.Duration) float64 {
	const user, system, ticksPerSecond = 13, 14, 100
	ticks := func() int {
		fields := strings.Fields(m.read("stat"))
		return expect.Must(strconv.Atoi(fields[user])) + expect.Must(strconv.Atoi(fields[system]))
	}
	before := ticks()
	time.Sleep(over)
	return float64(ticks()-before) / ticksPerSecond / over.Seconds()
}

// BenchmarkAHundredReadersOfResults times another address's moves meanwhile.
func BenchmarkAHundredReadersOfResults(b *testing.B) {
	for _, format := range []string{"text", "--json", "--csv"} {
		b.Run(format, func(b *testing.B) {
			server := startMeasured(b)
			line := "tournament results " + largestTournament(b, server.Server) + " " + strings.TrimPrefix(format, "text")
			player := server.As(nil).From("127.0.0.2").JSON("minesweeper")
			var reads []func()
			for range 100 {
				session := expect.Must(server.As(nil).Connect().NewSession())
				session.Stdout = io.Discard
				reads = append(reads, func() { expect.NoError(b, session.Run(line)) })
			}
			b.ResetTimer()
			b.ReportMetric(server.peakMiB(), "MiB-before")
			b.ReportMetric(float64(longestMoveDuring(player, reads).Microseconds())/1000, "ms-longest-move")
			b.ReportMetric(server.peakMiB(), "MiB-at-peak")
		})
	}
}

func longestMoveDuring(player *arcadetest.Script, work []func()) (longest time.Duration) {
	var working sync.WaitGroup
	for _, do := range work {
		working.Go(do)
	}
	done := make(chan struct{})
	go func() {
		working.Wait()
		close(done)
	}()
	for i := 0; ; i++ {
		began := time.Now()
		player.Do([]string{"flag 1 1", "unflag 1 1"}[i%2])
		longest = max(longest, time.Since(began))
		select {
		case <-done:
			return longest
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// BenchmarkFortyTournamentsLeftAlone measures the server once their organisers have gone.
func BenchmarkFortyTournamentsLeftAlone(b *testing.B) {
	server := startMeasured(b)
	for range 2 {
		organiser := server.As(arcadetest.NewKey(b))
		for started, tries := 0, 0; started < tournament.MaxOpen && tries < 10*tournament.MaxOpen; tries++ {
			created := organiser.Run("tournament new minesweeper 100x100x3200 --rounds 20 --limit 1s")
			if code := regexp.MustCompile(`watch (\S+)`).FindStringSubmatch(created.Out); code != nil { // such a deal can fail
				organiser.Output("tournament start " + code[1])
				started++
			}
		}
		expect.Equal(b, strings.Count(organiser.Output("tournament list --json"), `"limit_ms"`) >= tournament.MaxOpen, true)
	}
	b.ReportMetric(100*server.busyShare(10*time.Second), "%-of-a-core")
	server.Stop()
	server.Restart()
	b.ReportMetric(100*server.busyShare(10*time.Second), "%-after-restart")
}
