package archive_test

import (
	"errors"
	"log/slog"
	"testing"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/bench/archive"
	"example.com/arcade/internal/test/expect"
)

// A server would measure such games in the background, at the benchmark's cost.
func TestNoPastGameLacksItsFigures(t *testing.T) {
	config := store.Config{Dir: t.TempDir(), Logger: slog.New(slog.DiscardHandler)}
	expect.NoError(t, archive.Fill(t.Context(), config, 3*archive.GamesEach))
	s := expect.Must(store.Open(t.Context(), config))
	defer s.Close()
	if player, err := s.NextUnsummed(t.Context(), 0); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("player %d has games to measure: %v", player, err)
	}
}
