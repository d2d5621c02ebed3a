package faulttest

import (
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
)

func TestCopyMovesTheWholeArcade(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	awayFromMidnight(t)
	url, ann, bob := newDatabase(t), newPlayer(t, "ann"), newPlayer(t, "bob")
	admins := arcadetest.KeyFile(t, ann.key)
	old := arcadetest.Start(t, "--admins", admins, "--public-address", "arcade.example")
	won := crack(ann.on(old).JSON("mastermind"))
	daily := ann.on(old).JSON("daily minesweeper").State
	team := ann.on(old).JSON("host " + longGame)
	team.Do("guess 111111")
	team.Do(`say 漢字 'quoted' \N`)
	bob.on(old).Output("name")
	ann.on(old).Output("admin ban bob")
	reports := func(server *arcadetest.Server) (all []string) {
		for _, command := range []string{"export", "scores --json", "replay " + won.ID, "admin bans", "admin players"} {
			all = append(all, ann.on(server).Output(command))
		}
		return all
	}
	before := reports(old)
	old.Kill() // so that the latest writes are still in SQLite's write-ahead log

	copyTo := func(url string) arcadetest.Result {
		return arcadetest.Exec(t, arcadetest.Command(t, old.Dir, "copy", "--database", url))
	}
	if result := copyTo(url); result.Status != 0 || !strings.Contains(result.Out, "events") {
		t.Fatalf("copy: %+v", result)
	}
	wantFailure(t, copyTo(url), "must be empty")

	node := startNode(t, url, "--admins", admins, "--public-address", "arcade.example")
	if after := reports(node); !slices.Equal(after, before) {
		t.Errorf("before the copy:\n%s\nafter it:\n%s", before, after)
	}
	wantFailure(t, bob.on(node).Run("who"), "banned")
	if board := newPlayer(t, "cy").on(node).JSON("daily minesweeper").State.Board; !slices.Equal(board, daily.Board) {
		t.Errorf("the daily was %v and is %v", daily.Board, board)
	}
	team = ann.on(node).JSON("join " + team.State.Room)
	if chat := roomOf(t, team.State).Chat; len(chat) != 1 || chat[0].Text != `漢字 'quoted' \N` {
		t.Errorf("the chat is %+v", chat)
	}
	wantCodes(t, team.Do("guess 222222"), "111111", "222222")

	// Players are not the first table, so others have been written by then.
	used := newDatabase(t)
	bob.on(startNode(t, used)).Output("name")
	wantFailure(t, copyTo(used), "nothing was copied")
	if n := queryNumber(t, openSQL(t, "pgx", used), `SELECT count(*) FROM events`); n != 0 {
		t.Errorf("a refused copy left %d events", n)
	}
}
