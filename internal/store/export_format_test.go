package store

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3/database"
)

// CopyAsFormat makes of an empty PostgreSQL database what an earlier version would
// have stored, given a SQLite database that it wrote in that format.
func CopyAsFormat(ctx context.Context, format int, from *sql.DB, url string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	target, err := parseURL(url)
	if err != nil {
		return err
	}
	db := connectPostgres(target, 1)
	defer db.Close()
	if err := layFormat(ctx, db, format); err != nil {
		return err
	}
	source := tx{ctx, from}
	tables, err := list(source, self[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%'`)
	if err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, conn, func(destination pgx.Tx) error {
		for _, table := range tables {
			if err := copyRows(ctx, source, destination, table); err != nil {
				return err
			}
		}
		return nil
	})
}

func layFormat(ctx context.Context, db *sql.DB, format int) error {
	versions, err := database.NewStore(database.DialectPostgres, "goose_db_version")
	if err != nil {
		return err
	}
	if err := versions.CreateVersionTable(ctx, db); err != nil {
		return err
	}
	for i, name := range migrationNames()[:format] {
		script, _ := migrationFiles.ReadFile(name)
		if _, err := db.ExecContext(ctx, string(script)); err != nil {
			return err
		}
		if err := versions.Insert(ctx, db, database.InsertRequest{Version: int64(i + 1)}); err != nil {
			return err
		}
	}
	return versions.Insert(ctx, db, database.InsertRequest{Version: 0})
}
