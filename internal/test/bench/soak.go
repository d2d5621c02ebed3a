package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"golang.org/x/sync/errgroup"
)

var metricsPort = regexp.MustCompile(`serving metrics.*:(\d+)\n`)

// vitals are what a server says of itself in its metrics.
type vitals struct {
	resident, heap, goroutines, files, sessions int
	stalled                                     int // clients that it has dropped for not reading
}

func readVitals(ctx context.Context, addr string) (vitals, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+addr+"/metrics", nil)
	if err != nil {
		return vitals{}, err
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request) // never by a proxy
	if err != nil {
		return vitals{}, err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err != nil {
		return vitals{}, err
	}
	var v vitals
	for name, gauge := range map[string]*int{
		"process_resident_memory_bytes": &v.resident, "go_memstats_heap_alloc_bytes": &v.heap,
		"go_goroutines": &v.goroutines, "process_open_fds": &v.files, "arcade_sessions": &v.sessions,
	} {
		if families[name] == nil {
			return v, fmt.Errorf("the metrics lack %s", name)
		}
		*gauge = int(families[name].GetMetric()[0].GetGauge().GetValue())
	}
	for _, refusals := range families["arcade_refusals_total"].GetMetric() {
		if refusals.GetLabel()[0].GetValue() == "stalled" {
			v.stalled = int(refusals.GetCounter().GetValue())
		}
	}
	return v, nil
}

// soak has clients come and go, and compares the server before and after. The
// first reading follows a short spell of the same, which fills caches and pools.
func (l *lab) soak(ctx context.Context) error {
	s, err := l.startArcade(ctx, l.newSQLite(), "--metrics", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer s.kill()
	metrics, err := s.announced(metricsPort)
	if err != nil {
		return err
	}
	var cold, before, during, after vitals
	var visits atomic.Int64
	read := func(into *vitals, delay time.Duration) (err error) {
		if err = sleep(ctx, delay); err == nil {
			*into, err = readVitals(ctx, metrics)
		}
		return err
	}
	for _, step := range []func() error{
		func() error { return read(&cold, 0) },
		func() error { return l.churn(ctx, s, l.Soak/20, new(atomic.Int64)) },
		func() error { return read(&before, l.Settle) },
		func() error {
			var group errgroup.Group
			group.Go(func() error { return l.churn(ctx, s, l.Soak, &visits) })
			group.Go(func() error { return read(&during, l.Soak*9/10) })
			return group.Wait()
		},
		func() error { return read(&after, l.Settle) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	line := func(name string, of func(vitals) int, format func(int) string, slack int) row {
		return row{name, format(of(cold)), format(of(before)), format(of(during)), format(of(after)), atMost(of(after), of(before)+slack, format)}
	}
	l.table(fmt.Sprintf("soak: %d visits in %v, and %d dropped for not reading", visits.Load(), l.Soak, after.stalled-before.stalled),
		row{"", "at start", "warmed up", "under load", "at the end", "must reach"},
		line("resident memory", func(v vitals) int { return v.resident }, size, before.resident/10),
		line("Go heap", func(v vitals) int { return v.heap }, size, 1<<20),
		line("goroutines", func(v vitals) int { return v.goroutines }, number, 0),
		line("open files", func(v vitals) int { return v.files }, number, 0),
		line("sessions", func(v vitals) int { return v.sessions }, number, 0),
	)
	return nil
}

// churn keeps the lab's visitors coming for a time. Every tenth does not read,
// and every other has a key.
func (l *lab) churn(ctx context.Context, s *server, duration time.Duration, visits *atomic.Int64) error {
	ctx, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	var group errgroup.Group
	for i := range l.Visitors {
		group.Go(func() (err error) {
			v := visitor{identity: guest, deaf: i%10 == 0, random: rand.New(rand.NewPCG(1, uint64(i)))}
			if i%2 == 1 {
				v.identity, err = newIdentity(fmt.Sprint("visitor", i))
			}
			for ; err == nil && ctx.Err() == nil; visits.Add(1) {
				err = v.visit(ctx, s)
			}
			return err
		})
	}
	return group.Wait()
}

var (
	visitCommands = []string{"", "minesweeper", "minesweeper expert", "mastermind", "host minesweeper --mode coop", "daily mastermind"}
	visitKeys     = []string{keyUp, keyDown, keyLeft, keyRight, keyRight, " ", " ", "f", "n", "1", "2", "3", "\r"}
)

// A visitor plays carelessly.
type visitor struct {
	identity

	deaf   bool
	random *rand.Rand
}

// visit is one connection. Once that stands, the server may end it at any time.
func (v visitor) visit(ctx context.Context, s *server) error {
	t, err := openTerminal(s, v.identity, largeWindow, visitCommands[v.random.IntN(len(visitCommands))])
	if err != nil {
		return err
	}
	defer t.close()
	defer context.AfterFunc(ctx, t.close)()
	if v.deaf {
		// Repaints use up the channel's window, and then the server's patience.
		for err == nil && sleep(ctx, 20*time.Millisecond) == nil {
			_, err = io.WriteString(t.in, keyRepaint)
		}
		return nil
	}
	go func() { _, _ = io.Copy(io.Discard, t.out) }()
	for keys := v.random.IntN(50); keys > 0 && err == nil && sleep(ctx, 200*time.Millisecond) == nil; keys-- {
		if v.random.IntN(10) == 0 {
			err = t.session.WindowChange(1+v.random.IntN(100), 1+v.random.IntN(320))
		} else {
			_, err = io.WriteString(t.in, visitKeys[v.random.IntN(len(visitKeys))])
		}
	}
	if v.random.IntN(2) == 0 { // and otherwise the link drops
		_, _ = io.WriteString(t.in, keyQuit)
		_ = t.session.Wait()
	}
	return nil
}
