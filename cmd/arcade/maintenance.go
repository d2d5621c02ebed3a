package main

import (
	"context"
	"errors"
	"fmt"

	"example.com/arcade/internal/metrics"
	"example.com/arcade/internal/store"
)

type backup struct {
	File string `arg:"" help:"The file to write, which must not exist."`
	dataFlag
	Database string `env:"ARCADE_DATABASE" hidden:""`
}

func (b *backup) Run(ctx context.Context) error {
	if b.Database != "" {
		return errors.New("backup is for SQLite, and this arcade uses PostgreSQL: use pg_dump")
	}
	if err := store.Backup(ctx, b.dir(), b.File); err != nil {
		return err
	}
	fmt.Printf("Wrote %s. To restore it, stop the server and make it the only file of the data folder, named %s.\n", b.File, store.FileName)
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
