package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// The marks of a tournament's screens: the wait for the start, and a board.
var gatheringMarks, boardMarks = marks{"Waiting"}, marks{"left"}

// An event is what one size of tournament measured.
type event struct {
	start          waits // from the round's start to each screen
	joining, round time.Duration
}

// tournament sets a round with a tenth of the entrants against one with all.
func (l *lab) tournament(ctx context.Context) error {
	rows := []row{{"players", "median start", "last start", "", "CPU for a player to join", "to play", "growth of CPU"}}
	var base time.Duration
	for i, n := range []int{max(l.Entrants/10, 1), l.Entrants} {
		e, err := l.holdTournament(ctx, n)
		if err != nil {
			return err
		}
		joining, round, last := e.joining/time.Duration(n), e.round/time.Duration(n), e.start.within(1)
		cells := row{number(n), span(e.start.within(0.5)), span(last), atMost(last, time.Second, span), span(joining), span(round), ""}
		if i == 0 {
			base = joining + round
		} else {
			cells[len(cells)-1] = growth(ratio(joining+round, base))
		}
		rows = append(rows, cells)
	}
	l.table(fmt.Sprintf("tournament: guests at 80×24 and a projector at 200×60, with a move every %v for %v", l.Interval, l.Duration), rows...)
	return nil
}

func (l *lab) holdTournament(ctx context.Context, entrants int) (e event, err error) {
	node, err := l.startArcade(ctx, l.newSQLite())
	if err != nil {
		return e, err
	}
	defer node.kill()
	organiser, err := newIdentity("organiser")
	if err != nil {
		return e, err
	}
	var created struct{ Code string }
	if err := organiser.ask(node, "tournament new minesweeper intermediate --rounds 1 --limit 2h", &created); err != nil {
		return e, err
	}
	screens := make([]*terminal, entrants+1)
	defer func() {
		for _, t := range screens {
			t.close()
		}
	}()
	players := screens[:entrants]
	if screens[entrants], err = openTerminal(node, organiser, largeWindow, "watch "+created.Code); err != nil {
		return e, err
	}
	if err := screens[entrants].follow(marks{"here"}); err != nil {
		return e, err
	}
	e.joining, err = cpuDuring(func() error {
		return forEach(ctx, entrants, func(i int) (err error) {
			if players[i], err = openTerminal(node, identity{name: fmt.Sprint("pupil", i)}, smallWindow, fmt.Sprint("join ", created.Code, " --name pupil", i)); err != nil {
				return err
			}
			return players[i].follow(gatheringMarks)
		})
	}, node)
	if err != nil {
		return e, err
	}
	e.round, err = cpuDuring(func() (err error) {
		if e.start, err = startRound(node, organiser, created.Code, players); err != nil {
			return err
		}
		return l.playRound(ctx, players)
	}, node)
	return e, err
}

// ask runs a command, and reads the first object of its JSON.
func (who identity) ask(s *server, command string, answer any) error {
	client, err := who.dial(s)
	if err != nil {
		return err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	out, err := session.CombinedOutput(command + " --json")
	if err != nil {
		return fmt.Errorf("%s: %w: %s", command, err, out)
	}
	return json.Unmarshal(out, answer)
}

// startRound returns how long after the round's start each board was shown.
func startRound(node *server, organiser identity, code string, players []*terminal) (delays waits, _ error) {
	for _, t := range players {
		t.expect(boardMarks)
	}
	var state struct{ Starts time.Time }
	if err := organiser.ask(node, "tournament start "+code, &state); err != nil {
		return nil, err
	}
	var shown []time.Time
	for _, t := range players {
		at, err := t.await()
		if err != nil {
			return nil, err
		}
		shown = append(shown, at)
	}
	if err := organiser.ask(node, "tournament results "+code, &state); err != nil {
		return nil, err
	}
	for _, at := range shown {
		delays = append(delays, at.Sub(state.Starts)) // the server is on this machine, with its clock
	}
	return delays, nil
}

// playRound has each player open a cell in every interval, which with a penalty
// for mines goes on and on. The players take turns, evenly spaced.
func (l *lab) playRound(ctx context.Context, players []*terminal) error {
	began, gap := time.Now(), l.Interval/time.Duration(len(players))
	for i := 0; time.Since(began) < l.Duration; i++ {
		if err := sleep(ctx, time.Until(began.Add(time.Duration(i)*gap))); err != nil {
			return err
		}
		if _, err := fmt.Fprint(players[i%len(players)].in, keyRight, keyRight, keyRight, keyDown, " "); err != nil {
			return err
		}
	}
	return nil
}
