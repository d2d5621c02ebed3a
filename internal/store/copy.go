package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// A TableCount is how many rows of one table were copied.
type TableCount struct {
	Table string
	Rows  int64
}

// Copy copies the SQLite arcade in dir, which must not be in use, into an empty
// PostgreSQL database. It copies everything or nothing, and checks the counts.
func Copy(ctx context.Context, dir, url string) ([]TableCount, error) {
	db, err := openChecked(ctx, filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	defer db.Close()
	claim, err := claimFolder(dir, true) // or later moves would stay behind
	if err != nil {
		return nil, err
	}
	defer claim.Close()
	current, discard, err := upToDate(ctx, db, dir)
	if err != nil {
		return nil, err
	}
	defer discard()
	snapshot, err := current.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer snapshot.Rollback()
	source := tx{ctx, snapshot}
	// The tables that nodes talk through hold nothing that lasts.
	tables, err := list(source, self[string], `SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT LIKE 'sqlite%' AND name NOT IN ($1, 'nodes', 'sessions', 'notices', 'guest_names') ORDER BY name`, goose.DefaultTablename)
	if err != nil {
		return nil, err
	}
	target, _, err := preparePostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	target.AfterConnect = nil // reading SQLite may leave the transaction idle for long
	conn, err := pgx.ConnectConfig(ctx, target)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	var counts []TableCount
	err = pgx.BeginFunc(ctx, conn, func(destination pgx.Tx) error {
		for _, table := range tables {
			rows, err := copyTable(ctx, source, destination, table)
			if err != nil {
				return fmt.Errorf("nothing was copied: table %s: %w", table, err)
			}
			counts = append(counts, TableCount{table, rows})
		}
		return nil
	})
	return counts, err
}

// upToDate returns a database in the latest format: db itself, or a migrated draft
// of it in dir. The original is left for the version that wrote it.
func upToDate(ctx context.Context, db *sql.DB, dir string) (_ *sql.DB, discard func(), err error) {
	version, err := value[int](tx{ctx, db}, formatQuery)
	if err != nil || version == latestFormat() {
		return db, func() {}, err
	}
	folder, err := os.MkdirTemp(dir, ".copy-*")
	if err != nil {
		return nil, nil, unwritable(dir, err)
	}
	path := filepath.Join(folder, FileName)
	draft, err := connectSQLite(path, readWrite, 1)
	if err != nil {
		return nil, nil, errors.Join(err, os.Remove(folder))
	}
	discard = func() {
		_ = draft.Close()
		_ = os.RemoveAll(folder)
	}
	err = tx{ctx, db}.exec(`VACUUM INTO $1`, path)
	if err == nil {
		err = migrate(ctx, draft, goose.DialectSQLite3)
	}
	if err != nil {
		discard()
		return nil, nil, fmt.Errorf("nothing was copied: cannot bring a draft up to date: %w", diagnose(err))
	}
	return draft, discard, nil
}

func copyTable(ctx context.Context, source tx, destination pgx.Tx, table string) (int64, error) {
	name := pgx.Identifier{table}.Sanitize()
	count := func() (n int64, err error) {
		err = destination.QueryRow(ctx, `SELECT count(*) FROM `+name).Scan(&n)
		return n, err
	}
	if n, err := count(); err != nil {
		return 0, err
	} else if n > 0 {
		return 0, fmt.Errorf("the PostgreSQL database must be empty, and it has %d rows here", n)
	}
	if err := copyRows(ctx, source, destination, table); err != nil {
		return 0, err
	}
	want, err := value[int64](source, `SELECT count(*) FROM `+name)
	if err != nil {
		return 0, err
	}
	got, err := count()
	if err == nil && got != want {
		err = fmt.Errorf("%d rows arrived of %d", got, want)
	}
	return got, err
}

func copyRows(ctx context.Context, source tx, destination pgx.Tx, table string) error {
	rows, err := source.db.QueryContext(ctx, `SELECT * FROM `+pgx.Identifier{table}.Sanitize())
	if err != nil {
		return err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names, cells := make([]string, len(types)), make([]any, len(types))
	for i, column := range types {
		names[i] = column.Name()
		switch column.DatabaseTypeName() {
		case "BOOLEAN":
			cells[i] = new(sql.NullBool)
		case "BIGINT":
			cells[i] = new(sql.NullInt64)
		default:
			cells[i] = new(sql.NullString)
		}
	}
	_, err = destination.CopyFrom(ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		return cells, rows.Scan(cells...)
	}))
	return err
}
