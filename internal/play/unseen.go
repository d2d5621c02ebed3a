package play

import (
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

const (
	// reactionTime is how long after a change reaches a screen its player may still
	// click on what was there before.
	reactionTime = 200 * time.Millisecond
	// longestLag bounds what a client's round trip adds to that.
	longestLag = 2 * time.Second
)

// changes are what others have lately done to a board that a screen shares with
// them. A click that was made before one of them could be seen must not act on it.
type changes struct {
	game    score.GameID
	version int
	view    engine.View
	recent  []change
}

type change struct {
	// before is nil where a new game began.
	before, after engine.View
	shown         time.Time
}

// unseenSince returns the time from which changes may not have been seen yet.
func (s *Seat) unseenSince() time.Time {
	return time.Now().Add(-reactionTime - min(s.participant.client.RoundTrip(), longestLag))
}

func (s *Seat) sharesBoardOnScreen(spec room.Spec) bool {
	return s.participant.OnScreen && !s.watching() && spec.Mode.Shared() && !spec.Mode.Contest()
}

// noteShown takes whatever is new in a sight for the doing of others.
func (s *Seat) noteShown(sight *room.Sight) {
	if !s.sharesBoardOnScreen(sight.Spec) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c, since := &s.changes, s.unseenSince()
	c.recent = slices.DeleteFunc(c.recent, func(old change) bool { return old.shown.Before(since) })
	switch {
	case c.game == sight.Game && c.version >= sight.Version:
		return
	case c.game == sight.Game:
		c.recent = append(c.recent, change{c.view, sight.View, time.Now()})
	case c.game != "" && sight.Player(s.member).Host: // who has started the game
		c.recent = nil
	case c.game != "":
		c.recent = []change{{shown: time.Now()}}
	}
	c.game, c.version, c.view = sight.Game, sight.Version, sight.View
}

// noteOwn keeps the player's own move from being taken for another's.
func (s *Seat) noteOwn(commit room.Commit) {
	if len(commit.Events) == 0 || !s.sharesBoardOnScreen(commit.After.Spec) {
		return
	}
	now := s.participant.Now()
	before, after := commit.Before.Sight(s.member, 0, now), commit.After.Sight(s.member, 0, now)
	s.noteShown(&before)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changes.version, s.changes.view = after.Version, after.View
}

// misses reports whether a move comes from a click on something that another player
// has changed since. Whatever the click was for has then been done, or is gone.
func (s *Seat) misses(move engine.Move) bool {
	t := s.room.Table()
	if !s.sharesBoardOnScreen(t.Spec) {
		return false
	}
	s.noteShown(new(t.Sight(s.member, 0, s.participant.Now())))
	clickable, dependsOnView := t.Rules.Variant.(game.Clickable)
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.changes.recent, func(c change) bool {
		return c.before == nil || dependsOnView && clickable.Misses(move, c.before, c.after)
	})
}
