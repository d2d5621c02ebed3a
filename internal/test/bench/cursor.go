package main

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"time"
)

var (
	expertBoard = image.Rect(0, 0, 30, 16)
	arrows      = []struct {
		key  string
		step image.Point
	}{{keyUp, image.Pt(0, -1)}, {keyDown, image.Pt(0, 1)}, {keyLeft, image.Pt(-1, 0)}, {keyRight, image.Pt(1, 0)}}
)

// A walker is a guest whose cursor wanders over the board.
type walker struct {
	*terminal

	at     image.Point
	answer marks
}

// step presses an arrow that moves the cursor, and returns the wait for it.
func (w *walker) step(random *rand.Rand) (time.Duration, error) {
	for {
		if arrow := arrows[random.IntN(len(arrows))]; w.at.Add(arrow.step).In(expertBoard) {
			w.at = w.at.Add(arrow.step)
			sent := time.Now()
			shown, err := w.press(arrow.key, w.answer)
			return shown.Sub(sent), err
		}
	}
}

// A cursorCost is what cursor moves cost one server.
type cursorCost struct {
	cpu, wait time.Duration // for a move
	bytes     float64       // for a move
	memory    int           // for a session
	idle      float64       // of a core
}

// cursor compares the arcade with the baselines. Bubble Tea runs alone, since it
// is busy even between keys.
func (l *lab) cursor(ctx context.Context) error {
	for _, size := range []window{smallWindow, largeWindow} {
		costs, err := l.measureCursor(ctx, size, floor, arcade)
		if err != nil {
			return err
		}
		usual, err := l.measureCursor(ctx, size, bubbleTea)
		if err != nil {
			return err
		}
		l.reportCursor(size, costs[0], usual[0], costs[1])
	}
	return nil
}

func (l *lab) startBoards(ctx context.Context, p program) (s *server, answer marks, err error) {
	if p == arcade {
		s, err = l.startArcade(ctx, l.newSQLite())
	} else {
		s, err = l.start(ctx, p)
	}
	if p == floor {
		return s, marks{"["}, err // an arrow's own
	}
	return s, cursorMarks, err
}

// measureCursor goes back and forth between the programs, so that a change in the
// machine's speed meets them all alike.
func (l *lab) measureCursor(ctx context.Context, size window, programs ...program) ([]cursorCost, error) {
	const turns = 10
	walks := make([]walk, len(programs))
	for i, p := range programs {
		s, answer, err := l.startBoards(ctx, p)
		if err != nil {
			return nil, err
		}
		defer s.kill() // which ends the clients too
		walks[i] = walk{server: s, walkers: make([]walker, l.Guests), random: rand.New(rand.NewPCG(1, 1))}
		if err := walks[i].connect(ctx, size, answer); err != nil {
			return nil, fmt.Errorf("%s: %w", p, err)
		}
	}
	for n := range turns * len(walks) {
		if err := walks[n%len(walks)].takeTurn(ctx, l.Duration/4/turns); err != nil {
			return nil, fmt.Errorf("%s: %w", programs[n%len(walks)], err)
		}
	}
	costs := make([]cursorCost, len(walks))
	for i := range walks {
		var err error
		if costs[i], err = walks[i].finish(ctx, l.Duration/4); err != nil {
			return nil, err
		}
	}
	return costs, nil
}

// A walk is the guests of one server, and what their keys have cost so far.
type walk struct {
	server  *server
	walkers []walker
	random  *rand.Rand
	empty   usage

	waits waits
	cpu   time.Duration
	bytes int64
}

func (w *walk) connect(ctx context.Context, size window, answer marks) (err error) {
	if w.empty, err = measure(w.server); err != nil {
		return err
	}
	return forEach(ctx, len(w.walkers), func(i int) error {
		t, err := openTerminal(w.server, guest, size, "minesweeper expert")
		if err != nil {
			return err
		}
		w.walkers[i] = walker{terminal: t, answer: answer}
		return t.follow(answer)
	})
}

// takeTurn has one guest after another press a key, so that none waits behind another.
func (w *walk) takeTurn(ctx context.Context, duration time.Duration) error {
	cpu, err := cpuDuring(func() error {
		for end := time.Now().Add(duration); len(w.waits) < len(w.walkers) || time.Now().Before(end); {
			next := &w.walkers[len(w.waits)%len(w.walkers)]
			before := next.received.Load()
			wait, err := next.step(w.random)
			if err != nil {
				return err
			}
			w.waits, w.bytes = append(w.waits, wait), w.bytes+next.received.Load()-before
		}
		return ctx.Err()
	}, w.server)
	w.cpu += cpu
	return err
}

// finish lets the guests rest, and adds up.
func (w *walk) finish(ctx context.Context, rest time.Duration) (cursorCost, error) {
	loaded, err := measure(w.server)
	if err != nil {
		return cursorCost{}, err
	}
	idle, err := cpuDuring(func() error { return sleep(ctx, rest) }, w.server)
	keys := len(w.waits)
	return cursorCost{
		cpu: w.cpu / time.Duration(keys), wait: w.waits.within(0.5), bytes: ratio(w.bytes, int64(keys)),
		memory: (loaded.resident - w.empty.resident) / len(w.walkers), idle: ratio(idle, rest),
	}, err
}

func (l *lab) reportCursor(w window, floor, usual, ours cursorCost) {
	const noCPU = 0.0005 // the timers of the runtime and of the timeouts
	cpuMust, cpuAim := 3.5, 2.5
	if w == largeWindow {
		cpuMust, cpuAim = 8, 5
	}
	cpu, wait := ratio(ours.cpu, floor.cpu), ratio(ours.wait, floor.wait)
	rows := []row{
		{"", "floor", "Bubble Tea", "arcade", "to the floor", "must reach", "aim"},
		{"CPU for a move", span(floor.cpu), span(usual.cpu), span(ours.cpu), times(cpu), atMost(cpu, cpuMust, times), atMost(cpu, cpuAim, times)},
		{"median wait", span(floor.wait), span(usual.wait), span(ours.wait), times(wait), atMost(wait, 2.5, times), atMost(wait, 2, times)},
		{
			"bytes for a move", tenths(floor.bytes), tenths(usual.bytes), tenths(ours.bytes), "",
			atMost(ours.bytes, 80, tenths), "",
		},
		{
			"memory for a session", size(floor.memory), size(usual.memory), size(ours.memory), times(ratio(ours.memory, floor.memory)),
			atMost(ours.memory, 800<<10, size), atMost(ours.memory, 550<<10, size),
		},
		{
			"idle, of a core", percent(floor.idle), percent(usual.idle), percent(ours.idle), "",
			atMost(ours.idle, 0.01, percent), atMost(ours.idle, noCPU, percent),
		},
	}
	if w == largeWindow { // it has no target but that for the CPU
		for i := 2; i < len(rows); i++ {
			rows[i] = rows[i][:len(rows[i])-2]
		}
	}
	l.table(fmt.Sprintf("cursor: %d guests on Expert at %d×%d", l.Guests, w.width, w.height), rows...)
}
