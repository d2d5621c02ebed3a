package store_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/text"
)

func playerCalled(t *testing.T, s *store.Store, name string) store.PlayerID {
	t.Helper()
	return expect.Must(s.Register(t.Context(), client.Fingerprint(name), []store.Name{{Text: name, Key: name}})).ID
}

// link makes from a part of into.
func link(t *testing.T, s *store.Store, into, from store.PlayerID) {
	t.Helper()
	expect.NoError(t, s.IssueTicket(t.Context(), store.LinkTicket, "code", into, s.Now().Add(time.Hour)))
	expect.Must(s.Link(t.Context(), "code", from))
}

// headlines returns a player's news in English.
func headlines(t *testing.T, s *store.Store, player store.PlayerID) string {
	t.Helper()
	var all []string
	for _, line := range expect.Must(s.News(t.Context(), player)) {
		all = append(all, line.Say(text.Raw("chess")).String())
	}
	return fmt.Sprint(all)
}

func TestNewsFollowsItsPlayers(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		ann, bob, cy, dee := playerCalled(t, s, "ann"), playerCalled(t, s, "bob"), playerCalled(t, s, "cy"), playerCalled(t, s, "dee")
		expect.NoError(t, s.PostNews(ctx, ann, bob, news.Event{Kind: news.MatchWaiting, Subject: "m", At: s.Now()}))
		expect.NoError(t, s.SeeNews(ctx, ann, expect.Must(s.News(ctx, ann))))
		expect.Equal(t, expect.Must(s.News(ctx, ann))[0].Seen.IsZero(), false)

		won := news.Event{Kind: news.MatchWon, Subject: "m", Facts: news.Facts{Rating: 1741, Change: 241}, At: s.Now()}
		expect.NoError(t, s.PostNews(ctx, ann, bob, won))
		expect.Equal(t, headlines(t, s, ann), "[You beat bob at chess: 1741 (+241)]")
		expect.Equal(t, expect.Must(s.News(ctx, ann))[0].Seen.IsZero(), true)

		expect.NoError(t, s.Rename(ctx, bob, store.Name{Text: "rob", Key: "rob"}))
		expect.Contains(t, headlines(t, s, ann), "You beat rob")
		link(t, s, cy, bob)
		link(t, s, dee, ann)
		expect.Contains(t, headlines(t, s, dee), "You beat cy")
		expect.NoError(t, s.DeletePlayer(ctx, cy))
		expect.Contains(t, headlines(t, s, dee), "You beat someone")

		expect.NoError(t, s.DeletePlayer(ctx, dee))
		expect.NoError(t, s.PostNews(ctx, dee, 0, won))
		expect.Equal(t, expect.Must(s.Number(ctx, `SELECT count(*) FROM news`)), 0)
	})
}

func TestNewsIsBoundedAndExpires(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, ann, now := t.Context(), playerCalled(t, s, "ann"), s.Now()
		expect.NoError(t, s.PostNews(ctx, ann, 0, news.Event{Kind: news.MatchWaiting, Subject: "late", At: now.Add(-time.Hour), Until: now}))
		expect.Equal(t, headlines(t, s, ann), "[]")

		for i := range news.MaxLines + 2 {
			event := news.Event{Kind: news.MatchWon, Subject: fmt.Sprint(i), At: now.Add(time.Duration(i) * time.Second)}
			expect.NoError(t, s.PostNews(ctx, ann, 0, event))
		}
		lines := expect.Must(s.News(ctx, ann))
		expect.Equal(t, len(lines), news.MaxLines)
		expect.Equal(t, lines[news.MaxLines-1].Subject, "2")

		expect.NoError(t, s.Sweep(ctx, now.Add(news.Life+time.Hour)))
		expect.Equal(t, expect.Must(s.Number(ctx, `SELECT count(*) FROM news`)), 0)
	})
}
