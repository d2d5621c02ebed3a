package group

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

const topic cluster.Topic = "groups"

const (
	// feedInterval is the least time between two readings of a group's report.
	feedInterval = 300 * time.Millisecond
	// feedStep adds another feedInterval for every 60 members, as a reading costs more.
	feedStep = 60
	// tournamentInterval is how soon a report shows that a tournament has moved on, and
	// how soon a reading that failed is tried again.
	tournamentInterval = 2 * time.Second
	// feedLife bounds how long a report is kept for viewers who may have left.
	feedLife = time.Minute
)

// A feed is one reading of a group's report, shared by all who show it. When it may be
// out of date it is dropped and they are woken, and the first to ask again reads anew.
// So a group that nobody looks at costs nothing.
type feed struct {
	reading sync.Once
	viewers room.Audience

	// Groups.mu guards the rest. One of report and err is set once it has been read.
	report *Report
	err    error
	// fresh is how long it is kept at least, and due is when timer drops it.
	fresh, due time.Time
	timer      *time.Timer
}

// Follow returns a group's report as it was a moment ago at most. The session is woken
// once when there may be a newer one. Those outside the group may follow it while it is
// open, to be shown its names and who has come.
func (a Access) Follow(ctx context.Context, code room.Code) (*Report, error) {
	a.accounts.Presence.Update(a.user.Session(), func(s *presence.Session) { s.Follows = code })
	f := a.subscribe(code)
	f.reading.Do(func() { a.read(context.WithoutCancel(ctx), code, f) }) // others may be waiting
	return a.outcome(f)
}

// Latest is [Access.Follow] without the wait. Where that would have to read, it returns
// neither a report nor an error.
func (a Access) Latest(code room.Code) (*Report, error) { return a.outcome(a.subscribe(code)) }

func (a Access) subscribe(code room.Code) *feed {
	a.mu.Lock()
	defer a.mu.Unlock()
	f := a.feeds[code]
	if f == nil {
		f = &feed{fresh: time.Now().Add(feedInterval)}
		a.feeds[code] = f
		a.dropAfter(code, f, feedLife)
	}
	f.viewers.Subscribe(a.wake)
	return f
}

func (a Access) outcome(f *feed) (*Report, error) {
	a.mu.Lock()
	report, err := f.report, f.err
	a.mu.Unlock()
	if report != nil && !report.Role(a.user.ID()).Belongs() && !a.user.IsAdmin() && !report.IsOpen(a.store.Now()) {
		return nil, ErrClosed
	}
	return report, err
}

func (g *Groups) read(ctx context.Context, code room.Code, f *feed) {
	var report *Report
	m, err := g.store.Membership(ctx, code, 0)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = store.ErrNoGroup
	case err == nil:
		report, err = g.report(ctx, m.Group, m.Season)
	}

	g.mu.Lock()
	defer g.mu.Unlock()
	f.report, f.err = report, err
	if err != nil || len(report.Tournaments) > 0 {
		g.dropAfter(code, f, tournamentInterval)
	}
	if err == nil {
		f.fresh = f.fresh.Add(feedInterval * time.Duration(len(report.Rows)/feedStep))
	}
}

// dropAfter has a feed dropped within a time, but not while it is fresh. It needs g.mu.
func (g *Groups) dropAfter(code room.Code, f *feed, wait time.Duration) {
	due := time.Now().Add(max(wait, time.Until(f.fresh)))
	switch {
	case f.timer == nil:
		f.timer = time.AfterFunc(time.Until(due), func() { g.drop(code, f) })
	case due.Before(f.due):
		f.timer.Reset(time.Until(due))
	default:
		return
	}
	f.due = due
}

func (g *Groups) drop(code room.Code, f *feed) {
	g.mu.Lock()
	if g.feeds[code] == f {
		delete(g.feeds, code)
	}
	g.mu.Unlock()
	f.viewers.Wake()
}

// changed follows a write, so that every node shows it. It returns the write's error.
func (g *Groups) changed(code room.Code, err error) error {
	g.accounts.Cluster.Changed(topic)
	g.mu.Lock()
	f := g.feeds[code]
	g.mu.Unlock()
	if f != nil {
		g.drop(code, f)
	}
	return err
}

// expireFeeds is called when another node may have changed a group.
func (g *Groups) expireFeeds(context.Context) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for code, f := range g.feeds {
		g.dropAfter(code, f, 0)
	}
	return nil
}

// noteSession tells the watchers and expires the feeds of anyone in a group who has come,
// gone or moved. A step in a lesson or a puzzle is such a move.
func (g *Groups) noteSession(before, after presence.Session) {
	if before.Player == 0 && after.Player == 0 {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	for wake, member := range g.watched {
		if member == before.Player || member == after.Player {
			room.Signal(wake)
		}
	}
	for code, f := range g.feeds {
		if f.report == nil || f.report.Role(before.Player).Belongs() || f.report.Role(after.Player).Belongs() {
			g.dropAfter(code, f, 0)
		}
	}
}
