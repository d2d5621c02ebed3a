package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/bench/archive"
	"example.com/arcade/internal/test/pgtest"
)

// players is a full house on one node with SQLite.
func (l *lab) players(ctx context.Context) error {
	db := l.newSQLite()
	o, err := l.apply(ctx, load{db: db, nodes: 1, players: l.Players, interval: l.Interval, duration: l.Long})
	if err != nil {
		return err
	}
	file, err := os.Stat(filepath.Join(db.Dir, store.FileName))
	if err != nil {
		return err
	}
	title := fmt.Sprintf("players: %d with keys, each with a saved move every %v for %v", l.Players, l.Interval, l.Long)
	l.reportLoad(title, o, 50*time.Millisecond, row{"database, accounts included", size(int(file.Size())), ""})
	return nil
}

// watchers is one quick player before a large audience.
func (l *lab) watchers(ctx context.Context) error {
	const interval = 100 * time.Millisecond
	o, err := l.apply(ctx, load{db: l.newSQLite(), nodes: 1, players: 1, watchers: l.Watchers, interval: interval})
	if err == nil {
		l.reportLoad(fmt.Sprintf("watchers: %d in one room, with a move every %v", l.Watchers, interval), o, 100*time.Millisecond)
	}
	return err
}

func (l *lab) reportLoad(title string, o outcome, limit time.Duration, more ...row) {
	l.table(title, slices.Concat(o.waits.rows(limit), []row{
		{"moves a second", number(o.rate()), ""},
		{"moves stored after kill -9", fmt.Sprintf("all %d", o.moves), verdict("none lost", true)}, // or apply fails
		{"server CPU, in cores", fmt.Sprintf("%.3f", ratio(o.cpu, o.elapsed)), ""},
		{"server memory", size(o.loaded), ""},
	}, more)...)
}

// scale sets a load against ten times the players, and ten times the stored games.
func (l *lab) scale(ctx context.Context) error {
	fewPlayers, fewGames := max(l.Players/10, 1), max(l.Games/10, 1)
	var base outcome
	rows := []row{{"players", "stored games", "99% within", "CPU for a move", "memory for a player", "growth of CPU", "of memory"}}
	for i, step := range []struct{ players, games int }{{fewPlayers, fewGames}, {l.Players, fewGames}, {fewPlayers, l.Games}} {
		db := l.newSQLite()
		if err := archive.Fill(ctx, db, step.games); err != nil {
			return err
		}
		o, err := l.apply(ctx, load{db: db, nodes: 1, players: step.players, interval: l.Interval})
		if err != nil {
			return err
		}
		memory := (o.loaded - o.empty) / step.players
		cells := row{number(step.players), number(step.games), span(o.waits.within(0.99)), span(o.cpuPerMove()), size(memory)}
		if i == 0 {
			base = o
			cells = append(cells, "", "")
		} else {
			cells = append(cells, growth(ratio(o.cpuPerMove(), base.cpuPerMove())), growth(ratio(memory, (base.loaded-base.empty)/fewPlayers)))
		}
		rows = append(rows, cells)
	}
	l.table(fmt.Sprintf("scale: each player with a saved move every %v", l.Interval), rows...)
	return nil
}

func growth(factor float64) string { return times(factor) + " of " + atMost(factor, 1.5, times) }

// cluster measures nodes that share a PostgreSQL server on the same cores.
func (l *lab) cluster(ctx context.Context) (err error) {
	postgres, err := pgtest.New(true)
	if errors.Is(err, pgtest.ErrMissing) {
		l.table("cluster: skipped", row{err.Error()})
		return nil
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, postgres.Close()) }()
	shared := func(load load) (o outcome, err error) {
		load.db = store.Config{Logger: slog.Default()}
		if load.db.URL, err = postgres.CreateDatabase(ctx); err != nil {
			return o, err
		}
		return l.apply(ctx, load)
	}

	rows := []row{{"", "moves a second", "median wait", "99% within"}}
	for nodes, name := range []string{"SQLite", "PostgreSQL, one node", "PostgreSQL, two nodes"} {
		var o outcome
		if nodes == 0 {
			o, err = l.apply(ctx, load{db: l.newSQLite(), nodes: 1, players: l.Rooms})
		} else {
			o, err = shared(load{nodes: nodes, players: l.Rooms})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		rows = append(rows, row{name, number(o.rate()), span(o.waits.within(0.5)), span(o.waits.within(0.99))})
	}
	l.table(fmt.Sprintf("cluster: %d players who move as soon as they can", l.Rooms), rows...)

	o, err := shared(load{nodes: 2, players: l.Rooms, watchers: 1, interval: time.Second / 2})
	if err == nil {
		l.reportLoad(fmt.Sprintf("cluster: from a key on one node to a screen on the other, in %d rooms", l.Rooms), o, 50*time.Millisecond)
	}
	return err
}
