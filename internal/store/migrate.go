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

// checkVersion refuses a database with these tables if it is not this arcade's
// to migrate. It writes nothing.
func checkVersion(t tx, tables []string) error {
	if !slices.Contains(tables, goose.DefaultTablename) {
		if len(tables) > 0 {
			return errors.New("it holds tables that are not an arcade's")
		}
		return nil
	}
	version, err := value[int](t, `SELECT coalesce(max(version_id), 0) FROM `+goose.DefaultTablename)
	if known := len(migrationNames()); version > known {
		return fmt.Errorf("it is from a newer arcade (format %d, and this one knows %d): upgrade, or restore a backup", version, known)
	}
	return err
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	var migrations []*goose.Migration
	for i, name := range migrationNames() {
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
		up := func(ctx context.Context, t *sql.Tx) error { return tx{ctx, t}.exec(script) }
		migrations = append(migrations, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: up}, nil))
	}
	provider, err := goose.NewProvider(dialect, db, nil, goose.WithGoMigrations(migrations...), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
