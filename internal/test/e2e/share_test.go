package e2e

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/screen"
)

// BenchmarkBesideImpossibleDeals times one player's no-guess deal and hint while
// guests at another address keep asking for a board that the solver cannot find.
func BenchmarkBesideImpossibleDeals(b *testing.B) {
	for name, guests := range map[string]int{"0 guests": 0, "2 guests": 2, "8 guests": 8} {
		b.Run(name, func(b *testing.B) {
			server := arcadetest.Start(b, "--trusted-proxies", "127.0.0.1")
			for range guests {
				repeat(b, server.As(nil).From("127.0.0.2"), "minesweeper 100x100x6000 --no-guess")
			}
			player := server.As(nil).From("127.0.0.3").JSON("minesweeper expert --no-guess")
			var slowestDeal, slowestHint time.Duration
			timed := func(line string, slowest *time.Duration) {
				asked := time.Now()
				expect.Equal(b, player.Send(line).Error, "")
				*slowest = max(*slowest, time.Since(asked))
			}
			for b.Loop() {
				timed("open 15 8", &slowestDeal)
				timed("hint", &slowestHint)
				player.Do("new")
			}
			b.ReportMetric(float64(slowestDeal.Milliseconds()), "ms-slowest-deal")
			b.ReportMetric(float64(slowestHint.Milliseconds()), "ms-slowest-hint")
		})
	}
}

// repeat has a guest at an address run a command again and again, until the benchmark ends.
func repeat(b *testing.B, guest arcadetest.Visitor, command string) {
	conn := guest.Connect()
	var running sync.WaitGroup
	b.Cleanup(func() {
		conn.Close()
		running.Wait()
	})
	running.Go(func() {
		for session, err := conn.NewSession(); err == nil; session, err = conn.NewSession() {
			_ = session.Run(command) // a refusal is an answer too
		}
	})
}

// BenchmarkBesideNewPasses times one player's moves, first alone and then while 150
// sessions at another address keep asking for a pass.
func BenchmarkBesideNewPasses(b *testing.B) {
	server := arcadetest.Start(b, "--trusted-proxies", "127.0.0.1")
	player := server.As(arcadetest.NewKey(b)).From("127.0.0.3").JSON("minesweeper expert")
	medianMove := func() float64 {
		var waits []time.Duration
		for range 100 {
			for _, line := range []string{"flag 1 1", "unflag 1 1"} {
				time.Sleep(10 * time.Millisecond) // so that the moves sample the load
				asked := time.Now()
				player.Do(line)
				waits = append(waits, time.Since(asked))
			}
		}
		slices.Sort(waits)
		return float64(waits[len(waits)/2].Microseconds())
	}
	alone := medianMove()
	for range 150 {
		repeat(b, server.As(arcadetest.NewKey(b)).From("127.0.0.2"), "pass")
	}
	var beside float64
	for b.Loop() {
		beside = medianMove()
	}
	b.ReportMetric(alone, "µs-alone")
	b.ReportMetric(beside, "µs-beside")
	b.ReportMetric(beside/alone, "times-as-long")
}

// BenchmarkBesideLargestWindows reports what 80 windows of the largest size from one
// address add to the server, and what is left for a projector at another.
func BenchmarkBesideLargestWindows(b *testing.B) {
	for b.Loop() {
		server := arcadetest.Start(b, "--trusted-proxies", "127.0.0.1")
		for range 80 {
			session := expect.Must(server.As(nil).From("192.0.2.1").Connect().NewSession())
			expect.NoError(b, session.RequestPty("xterm-256color", screen.MaxHeight, screen.MaxWidth, nil))
			expect.Must(session.StdinPipe())
			frames := bufio.NewReader(expect.Must(session.StdoutPipe()))
			expect.NoError(b, session.Start("minesweeper expert"))
			expect.Must(frames.ReadString('?'))
			go func() { _, _ = io.Copy(io.Discard, frames) }()
		}
		projector := server.As(nil).From("192.0.2.2").ScreenOn(termtest.New(b, 200, 60), "minesweeper expert")
		projector.WaitText("? help")
		rows := strings.Count(strings.TrimRight(projector.Text(), " \n"), "\n") + 1
		b.ReportMetric(float64(rows), "projector-rows")
		b.ReportMetric(float64(server.PeakMemory())/(1<<20), "MiB-peak")
	}
}
