package lobby

import (
	"slices"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// A Sight is what a seat shows now: the room's own sight, and who is there.
type Sight struct {
	room.Sight

	// Tournament is set in one. The rest is then of the round, with no other players.
	Tournament *TournamentSight
	// You is the viewer among the players, or zero for a watcher.
	You room.MemberID
	// Watchers and Playing count sessions, of which a player may have several.
	Watchers, Playing int
	// Away lists the players who are not connected, and Muted those whose chat
	// this viewer has had left out.
	Away, Muted []room.MemberID
	// Cursors are those of the other players on View.
	Cursors []NamedCursor
}

// A NamedCursor is another player's cursor.
type NamedCursor struct {
	room.Cursor

	Name string
	// Index is the player's in [room.Sight.Players], to choose a colour by.
	Index int
}

// Sight returns what the seat shows, without waiting for anything. It is cheap
// enough to call for every frame. With an error the visitor can no longer be in
// the room, and the sight has no board.
func (s *Seat) Sight() (Sight, error) {
	if s.entry != nil {
		return s.tournamentSight()
	}
	t, crowd := s.room.Table(), s.room.Crowd()
	if err := s.admission(t); err != nil {
		return Sight{Sight: t.Blank()}, err
	}
	s.mu.Lock()
	focus, muted := s.focus, s.muted
	s.mu.Unlock()
	if s.Watching() && s.watched.Swap(t.Seq()) != t.Seq() {
		s.visitor.client.KeepAwake()
	}
	now := s.visitor.Now()
	sight := Sight{Sight: t.Sight(s.member, focus, now), You: s.member, Watchers: crowd.Watchers, Playing: crowd.Size() - crowd.Watchers, Muted: muted}
	if t.Host() != s.member && !crowd.Has(t.Host()) {
		sight.May = t.Allowed(s.member, true, now)
	}
	if s.visitor.Account.ChatOff() {
		sight.May &^= room.Chat
	}
	if s.visitor.Guest() && s.member != 0 && !t.Spec.Mode.Shared() && sight.Unranked != score.OverBudget {
		sight.Unranked = score.AsGuest
	}
	if len(muted) > 0 {
		sight.Chat = slices.DeleteFunc(slices.Clone(sight.Chat), func(m room.Message) bool { return slices.Contains(muted, m.From) })
	}
	sight.addPresence(crowd, &s.room.Audience)
	return sight, nil
}

func (s *Sight) addPresence(crowd presence.Crowd, audience *room.Audience) {
	showCursors := s.Phase == room.Live && !s.Concealed
	for i := range s.Players {
		p := &s.Players[i]
		if !crowd.Has(p.ID) {
			s.Away = append(s.Away, p.ID)
			continue
		}
		p.Name = crowd.Name(p.ID)
		onView := s.Owner == 0 || s.Owner == p.ID
		if cursor, pointed := audience.CursorOf(p.ID); pointed && showCursors && onView && p.Seated && p.ID != s.You {
			s.Cursors = append(s.Cursors, NamedCursor{cursor, p.Name, i})
		}
	}
}

// Focus chooses whose board the sight shows, where there is a choice. Zero
// means the viewer's own.
func (s *Seat) Focus(player room.MemberID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.focus = player
}

// Point tells the others where the player's cursor is. It is cheap, and cheaper
// still if nothing has changed. A cursor that no one may see is dropped, such as
// the one with which a duellist enters a code.
func (s *Seat) Point(cursor room.Cursor) {
	if !s.room.Table().Allows(room.Point, s.member, false, s.visitor.Now()) {
		return
	}
	// A newcomer's node has not heard of the cursor, so that counts as news too.
	crowd := s.room.Crowd().Size()
	s.mu.Lock()
	news := cursor != s.cursor || crowd != s.shownTo
	s.cursor, s.shownTo = cursor, crowd
	s.mu.Unlock()
	if news {
		s.room.ShowCursor(s.member, cursor)
	}
}
