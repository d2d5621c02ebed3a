package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/internal/store"
)

// A load is a crowd of players on an arcade.
type load struct {
	db       store.Config
	nodes    int // players are spread evenly
	players  int
	watchers int // for each player, on the next node
	// interval is the time between one player's moves, or 0 for none.
	interval time.Duration
	duration time.Duration // 0 for the lab's
}

// An outcome is what a load met with. All its moves were found in the database
// after the nodes had been killed.
type outcome struct {
	moves   int
	waits   waits
	elapsed time.Duration
	cpu     time.Duration // of the nodes
	// empty and loaded are the nodes' resident memory before and under the load.
	empty, loaded int
}

func (o outcome) rate() int                 { return int(float64(o.moves) / o.elapsed.Seconds()) }
func (o outcome) cpuPerMove() time.Duration { return o.cpu / time.Duration(o.moves) }

// apply starts an arcade, and plays on it.
func (l *lab) apply(ctx context.Context, load load) (o outcome, err error) {
	nodes := make([]*server, load.nodes)
	for i := range nodes {
		if nodes[i], err = l.startArcade(ctx, load.db); err != nil {
			return o, err
		}
		defer nodes[i].kill() // which ends the clients too
	}
	empty, err := measure(nodes...)
	if err != nil {
		return o, err
	}
	players, err := load.gather(ctx, nodes)
	if err != nil {
		return o, err
	}
	runtime.GC() // of the clients' logins, which would otherwise count against the server
	// Time for the nodes to tell each other who is where.
	if err := sleep(ctx, l.Duration/10); err != nil {
		return o, err
	}
	duration := cmp.Or(load.duration, l.Duration)
	o.cpu, err = cpuDuring(func() error { return o.play(ctx, players, load.interval, duration) }, nodes...)
	if err != nil {
		return o, err
	}
	loaded, err := measure(nodes...)
	if err != nil {
		return o, err
	}
	o.empty, o.loaded = empty.resident, loaded.resident
	for _, node := range nodes {
		node.kill()
	}
	return o, audit(ctx, load.db, players)
}

// gather connects the players and their watchers.
func (load load) gather(ctx context.Context, nodes []*server) ([]*player, error) {
	players := make([]*player, load.players)
	err := forEach(ctx, len(players), func(i int) (err error) {
		players[i], err = seat(nodes[i%len(nodes)], i)
		return err
	})
	if err != nil || load.watchers == 0 {
		return players, err
	}
	return players, load.addWatchers(ctx, nodes, players)
}

func (load load) addWatchers(ctx context.Context, nodes []*server, players []*player) error {
	codes := map[string]string{}
	for _, node := range nodes {
		if err := readCodes(node, codes); err != nil {
			return err
		}
	}
	for _, p := range players {
		p.watchers = make([]*terminal, load.watchers)
	}
	err := forEach(ctx, len(players)*load.watchers, func(n int) error {
		i := n % len(players)
		t, err := openTerminal(nodes[(i+1)%len(nodes)], guest, smallWindow, "watch "+codes[players[i].name])
		if err != nil {
			return err
		}
		players[i].watchers[n/len(players)] = t
		return t.follow(flagMarks)
	})
	if err != nil {
		return err
	}
	// A flag's removal shows only under the player's cursor, which takes a moment to
	// reach a new watcher. That wait is no part of a move's.
	return forEach(ctx, len(players), func(i int) error {
		_, err := players[i].toggleFlag()
		return err
	})
}

// readCodes asks a node for the code of each player's room.
func readCodes(node *server, codes map[string]string) error {
	client, err := guest.dial(node)
	if err != nil {
		return err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	text, err := session.Output("who --json")
	if err != nil {
		return fmt.Errorf("ask who is here: %w", err)
	}
	var who struct {
		Players []struct{ Name, Room string }
	}
	err = json.Unmarshal(text, &who)
	for _, p := range who.Players {
		if p.Room != "" {
			codes[p.Name] = p.Room
		}
	}
	return err
}

// play has the players move on a timetable. A wait runs from when the move was
// due, so a server that holds a player up is charged for the later moves too.
func (o *outcome) play(ctx context.Context, players []*player, interval, duration time.Duration) error {
	each := make([]waits, len(players))
	group, ctx := errgroup.WithContext(ctx)
	random := rand.New(rand.NewPCG(1, 1))
	start := time.Now()
	for i, p := range players {
		o.moves -= p.shown
		first := start.Add(time.Duration(random.Float64() * float64(interval)))
		group.Go(func() (err error) {
			each[i], err = p.keepTime(ctx, first, start.Add(duration), interval)
			return err
		})
	}
	err := group.Wait()
	o.elapsed, o.waits = max(time.Since(start), duration), slices.Concat(each...)
	for _, p := range players {
		o.moves += p.shown
	}
	return err
}

// keepTime makes a move when it is due, and further ones until the end.
func (p *player) keepTime(ctx context.Context, due, end time.Time, interval time.Duration) (all waits, _ error) {
	for len(all) == 0 || due.Before(end) {
		if err := sleep(ctx, time.Until(due)); err != nil {
			return nil, err
		}
		seen, err := p.move()
		if err != nil {
			return nil, err
		}
		for _, at := range seen {
			all = append(all, at.Sub(due))
		}
		if due = due.Add(interval); interval == 0 {
			due = time.Now()
		}
	}
	return all, nil
}

func audit(ctx context.Context, config store.Config, players []*player) error {
	db, err := store.Open(ctx, config)
	if err != nil {
		return err
	}
	defer db.Close()
	return forEach(ctx, len(players), func(i int) error { return players[i].audit(ctx, db) })
}
