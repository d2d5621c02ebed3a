package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"

	"example.com/arcade/internal/client"
)

// A tx runs statements for one read or write. It lives no longer than the call
// that it was made for, which is why it may hold that call's context.
type tx struct {
	ctx context.Context
	db  runner
}

type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

func (t tx) exec(query string, args ...any) error {
	_, err := t.db.ExecContext(t.ctx, query, args...)
	return err
}

// execAll runs statements that take the same arguments.
func (t tx) execAll(queries []string, args ...any) error {
	for _, query := range queries {
		if err := t.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

// require runs a statement, and returns otherwise if it touched no row.
func (t tx) require(otherwise error, query string, args ...any) error {
	result, err := t.db.ExecContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return otherwise
}

// columns returns where a row's columns go in a T.
type columns[T any] func(*T) []any

func self[T any](v *T) []any { return []any{v} }

func pair[K, V any](key *K, value *V) []any { return []any{key, value} }

// list returns a query's rows.
func list[T any](t tx, into columns[T], query string, args ...any) ([]T, error) {
	rows, err := t.db.QueryContext(t.ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(into(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	client.Charge(t.ctx, queryCost+rowCost*len(all))
	return all, rows.Err()
}

// lookupTable returns a query's rows by their keys.
func lookupTable[K comparable, V any](t tx, into func(*K, *V) []any, query string, args ...any) (map[K]V, error) {
	type row struct {
		key   K
		value V
	}
	rows, err := list(t, func(r *row) []any { return into(&r.key, &r.value) }, query, args...)
	table := make(map[K]V, len(rows))
	for _, r := range rows {
		table[r.key] = r.value
	}
	return table, err
}

// first returns a query's first row, or [ErrNotFound].
func first[T any](t tx, into columns[T], query string, args ...any) (row T, err error) {
	all, err := list(t, into, query, args...)
	if err != nil {
		return row, err
	}
	if len(all) == 0 {
		return row, ErrNotFound
	}
	return all[0], nil
}

// value is first for one column.
func value[T any](t tx, query string, args ...any) (T, error) {
	return first(t, self[T], query, args...)
}

// An instant is a time as a column: Unix milliseconds, or null for the zero time.
type instant time.Time

func (i instant) Value() (driver.Value, error) {
	if time.Time(i).IsZero() {
		return nil, nil
	}
	return time.Time(i).UnixMilli(), nil
}

func scanTime(t *time.Time) sql.Scanner {
	return scanner(func(src any) error {
		var millis sql.NullInt64
		err := millis.Scan(src)
		if millis.Valid {
			*t = time.UnixMilli(millis.Int64).UTC()
		}
		return err
	})
}

// A document is a value as a column of JSON text.
type document[T any] struct{ value *T }

func asJSON[T any](value *T) document[T] { return document[T]{value} }

func (d document[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(d.value)
	return string(text), err
}

func (d document[T]) Scan(src any) error {
	text, ok := src.(string)
	if !ok {
		return fmt.Errorf("a JSON column holds %T", src)
	}
	return json.Unmarshal([]byte(text), d.value)
}

type scanner func(src any) error

func (s scanner) Scan(src any) error { return s(src) }

// What the database's work costs the address that asked for it, in the unit of
// [client.Charge]. Counting it here gives every command's reads and writes an owner.
const (
	queryCost = 2000
	rowCost   = 100
	// countCost is for a row that is only counted, as for a place on a leaderboard.
	countCost = 4
	writeCost = 4000
)

// refuseIf returns a refusal if a query finds a row.
func refuseIf(t tx, refusal error, query string, args ...any) error {
	found, err := value[bool](t, `SELECT EXISTS (`+query+`)`, args...)
	if found {
		return refusal
	}
	return err
}
