package faulttest

import (
	"testing"

	"example.com/arcade/internal/test/arcadetest"
)

func TestLostAnswerToCommitIsFoundOut(t *testing.T) {
	t.Parallel()
	node, w := startWired(t, newDatabase(t))
	game := newPlayer(t, "ann").on(node).JSON(longGame)
	sprung := make(chan struct{}, 1)
	w.arm(trap{text: "guess 111111", then: working, sprung: sprung})
	wantCodes(t, game.Do("guess 111111"), "111111")
	arcadetest.Receive(t, "the trap", sprung)
}

func TestRetryAfterLostAnswerAppliesOnce(t *testing.T) {
	t.Parallel()
	node, w := startWired(t, newDatabase(t))
	ann := newPlayer(t, "ann").on(node)
	game := ann.JSON(longGame)
	loseAnswer := func(text, line string) arcadetest.State {
		t.Helper()
		w.arm(trap{text: text, then: refusing})
		wantRefusal(t, game.Send(line), notSaved)
		w.set(working)
		awaitReady(t, node)
		return insist(t, game, line)
	}
	wantCodes(t, loseAnswer("guess 111111", "guess 111111"), "111111")
	wantCodes(t, game.Do("guess 111111"), "111111", "111111") // meant twice this time

	loseAnswer("resign", "resign")
	var history struct{ Games []struct{ ID string } }
	if ann.Decode("history --json", &history); len(history.Games) != 1 {
		t.Errorf("the game was counted as %+v", history.Games)
	}
}

func TestCommitThatArrivesLateAppliesOnce(t *testing.T) {
	t.Parallel()
	url := newDatabase(t)
	node, w := startWired(t, url)
	db := openSQL(t, "pgx", url)
	for _, c := range []struct{ command, move string }{{longGame, "guess 111111"}, {"minesweeper expert", "open 5 5"}} {
		game := node.As(nil).JSON(c.command)
		release := make(chan struct{})
		w.arm(trap{text: c.move, release: release})
		wantRefusal(t, game.Send(c.move), notSaved)

		game.Write(c.move)
		arcadetest.Eventually(t, "the retry to wait for the first try", func() bool {
			return queryNumber(t, db, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`) > 0
		})
		close(release)
		if game.Read().Error != "" {
			t.Errorf("the retry of %q was refused: %s", c.move, game.State.Error)
		}
		if n := queryNumber(t, db, `SELECT count(*) FROM events WHERE body LIKE '%`+c.move+`'`); n != 1 {
			t.Errorf("%q is in the log %d times", c.move, n)
		}
	}
}

func TestRetryAppliesOnceAfterAnotherWindowMoved(t *testing.T) {
	t.Parallel()
	url, ann := newDatabase(t), newPlayer(t, "ann")
	node, w := startWired(t, url)
	first, second := ann.on(node).JSON(longGame), ann.on(startNode(t, url)).JSON(longGame)
	w.arm(trap{text: "guess 111111", then: refusing})
	wantRefusal(t, first.Send("guess 111111"), notSaved)
	second.Do("guess 222222")
	w.set(working)
	wantCodes(t, insist(t, first, "guess 111111"), "111111", "222222")
}
