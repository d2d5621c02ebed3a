package store_test

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"path/filepath"
	"testing"

	"modernc.org/sqlite"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

// hangUp is what the SQL function hang_up calls, in the middle of a transaction.
var hangUp context.CancelFunc

func init() {
	sqlite.MustRegisterScalarFunction("hang_up", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
		hangUp()
		return true, nil
	})
}

// With SQLite nothing polls the log, so nobody would find a move that was stored
// after its sender had stopped waiting.
func TestTheMoveOfAPlayerWhoDropsDuringItsCommitIsShown(t *testing.T) {
	config := storetest.SQLite(t)
	s := storetest.Open(t, config)
	l, g := newLobby(s), gametest.Named("mastermind")
	ann := expect.Must(visit(t, l, "ann").Play(t.Context(), g, g.Levels()[0]))
	watcher := expect.Must(visit(t, l, "bob").Watch(t.Context(), string(ann.Spec().Code)))

	db := expect.Must(sql.Open("sqlite", filepath.Join(config.Dir, store.FileName)))
	defer db.Close()
	expect.Must(db.ExecContext(t.Context(), `CREATE TRIGGER drop_player AFTER INSERT ON events BEGIN SELECT hang_up(); END`))
	session, cancel := context.WithCancel(t.Context())
	defer cancel()
	hangUp = cancel

	_, err := ann.Move(session, expect.Must(g.Levels()[0].ParseMove("guess 1122")))
	if session.Err() == nil {
		t.Fatalf("the move never reached its commit: %v", err)
	}
	shown, _ := expect.Must(watcher.Sight()).View.Progress()
	expect.Equal(t, shown, 1)
}
