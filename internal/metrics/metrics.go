// Package metrics counts what the arcade does, and serves the counts to
// Prometheus beside checks of health and readiness.
package metrics

import (
	"runtime"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/arcade/internal/game"
	"example.com/arcade/pkg/engine"
)

// Metrics holds one server's counts. It is safe for concurrent use, and a nil
// *Metrics counts nothing.
type Metrics struct {
	registry      *prometheus.Registry
	sessions      prometheus.Gauge
	sessionsTotal prometheus.Counter
	gamesStarted  *prometheus.CounterVec
	gamesEnded    *prometheus.CounterVec
	moves         prometheus.Histogram
	refusals      *prometheus.CounterVec
	storeErrors   prometheus.Counter
}

// New returns counts of zero, with those of the Go runtime and the process.
func New(version string) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	with.NewGauge(prometheus.GaugeOpts{
		Name: "arcade_build_info", Help: "Always 1, with the program's version as labels.",
		ConstLabels: prometheus.Labels{"version": version, "goversion": runtime.Version()},
	}).Set(1)
	return &Metrics{
		registry: registry,
		sessions: with.NewGauge(prometheus.GaugeOpts{
			Name: "arcade_sessions", Help: "Sessions that are open now.",
		}),
		sessionsTotal: with.NewCounter(prometheus.CounterOpts{
			Name: "arcade_sessions_total", Help: "Sessions started.",
		}),
		gamesStarted: with.NewCounterVec(prometheus.CounterOpts{
			Name: "arcade_games_started_total", Help: "Games started.",
		}, []string{"game"}),
		gamesEnded: with.NewCounterVec(prometheus.CounterOpts{
			Name: "arcade_games_ended_total", Help: "Games played to the end.",
		}, []string{"game", "status"}),
		moves: with.NewHistogram(prometheus.HistogramOpts{
			Name: "arcade_move_duration_seconds", Help: "Time to save a move, or another change to a room.",
			Buckets: []float64{.0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5},
		}),
		refusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "arcade_refusals_total", Help: "Clients and requests turned away or dropped.",
		}, []string{"reason"}),
		storeErrors: with.NewCounter(prometheus.CounterOpts{
			Name: "arcade_store_errors_total", Help: "Database operations that failed.",
		}),
	}
}

// SessionStarted counts a session as open until [Metrics.SessionEnded].
func (m *Metrics) SessionStarted() {
	if m != nil {
		m.sessions.Inc()
		m.sessionsTotal.Inc()
	}
}

// SessionEnded counts a session as closed.
func (m *Metrics) SessionEnded() {
	if m != nil {
		m.sessions.Dec()
	}
}

// GameStarted counts a new game.
func (m *Metrics) GameStarted(name game.Name) {
	if m != nil {
		m.gamesStarted.WithLabelValues(string(name)).Inc()
	}
}

// GameEnded counts a game that was won or lost.
func (m *Metrics) GameEnded(name game.Name, status engine.Status) {
	if m != nil {
		m.gamesEnded.WithLabelValues(string(name), string(status)).Inc()
	}
}

// MoveSaved records how long a move took to be saved.
func (m *Metrics) MoveSaved(took time.Duration) {
	if m != nil {
		m.moves.Observe(took.Seconds())
	}
}

// Refused counts a refusal. The reason becomes a label, so it must be one of a
// few fixed words and never a client's text.
func (m *Metrics) Refused(reason string) {
	if m != nil {
		m.refusals.WithLabelValues(reason).Inc()
	}
}

// StoreFailed counts a failed database operation.
func (m *Metrics) StoreFailed() {
	if m != nil {
		m.storeErrors.Inc()
	}
}
