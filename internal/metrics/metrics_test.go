package metrics_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"example.com/arcade/internal/metrics"
	"example.com/arcade/pkg/engine"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func serve(t *testing.T, m *metrics.Metrics, ready func(context.Context) error) (addr string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() { served <- m.Serve(t.Context(), listener, ready) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Errorf("Serve: %v", err)
		}
	})
	return listener.Addr().String()
}

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(text)
}

func TestCounts(t *testing.T) {
	counted := metrics.New("1.2.0")
	for _, m := range []*metrics.Metrics{counted, nil} {
		m.SessionStarted()
		m.SessionStarted()
		m.SessionEnded()
		m.GameStarted("mastermind")
		m.GameEnded("mastermind", engine.Won)
		m.MoveSaved(2 * time.Millisecond)
		m.Refused("full")
		m.StoreFailed()
	}
	_, body := get(t, "http://"+serve(t, counted, nil)+"/metrics")
	for _, line := range []string{
		`arcade_sessions 1`,
		`arcade_sessions_total 2`,
		`arcade_games_started_total{game="mastermind"} 1`,
		`arcade_games_ended_total{game="mastermind",status="won"} 1`,
		`arcade_move_duration_seconds_bucket{le="0.001"} 0`,
		`arcade_move_duration_seconds_bucket{le="0.0025"} 1`,
		`arcade_refusals_total{reason="full"} 1`,
		`arcade_store_errors_total 1`,
		`# TYPE go_goroutines gauge`,
	} {
		if !strings.Contains(body, "\n"+line+"\n") {
			t.Errorf("no line %s", line)
		}
	}
}

func TestHealthAndReadiness(t *testing.T) {
	var down atomic.Bool
	addr := serve(t, metrics.New("1.2.0"), func(context.Context) error {
		if down.Load() {
			return errors.New("cannot reach db.internal")
		}
		return nil
	})
	_, port, _ := net.SplitHostPort(addr)
	for _, target := range []string{addr, ":" + port, "0.0.0.0:" + port, "[::]:" + port} {
		if err := metrics.Probe(t.Context(), target); err != nil {
			t.Errorf("%s: %v", target, err)
		}
	}
	if err := metrics.Probe(t.Context(), port); err == nil || !strings.Contains(err.Error(), "[HOST]:PORT") {
		t.Errorf("a bare port: %v", err)
	}

	down.Store(true)
	if err := metrics.Probe(t.Context(), addr); err == nil {
		t.Error("the probe passes with the database down")
	}
	if status, body := get(t, "http://"+addr+"/readyz"); status != http.StatusServiceUnavailable || body != "not ready\n" {
		t.Errorf("readyz: %d %q", status, body)
	}
	if status, _ := get(t, "http://"+addr+"/healthz"); status != http.StatusOK {
		t.Errorf("healthz: %d", status)
	}
}
