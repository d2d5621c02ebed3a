package faulttest

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
)

func TestAccountsSavesAndScoresAreShared(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	a, b := startPair(t)
	ann := newPlayer(t, "ann")
	game := ann.on(a).JSON("minesweeper expert")
	saved := game.Do("open 5 5")
	game.Close()
	if resumed := ann.on(b).JSON("minesweeper expert").State; resumed.ID != saved.ID || !slices.Equal(resumed.Board, saved.Board) {
		t.Errorf("saved %s\nresumed %s", saved.Line, resumed.Line)
	}

	won := crack(ann.on(a).JSON("daily mastermind"))
	if again := ann.on(b).JSON("daily mastermind").State; again.ID != won.ID || !again.Ended() {
		t.Errorf("the other node gave a second attempt: %s", again.Line)
	}
	ann.on(b).Output("name anna")
	wantFailure(t, newPlayer(t, "bob").on(a).Run("name ANNA"), "taken")
	for command, want := range map[string]string{"scores --json": "anna", "stats --json": "anna", "history --json": won.ID, "export": "anna"} {
		if onA, onB := ann.on(a).Output(command), ann.on(b).Output(command); onA != onB || !strings.Contains(onA, want) {
			t.Errorf("%s should be the same and have %q:\n%s\n%s", command, want, onA, onB)
		}
	}

	var link struct{ Code string }
	ann.on(a).Decode("link --json", &link)
	laptop := newPlayer(t, "laptop")
	laptop.on(b).Output("link " + link.Code)
	if state := laptop.on(a).JSON("minesweeper expert").State; state.ID != saved.ID {
		t.Errorf("the linked key got %s, want game %s", state.Line, saved.ID)
	}
}

func TestAdminsReachEveryNode(t *testing.T) {
	t.Parallel()
	boss, bob := newPlayer(t, "boss"), newPlayer(t, "bob")
	a, b := startPair(t, "--admins", arcadetest.KeyFile(t, boss.key))
	admin := boss.on(a)
	game := bob.on(b).JSON("host " + longGame)
	arcadetest.Eventually(t, "bob to be listed", func() bool { return slices.Contains(here(admin), "bob") })

	admin.Output("admin announce closing at six")
	awaitRoom(t, game, "the announcement", func(r roomState) bool { return r.Announcement == "closing at six" })
	admin.Output("admin mute bob")
	wantRefusal(t, game.Send("say hello"), "muted")
	admin.Output("admin rename bob rob")
	awaitRoom(t, game, "the new name", func(r roomState) bool { return r.You == "rob" })
	admin.Output("admin kick rob take a break")
	wantFailure(t, game.End(), "take a break")

	game = bob.on(b).JSON(longGame)
	admin.Output("admin ban rob cheating")
	wantFailure(t, game.End(), "cheating")
	wantFailure(t, bob.on(b).Run("who"), "banned")
	admin.Output("admin unban rob")
	bob.on(b).Output("who")
}

func TestRoomSpansNodes(t *testing.T) {
	t.Parallel()
	a, b := startPair(t)
	ann := newPlayer(t, "ann").on(a).JSON("host " + longGame)
	code := ann.State.Room
	arcadetest.Eventually(t, "the room to be listed", func() bool { return strings.Contains(b.As(nil).Output("who"), "join "+code) })
	bob, watcher := newPlayer(t, "bob").on(b).JSON("join "+code), b.As(nil).JSON("watch "+code)
	awaitRoom(t, ann, "the watcher to be counted", func(r roomState) bool { return r.Watchers == 1 })

	ann.Do("guess 111111")
	awaitCodes(t, watcher, "111111")
	bob.Do("say well played")
	awaitRoom(t, ann, "the chat", func(r roomState) bool {
		return len(r.Chat) == 1 && r.Chat[0].From == "bob" && r.Chat[0].Text == "well played"
	})

	awaitCompany(t, ann, bob)
	ann.Close()
	awaitRoom(t, watcher, "the host to pass on", func(r roomState) bool { return r.seat("bob").Host && r.seat("ann").Away })
	watcher.Close()
	bob.Do("lock")
	wantFailure(t, a.As(nil).Run("join "+code), "locked")
}

func TestKilledNode(t *testing.T) {
	t.Parallel()
	a, b := startPair(t)
	ann, bob, cy := newPlayer(t, "ann"), newPlayer(t, "bob"), newPlayer(t, "cy")
	host := ann.on(a).JSON("host " + longGame)
	code := host.State.Room
	guest, survivor := a.As(nil).JSON("join "+code), bob.on(b).JSON("join "+code)
	host.Do("guess 111111")
	awaitCompany(t, host, guest, survivor)

	// This race waits only for a player on the node that dies.
	late := cy.on(a).JSON("host mastermind --mode race")
	racers := []*arcadetest.Script{b.As(nil).JSON("join " + late.State.Room), b.As(nil).JSON("join " + late.State.Room)}
	awaitCompany(t, late, racers[0], racers[1])
	racers[0].Do("ready")
	racers[1].Do("ready")

	a.Kill()
	wantCodes(t, survivor.Do("guess 222222"), "111111", "222222")
	was := roomOf(t, guest.State)
	guest = b.As(nil).JSON("join " + code + " --rejoin " + was.Rejoin)
	if is := roomOf(t, guest.Do("guess 333333")); is.You != was.You || len(is.Players) != 3 {
		t.Errorf("%s came back as %s", was.You, guest.State.Line)
	}

	awaitRoom(t, survivor, "the host to pass on", func(r roomState) bool { return r.seat("ann").Away && !r.seat("ann").Host })
	if names := here(bob.on(b)); slices.Contains(names, "ann") || slices.Contains(names, "cy") {
		t.Errorf("the dead node's players are among %v", names)
	}
	awaitRoom(t, racers[0], "the race to start", func(r roomState) bool { return r.Phase != "gathering" })
	wantCodes(t, ann.on(b).JSON("join "+code).State, "111111", "222222", "333333")
}

func TestNodesThatStartTogetherAgree(t *testing.T) {
	t.Parallel()
	url := newDatabase(t)
	boards := make([]string, 4)
	var started, finished sync.WaitGroup
	started.Add(len(boards))
	for i := range boards {
		finished.Go(func() {
			t.Run(fmt.Sprint("node ", i), func(t *testing.T) {
				up := sync.OnceFunc(started.Done)
				defer up()
				node := startNode(t, url)
				up()
				started.Wait()
				// Giving up shows every mine.
				boards[i] = strings.Join(newPlayer(t, "ann").on(node).JSON("daily minesweeper").Do("resign").Board, "\n")
			})
		})
	}
	finished.Wait()
	db := openSQL(t, "pgx", url)
	days := queryNumber(t, db, `SELECT count(DISTINCT day) FROM rooms`) // two if midnight came
	if different := slices.Compact(slices.Sorted(slices.Values(boards))); int64(len(different)) != days || !strings.Contains(boards[0], "*") {
		t.Errorf("the dailies are %q", different)
	}
	if n := queryNumber(t, db, `SELECT count(*) - count(DISTINCT version_id) FROM goose_db_version`); n != 0 {
		t.Errorf("%d migrations ran twice", n)
	}
	if n := queryNumber(t, db, `SELECT count(DISTINCT name_key) FROM players`); n != int64(len(boards)) {
		t.Errorf("%d players who all asked for one name got %d names", len(boards), n)
	}
}

// A test cannot set a process's clock, so it sets the database's, which makes
// every node's wrong.
func TestTimeIsTheDatabases(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	const ahead = 1000 * time.Hour
	url := newDatabase(t)
	db := openSQL(t, "pgx", url)
	execute(t, db, `CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz
		RETURN pg_catalog.clock_timestamp() + interval '1000 hours'`)
	url += "&search_path=public,pg_catalog"
	a, b, ann := startNode(t, url), startNode(t, url), newPlayer(t, "ann")

	game := ann.on(a).JSON("minesweeper expert")
	beforeFirst := time.Now()
	game.Do("flag 30 16")
	game.Do("open 1 1")
	afterFirst := time.Now()
	game = ann.on(b).JSON("minesweeper expert")
	time.Sleep(time.Second) // the time to be measured
	beforeLast := time.Now()
	game.Do("unflag 30 16")
	afterLast := time.Now()

	const slack = 250 * time.Millisecond // for round trips to the database on a busy machine
	turns := replayOf(ann.on(a), game.Do("resign").ID).Boards[0].Turns
	timed := time.Duration(turns[len(turns)-1].At) * time.Millisecond
	if least, most := beforeLast.Sub(afterFirst), afterLast.Sub(beforeFirst); timed < least-slack || timed > most+slack {
		t.Errorf("a game of %v to %v was timed at %v", least, most, timed)
	}
	first := time.UnixMilli(queryNumber(t, db, `SELECT min(at) FROM events`))
	if off := first.Sub(beforeFirst.Add(ahead)).Abs(); off > time.Minute {
		t.Errorf("the log's time is %v from the database's", off)
	}
}
