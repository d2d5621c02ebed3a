package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"example.com/arcade/internal/metrics"
	"example.com/arcade/internal/store"
)

// standardStream, in place of a file's name, is standard input or output.
const standardStream = "-"

// sqliteFlags are for the commands that cannot work on PostgreSQL.
type sqliteFlags struct {
	dataFlag
	Database string `env:"ARCADE_DATABASE" hidden:""`
}

type backup struct {
	File string `arg:"" help:"The file to write, which must not exist, or - for standard output."`
	sqliteFlags
}

func (b *backup) Run(ctx context.Context) error {
	switch {
	case b.Database != "":
		return errors.New("backup is for SQLite, and this arcade uses PostgreSQL: use pg_dump")
	case b.File == standardStream && term.IsTerminal(int(os.Stdout.Fd())):
		return errors.New("a terminal would garble the backup: send it to a file with >, and give docker compose exec the flag -T")
	case b.File == standardStream:
		return store.BackupTo(ctx, b.dir(), os.Stdout)
	}
	if err := store.Backup(ctx, b.dir(), b.File); err != nil {
		return err
	}
	fmt.Printf("Wrote %s. To go back to it, stop the server and use arcade restore.\n", b.File)
	return nil
}

type restore struct {
	File string `arg:"" help:"The backup, or - for standard input."`
	sqliteFlags
}

func (r *restore) Run(ctx context.Context) error {
	if r.Database != "" {
		return errors.New("restore is for SQLite, and this arcade uses PostgreSQL: use pg_restore")
	}
	dir := r.dir()
	var replaced string
	var err error
	if r.File == standardStream {
		replaced, err = store.RestoreFrom(ctx, dir, os.Stdin)
	} else {
		replaced, err = store.Restore(ctx, dir, r.File)
	}
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s\n", absolute(filepath.Join(dir, store.FileName)))
	if replaced != "" {
		fmt.Printf("The database that it replaced is kept for %d days in %s\n", copyDays, absolute(replaced))
	}
	return nil
}

type copyToPostgres struct {
	dataFlag
	Database string `env:"ARCADE_DATABASE" required:"" placeholder:"URL" help:"The empty PostgreSQL database."`
}

func (c *copyToPostgres) Run(ctx context.Context) error {
	counts, err := store.Copy(ctx, c.dir(), c.Database)
	if err != nil {
		return err
	}
	for _, count := range counts {
		fmt.Printf("%-14s%9d\n", count.Table, count.Rows)
	}
	fmt.Println("Every table has as many rows in PostgreSQL as in SQLite.")
	return nil
}

type health struct {
	Metrics string `env:"ARCADE_METRICS" required:"" placeholder:"ADDR" help:"The server's --metrics address."`
}

func (h *health) Run(ctx context.Context) error { return metrics.Probe(ctx, h.Metrics) }
