package lobby_test

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/wording"
)

// The JSON here is what a node of the first release writes and reads.
func TestANodeOfTheFirstReleaseIsUnderstoodAndUnderstands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := storetest.Open(t, storetest.SQLite(t))
		a := &arcade{lobby.New(lobby.Config{Store: db, Games: gametest.Games(), Shared: true}), t, db}
		var running sync.WaitGroup
		running.Go(func() { a.Run(t.Context()) })
		t.Cleanup(running.Wait)

		old := `{"id":7,"player":9,"name":"old","key":"SHA256:old","address":"::1","since":"2000-01-01T00:00:00Z",
			"place":{"room":5,"member":9,"code":"fox-owl-100","mode":"race","title":"Minesweeper, Expert","public":true}}`
		report := store.Report{Node: 3, Until: time.Now().Add(time.Hour), Whole: true, Sessions: map[int64]json.RawMessage{7: []byte(old)}}
		expect.NoError(t, db.Report(t.Context(), report))
		ann := a.enter("ann").start("minesweeper expert")
		time.Sleep(2 * time.Second)
		expect.Equal(t, wording.Doing(ann.Listing().People[1].Doing).String(), "playing Minesweeper, Expert (race)")
		for _, node := range expect.Must(db.Nodes(t.Context())) {
			if node.ID != 3 {
				expect.Contains(t, expect.Must(db.Sessions(t.Context(), node.ID))[0], `"name":"ann"`, `"title":"minesweeper expert"`, `"mode":"solo"`)
			}
		}

		expect.NoError(t, a.admin().Ban(t.Context(), "192.0.2.0/24", account.Penalty{Reason: "spam"}))
		expect.Contains(t, expect.Must(db.Notices(t.Context()))[0], `"kind":"kick"`, `"text":"banned: spam"`, `"range":"192.0.2.0/24"`)
		kick := fmt.Appendf(nil, `{"id":1,"at":"2000-01-01T00:00:02Z","kind":"kick","text":"an admin has disconnected you","player":%d}`, ann.Account.ID())
		expect.NoError(t, db.PostNotice(t.Context(), 1, kick, time.Now().Add(time.Minute)))
		time.Sleep(2 * time.Second)
		refused(t, context.Cause(ann.ctx), "an admin has disconnected you")
	})
}
