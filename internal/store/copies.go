package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// CopyLife is how long the store keeps a copy that it made unasked.
const CopyLife = 30 * 24 * time.Hour

const (
	// copiesFolder, within the data folder, holds those copies.
	copiesFolder = "backups"
	// The names of the copies start with these. Other files there are the host's.
	upgradedPrefix = "before-upgrade-"
	replacedPrefix = "before-restore-"
)

// copyPath returns where a copy of the database in dir goes.
func copyPath(dir, name string) (string, error) {
	folder := filepath.Join(dir, copiesFolder)
	return filepath.Join(folder, name+".db"), os.MkdirAll(folder, 0o700)
}

// copyBeforeUpgrade copies the database in dir. A format has one copy, so that
// an upgrade which fails again and again does not fill the disk.
func copyBeforeUpgrade(ctx context.Context, db *sql.DB, dir string, format int) (string, error) {
	target, err := copyPath(dir, fmt.Sprint(upgradedPrefix, "format-", format))
	if err != nil {
		return "", err
	}
	return target, writeCopy(ctx, db, filepath.Join(dir, FileName), target)
}

// dropOldCopies deletes the copies that have had their life, and the drafts that
// a killed backup has left.
func (s *Store) dropOldCopies(ctx context.Context, now time.Time) {
	if s.config.URL != "" {
		return
	}
	ours := []string{upgradedPrefix, replacedPrefix, draftPrefix}
	for _, folder := range []string{s.config.Dir, filepath.Join(s.config.Dir, copiesFolder)} {
		entries, _ := os.ReadDir(folder) // a missing folder has none
		for _, entry := range entries {
			isOurs := slices.ContainsFunc(ours, func(prefix string) bool { return strings.HasPrefix(entry.Name(), prefix) })
			info, err := entry.Info()
			if !isOurs || err != nil || now.Sub(info.ModTime()) < CopyLife {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			if err := os.Remove(path); err != nil {
				s.config.Logger.WarnContext(ctx, "cannot delete an old copy of the database", "error", err)
				continue
			}
			s.config.Logger.InfoContext(ctx, "old copy of the database deleted", "file", path)
		}
	}
}
