package e2e

import (
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// BenchmarkBesideImpossibleDeals times one player's no-guess deal and hint while
// guests at another address keep asking for a board that the solver cannot find.
func BenchmarkBesideImpossibleDeals(b *testing.B) {
	for name, guests := range map[string]int{"0 guests": 0, "2 guests": 2, "8 guests": 8} {
		b.Run(name, func(b *testing.B) {
			server := arcadetest.Start(b, "--trusted-proxies", "127.0.0.1")
			var asking sync.WaitGroup
			defer asking.Wait()
			for range guests {
				conn := server.As(nil).From("127.0.0.2").Connect()
				defer conn.Close()
				asking.Go(func() {
					for session, err := conn.NewSession(); err == nil; session, err = conn.NewSession() {
						_ = session.Run("minesweeper 100x100x6000 --no-guess") // which fails
					}
				})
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
