package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// A released migration never changes. Their names sort in order of version.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrationNames() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is valid
	return names
}

// latestFormat is the format that this version writes: its number of migrations.
func latestFormat() int { return len(migrationNames()) }

const formatQuery = `SELECT coalesce(max(version_id), 0) FROM ` + goose.DefaultTablename

// storedFormat returns the format of a database with these tables, which is 0 for
// an empty one. It refuses one that is not this arcade's to migrate, and writes nothing.
func storedFormat(t tx, tables []string) (int, error) {
	if !slices.Contains(tables, goose.DefaultTablename) {
		if len(tables) > 0 {
			return 0, errors.New("it holds tables that are not an arcade's")
		}
		return 0, nil
	}
	format, err := value[int](t, formatQuery)
	if format > latestFormat() {
		return 0, fmt.Errorf("it is from a newer arcade (format %d, and this one knows %d): run that version, or restore a backup from before it", format, latestFormat())
	}
	return format, err
}

// migrate runs the migrations that a database lacks as one step, so that after a
// failure the version that wrote it still opens it.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	var scripts []string
	for _, name := range migrationNames() {
		file, err := migrationFiles.ReadFile(name)
		if err != nil {
			return err
		}
		script := string(file)
		if dialect == goose.DialectSQLite3 {
			script = strings.ReplaceAll(script, "/*clustered*/", "WITHOUT ROWID")
		} else {
			script = strings.ReplaceAll(script, "/*json*/", "::json")
		}
		scripts = append(scripts, script)
	}
	up := func(ctx context.Context, transaction *sql.Tx) error {
		t := tx{ctx, transaction}
		format, err := value[int](t, formatQuery)
		if err != nil {
			return err
		}
		return t.execAll(scripts[format:])
	}
	step := goose.NewGoMigration(int64(len(scripts)), &goose.GoFunc{RunTx: up}, nil)
	provider, err := goose.NewProvider(dialect, db, nil, goose.WithGoMigrations(step), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
