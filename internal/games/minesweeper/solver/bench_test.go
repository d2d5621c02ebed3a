//go:build unix

package solver

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine/minesweeper"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkDealAgainstTatham compares CPU time with the generator of Simon
// Tatham's Mines. Both start from a random cell.
func BenchmarkDealAgainstTatham(b *testing.B) {
	program, err := exec.LookPath("sgt-mines")
	if err != nil {
		if program, err = exec.LookPath("/usr/games/sgt-mines"); err != nil {
			b.Skip("needs sgt-mines, from the package sgt-puzzles")
		}
	}
	for _, s := range []settings{minesweeper.Expert(), size(30, 16, 170)} {
		b.Run(s.String(), func(b *testing.B) {
			rng, before := seeded(1), cpuTime(b)
			for b.Loop() {
				expect.Must(Deal(b.Context(), rng, s, at(rng.IntN(s.Width), rng.IntN(s.Height)), Ungraded))
			}
			ours := cpuTime(b) - before
			tatham := exec.CommandContext(b.Context(), program, "--generate", strconv.Itoa(b.N), fmt.Sprintf("%dx%dn%d", s.Width, s.Height, s.Mines))
			if err := tatham.Run(); err != nil {
				b.Fatal(err)
			}
			theirs := tatham.ProcessState.UserTime() + tatham.ProcessState.SystemTime()
			b.ReportMetric(ours.Seconds()*1000/float64(b.N), "cpu-ms/op")
			b.ReportMetric(theirs.Seconds()*1000/float64(b.N), "tatham-cpu-ms/op")
			b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-faster")
		})
	}
}

// BenchmarkDealGraded starts from a random cell, and reports the slowest deal too.
func BenchmarkDealGraded(b *testing.B) {
	for _, s := range []settings{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		for _, grade := range Grades() {
			b.Run(s.String()+"/"+string(grade), func(b *testing.B) {
				rng, began := seeded(1), cpuTime(b)
				var worst time.Duration
				for b.Loop() {
					before := cpuTime(b)
					expect.Must(Deal(b.Context(), rng, s, at(rng.IntN(s.Width), rng.IntN(s.Height)), grade))
					worst = max(worst, cpuTime(b)-before)
				}
				b.ReportMetric((cpuTime(b)-began).Seconds()*1000/float64(b.N), "cpu-ms/op")
				b.ReportMetric(worst.Seconds()*1000, "worst-cpu-ms")
			})
		}
	}
}

// BenchmarkHint plays whole games on hints, and reports the slowest hint too.
func BenchmarkHint(b *testing.B) {
	rng := seeded(1)
	var m *match
	var worst time.Duration
	for b.Loop() {
		if m == nil || m.view().Status().Ended() {
			m = newMatch(randomLayout(rng, minesweeper.Expert(), at(0, 0)))
		}
		before := cpuTime(b)
		hint := expect.Must(Hint(b.Context(), m.view(), at(0, 0)))
		worst = max(worst, cpuTime(b)-before)
		m.open(hint.Cell)
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-cpu-ms")
}

// BenchmarkReview judges every move of a won Expert game.
func BenchmarkReview(b *testing.B) {
	m := newMatch(expect.Must(Deal(b.Context(), seeded(1), minesweeper.Expert(), at(0, 0), Ungraded)))
	var views []minesweeper.View
	var moves []point
	for !m.view().Status().Ended() {
		move := expect.Must(Hint(b.Context(), m.view(), at(0, 0))).Cell
		views, moves = append(views, m.view()), append(moves, move)
		m.open(move)
	}
	for b.Loop() {
		for i, view := range views {
			expect.Must(Review(b.Context(), view, moves[i:i+1]))
		}
	}
	b.ReportMetric(float64(len(moves)), "moves/op")
}

func BenchmarkProbabilities(b *testing.B) {
	for _, s := range []settings{minesweeper.Expert(), size(100, 100, 2000), size(255, 255, 13000)} {
		board, _ := inPlay(s, s.Width*s.Height/20)
		b.Run(s.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				expect.Must(Probabilities(b.Context(), board))
			}
		})
	}
	b.Run("too-hard", func(b *testing.B) {
		b.ReportAllocs()
		for board := lattice(61); b.Loop(); {
			if _, err := Probabilities(b.Context(), board); err == nil {
				b.Fatal("the lattice was solved")
			}
		}
	})
}

func BenchmarkAutoplay(b *testing.B) {
	const games = 1000
	before, seed := cpuTime(b), uint64(0)
	for b.Loop() {
		seed++
		expect.Must(Autoplay(b.Context(), Series{Settings: minesweeper.Expert(), Opening: SafeOpening, Games: games, Seed: seed}))
	}
	b.ReportMetric((cpuTime(b)-before).Seconds()*1000/float64(b.N*games), "cpu-ms/game")
}
