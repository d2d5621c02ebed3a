package play

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// A Sight is what a play shows now: that of a room, with who is there. A play that
// is in no room fills in as much of it as applies.
type Sight struct {
	room.Sight

	// Tournament is set in one. The rest is then of the round, with no other players.
	Tournament *Tournament
	// Match is set in one. The rest is then of the player's own game.
	Match *Match
	// Lesson is set in a lesson, a drill or a rush.
	Lesson *learn.Snapshot
	// Supervised is set for an organiser who watches a member.
	Supervised *Supervised
	// You is the viewer among the players, or zero for a watcher.
	You room.MemberID
	// Watchers and Playing count sessions, of which a player may have several.
	Watchers, Playing int
	// Away lists the players who are not connected, and Muted those whose chat
	// this viewer has had left out.
	Away, Muted []room.MemberID
	// Cursors are those of the other players on View.
	Cursors []NamedCursor
	// Rival is whom a challenge is played against, unless their replay has expired.
	Rival *history.Rival
	// Practice is set for a guest's stand-in for the daily, whose games begin as
	// puzzles and not blank.
	Practice bool
	// Rejoin is the secret with which a guest gets their place among others back,
	// by "join CODE --rejoin SECRET".
	Rejoin string
	// OffersPass is set at the end of a guest's first win, which is the one time that
	// a pass is offered unasked.
	OffersPass bool

	viewer *Participant
	crowd  presence.Crowd
	// repeatable is set if a game that was played alone can be played again.
	repeatable bool
}

// Title returns what is played.
func (s *Sight) Title() room.Title { return titleOf(s.Spec, *s.Rules, s.Practice) }

func titleOf(spec room.Spec, rules room.Rules, practice bool) room.Title {
	title := room.TitleOf(spec, rules)
	title.Practice = practice
	return title
}

// Watching reports whether the viewer only watches.
func (s *Sight) Watching() bool { return s.You == 0 && s.Lesson == nil }

// RoundTrip returns that of a racer's link, or zero if it is not known.
func (s *Sight) RoundTrip(player room.MemberID) time.Duration { return s.crowd.RoundTrip(player) }

// A NamedCursor is another player's cursor.
type NamedCursor struct {
	room.Cursor

	Name string
	// Index is the player's in [room.Sight.Players], to choose a colour by.
	Index int
}

// Sight is that of [Play]. It waits for nothing.
func (s *Seat) Sight() (Sight, error) {
	t, crowd := s.room.Table(), s.room.Crowd()
	if err := s.admission(t); err != nil {
		return Sight{Sight: t.Blank(), viewer: s.participant}, err
	}
	s.mu.Lock()
	focus, muted := s.focus, s.muted
	s.mu.Unlock()
	if s.watching() && s.watched.Swap(t.Seq()) != t.Seq() {
		s.participant.client.KeepAwake()
	}
	now := s.participant.Now()
	sight := Sight{Sight: t.Sight(s.member, focus, now), You: s.member, Watchers: crowd.Watchers, Playing: crowd.Size() - crowd.Watchers, Muted: muted}
	if t.Host() != s.member && !crowd.Has(t.Host()) {
		sight.May = t.Allowed(s.member, true, now)
	}
	if s.participant.Account.ChatOff() {
		sight.May &^= room.Chat
	}
	if s.participant.Guest() && s.member != 0 && !t.Spec.Mode.Shared() {
		sight.Unranked = score.AsGuest
	}
	sight.Chat = chatAfter(sight.Chat, max(s.arrived, t.SeatedSince(s.member)))
	s.noteShown(&sight.Sight)
	if len(muted) > 0 {
		sight.Chat = slices.DeleteFunc(slices.Clone(sight.Chat), func(m room.Message) bool { return slices.Contains(muted, m.From) })
	}
	sight.addPresence(crowd, &s.room.Audience)
	sight.Rival, sight.Practice, sight.viewer = s.rival, s.practice, s.participant
	sight.OffersPass = s.participant.offersPass(&sight)
	if s.sharesRoom() {
		sight.Rejoin = s.participant.rejoinCode()
	} else if sight.Replayable && !s.watching() && t.Spec.Origin.Game == "" {
		sight.repeatable = s.origin(t).Game != ""
	}
	return sight, nil
}

// chatAfter leaves out what was said up to an event, as nobody reads what was said
// before they came.
func chatAfter(chat []room.Message, seq int64) []room.Message {
	first := slices.IndexFunc(chat, func(m room.Message) bool { return m.Seq > seq })
	if first < 0 {
		return nil
	}
	return chat[first:]
}

func (s *Sight) addPresence(crowd presence.Crowd, audience *room.Audience) {
	s.crowd = crowd
	showCursors := s.Phase == room.Live && !s.Concealed
	for i := range s.Players {
		p := &s.Players[i]
		if !crowd.Has(p.ID) {
			s.Away = append(s.Away, p.ID)
			continue
		}
		if name := crowd.Name(p.ID); !account.IsGuestName(name) { // a guest goes by the name of their seat
			p.Name = name
		}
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

func (s *Seat) focusNext(context.Context) error {
	sight, err := s.Sight()
	players := slices.DeleteFunc(sight.Players, func(p room.Player) bool { return p.Status == "" })
	if len(players) > 0 {
		shown := slices.IndexFunc(players, func(p room.Player) bool { return p.ID == sight.Owner })
		s.Focus(players[(shown+1)%len(players)].ID)
	}
	return err
}

// Point tells the others where the player's cursor is. It is cheap, and cheaper
// still if nothing has changed. A cursor that no one may see is dropped, such as
// the one with which a duellist enters a code.
func (s *Seat) Point(cursor room.Cursor) {
	if !s.room.Table().Allows(room.Point, s.member, false, s.participant.Now()) {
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

// Name returns what the viewer is called among the others. A guest's seat keeps its
// name even where their session cannot have it.
func (s *Sight) Name() string {
	t := s.Tournament
	switch {
	case !s.viewer.Guest():
	case t != nil && t.You >= 0:
		return t.Rows[t.You].Name
	case s.Player(s.You).Name != "" && s.Spec.Mode.Shared():
		return s.Player(s.You).Name
	}
	return s.viewer.Name()
}

// Find returns the player of a name.
func (s *Sight) Find(name string) (room.MemberID, error) {
	var names []string
	for _, p := range s.Players {
		if account.SameName(p.Name, name) {
			return p.ID, nil
		}
		names = append(names, p.Name)
	}
	return 0, text.Errorf("no player here is called %.40q: there are %s", name, strings.Join(names, ", "))
}
