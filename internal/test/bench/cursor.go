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

// cursor compares the arcade with the baselines, one server at a time.
func (l *lab) cursor(ctx context.Context) error {
	for _, size := range []window{smallWindow, largeWindow} {
		costs := map[program]cursorCost{}
		for _, p := range []program{floor, arcade, bubbleTea} {
			cost, err := l.measureCursor(ctx, p, size)
			if err != nil {
				return fmt.Errorf("%s: %w", p, err)
			}
			costs[p] = cost
		}
		l.reportCursor(size, costs[floor], costs[bubbleTea], costs[arcade])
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

func (l *lab) measureCursor(ctx context.Context, p program, size window) (cost cursorCost, err error) {
	s, answer, err := l.startBoards(ctx, p)
	if err != nil {
		return cost, err
	}
	defer s.kill() // which ends the clients too
	empty, err := measure(s)
	if err != nil {
		return cost, err
	}
	walkers := make([]walker, l.Guests)
	err = forEach(ctx, len(walkers), func(i int) (err error) {
		if walkers[i].terminal, err = openTerminal(s, guest, size, "minesweeper expert"); err != nil {
			return err
		}
		walkers[i].answer = answer
		return walkers[i].follow(answer)
	})
	if err != nil {
		return cost, err
	}
	if cost, err = walk(ctx, s, walkers, l.Duration/4); err != nil {
		return cost, err
	}
	loaded, err := measure(s)
	if err != nil {
		return cost, err
	}
	rest := l.Duration / 4
	idle, err := cpuDuring(func() error { return sleep(ctx, rest) }, s)
	cost.memory, cost.idle = (loaded.resident-empty.resident)/len(walkers), ratio(idle, rest)
	return cost, err
}

// walk has the guests take turns, so that no key waits behind another.
func walk(ctx context.Context, s *server, walkers []walker, duration time.Duration) (cursorCost, error) {
	var all waits
	var bytes int64
	random := rand.New(rand.NewPCG(1, 1))
	cpu, err := cpuDuring(func() error {
		for end := time.Now().Add(duration); len(all) < len(walkers) || time.Now().Before(end); {
			w := &walkers[len(all)%len(walkers)]
			before := w.received.Load()
			wait, err := w.step(random)
			if err != nil {
				return err
			}
			all, bytes = append(all, wait), bytes+w.received.Load()-before
		}
		return ctx.Err()
	}, s)
	if err != nil {
		return cursorCost{}, err
	}
	return cursorCost{cpu: cpu / time.Duration(len(all)), wait: all.within(0.5), bytes: ratio(bytes, int64(len(all)))}, nil
}

func (l *lab) reportCursor(w window, floor, usual, ours cursorCost) {
	const noCPU = 0.0005 // the runtime's and the patrol's own timers
	cpu, wait := ratio(ours.cpu, floor.cpu), ratio(ours.wait, floor.wait)
	rows := []row{
		{"", "floor", "Bubble Tea", "arcade", "to the floor", "must reach", "aim"},
		{"CPU for a move", span(floor.cpu), span(usual.cpu), span(ours.cpu), times(cpu), atMost(cpu, 4, times), atMost(cpu, 2.5, times)},
		{"median wait", span(floor.wait), span(usual.wait), span(ours.wait), times(wait), atMost(wait, 3, times), atMost(wait, 2, times)},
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
	if w != smallWindow { // the targets are for that one
		for i := range rows {
			rows[i] = rows[i][:len(rows[i])-2]
		}
	}
	l.table(fmt.Sprintf("cursor: %d guests on Expert at %d×%d", l.Guests, w.width, w.height), rows...)
}
