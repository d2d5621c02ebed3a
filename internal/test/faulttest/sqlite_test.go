package faulttest

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestOneGameInTwoWindows(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann := newPlayer(t, "ann")
		// Both ask before either has an account or a game.
		left, right := ann.on(a).Script(longGame+" --json"), ann.on(b).Script(longGame+" --json")
		if left.Read().ID != right.Read().ID {
			t.Fatalf("two games:\n%s\n%s", left.State.Line, right.State.Line)
		}
		left.Write("guess 111111")
		right.Write("guess 222222")
		left.Read()
		right.Read()
		order := codes(left.Do("show"))
		wantCodes(t, right.Do("show"), order...)
		if !slices.Equal(slices.Sorted(slices.Values(order)), []string{"111111", "222222"}) {
			t.Errorf("the guesses are %v", order)
		}
		if right.Do("new").ID != left.Do("wait").ID {
			t.Errorf("the other window stayed with %s", left.State.Line)
		}
		var history struct{ Games []struct{ ID string } }
		if ann.on(a).Decode("history --json", &history); len(history.Games) != 1 {
			t.Errorf("the game was counted as %+v", history.Games)
		}
	})
}

// playThroughFailure checks what players get while writes fail, and afterwards.
func playThroughFailure(t *testing.T, server *arcadetest.Server, fail, mend func()) {
	t.Helper()
	ann := newPlayer(t, "ann")
	game, screen := ann.on(server).JSON(longGame), ann.on(server).Screen("minesweeper intermediate", plainTerminal...)
	game.Do("guess 111111")
	untouched := blankField
	awaitField(t, screen, untouched)

	fail()
	screen.Type(" ")
	wantRefusal(t, game.Send("guess 222222"), notSaved)
	wantCodes(t, game.State, "111111")
	screen.WaitText(notSaved)
	awaitField(t, screen, untouched)
	if healthy(t, server, "/readyz") {
		t.Error("the server is ready")
	}
	wantCodes(t, ann.on(server).JSON(longGame).State, "111111")

	mend()
	awaitReady(t, server)
	wantCodes(t, game.Do("guess 222222"), "111111", "222222")
	server.Kill()
	server.Restart()
	wantCodes(t, ann.on(server).JSON(longGame).State, "111111", "222222")
}

func lock(t *testing.T, db *sql.DB)   { execute(t, db, `BEGIN IMMEDIATE`) }
func unlock(t *testing.T, db *sql.DB) { execute(t, db, `ROLLBACK`) }

func TestLockedDatabase(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--metrics", "127.0.0.1:0")
	db := openSQLite(t, server)
	playThroughFailure(t, server, func() { lock(t, db) }, func() { unlock(t, db) })
}

func TestUnusableDatabaseIsRefusedAndUntouched(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	server := arcadetest.Start(t)
	crack(newPlayer(t, "ann").on(server).JSON("mastermind"))
	server.Stop()
	db := openSQLite(t, server)
	execute(t, db, `PRAGMA wal_checkpoint(TRUNCATE)`)
	sound := readFile(t, sqlitePath(server))
	execute(t, db, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
	expect.NoError(t, db.Close())

	const page = 4096
	for name, c := range map[string]struct {
		file   []byte
		reason string
	}{
		"newer":     {readFile(t, sqlitePath(server)), "newer"},
		"truncated": {sound[:len(sound)/2], "damaged"},
		"scribbled": {slices.Concat(sound[:4*page], bytes.Repeat([]byte{0xA5}, 8*page), sound[12*page:]), "damaged"},
		"text":      {bytes.Repeat([]byte("not a database\n"), 400), "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			path := filepath.Join(dir, store.FileName)
			expect.NoError(t, os.WriteFile(path, c.file, 0o600))
			for _, command := range []string{"serve --listen 127.0.0.1:0", "backup copy.db"} {
				result := arcadetest.Exec(t, arcadetest.Command(t, dir, append(strings.Fields(command), "--data", dir)...))
				wantFailure(t, result, c.reason)
				wantFailure(t, result, path)
				if !bytes.Equal(readFile(t, path), c.file) {
					t.Errorf("%s changed the file", command)
				}
			}
		})
	}
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	expect.NoError(t, err)
	return data
}
