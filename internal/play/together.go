package play

import (
	"context"
	"fmt"
	"slices"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// hostCommand runs a command of the host's. If the host is away, as after a
// restart or the loss of a node, the player becomes host first.
func (s *Seat) hostCommand(ctx context.Context, name string, command room.Command) error {
	if host := s.room.Table().Host(); s.member != 0 && host != s.member {
		if err := s.room.ReplaceAbsentHost(ctx, s.member); err != nil {
			return err
		}
	}
	_, err := s.command(ctx, name, command)
	return err
}

// Ready answers a race's ready check, or after the end asks for a rematch. The
// countdown starts when at least two, and all who are present, are ready.
func (s *Seat) Ready(ctx context.Context, ready bool) error {
	s.participant.showRoundTrip()
	if _, err := s.command(ctx, fmt.Sprint("ready ", ready), s.actor().Ready(ready)); err != nil {
		return err
	}
	return s.room.StartIfReady(ctx)
}

// showRoundTrip lets the others in the room see how slow the participant's link is.
// No time is ever given back for it, since a client can fake it.
func (p *Participant) showRoundTrip() {
	trip := p.client.RoundTrip()
	p.presence.Update(p.Account.Session(), func(s *presence.Session) { s.Place.RoundTrip = trip })
}

// SetCode sets the code for the other duellist, before a duel or after it for a
// rematch. See [game.Duelist] for what it takes.
func (s *Seat) SetCode(ctx context.Context, code string) error {
	if _, err := s.command(ctx, "code "+code, s.actor().SetCode(code)); err != nil {
		return err
	}
	return s.room.StartIfReady(ctx)
}

// StartNow starts a race without those who are not ready. Only the host may.
func (s *Seat) StartNow(ctx context.Context) error {
	s.participant.showRoundTrip()
	opening, err := s.room.Table().DealContest(ctx)
	if err != nil {
		return err
	}
	return s.hostCommand(ctx, "start", s.actor().StartNow(opening))
}

// changeTo is [Seat.Change] for the words that open a room.
func (s *Seat) changeTo(ctx context.Context, words string) error {
	if words == "" {
		return text.Errorf("say what changes: a game, its settings, --mode, --limit or --penalty")
	}
	if err := s.room.Sync(ctx); err != nil {
		return err
	}
	setup, err := s.participant.ReadSetup(words, s.Spec().Setup)
	if err != nil {
		return err
	}
	return s.Change(ctx, setup)
}

// Change starts a game with another setup, with the same seats, chat and score. A
// shared board that is under way counts as lost. Only the host may.
func (s *Seat) Change(ctx context.Context, setup room.Setup) error {
	if !s.Spec().Mode.Offers(room.Change) {
		return room.ErrOnlyShared
	}
	deal, err := s.participant.checkShared(&setup)
	if err != nil {
		return err
	}
	opening := room.Opening{Game: room.NewGameID(), Setup: setup}
	if opening.Step, err = deal(ctx); err != nil {
		return err
	}
	return s.hostCommand(ctx, fmt.Sprint("change ", setup), s.actor().Change(opening))
}

// Reveal lets watchers and players who have finished see a race's boards, or not.
// Only the host may.
func (s *Seat) Reveal(ctx context.Context, revealed bool) error {
	return s.hostCommand(ctx, fmt.Sprint("reveal ", revealed), s.actor().Reveal(revealed))
}

// Lock stops or allows new players. Only the host may.
func (s *Seat) Lock(ctx context.Context, locked bool) error {
	return s.hostCommand(ctx, fmt.Sprint("lock ", locked), s.actor().Lock(locked))
}

// Remove takes another player's seat for good. Only the host may.
func (s *Seat) Remove(ctx context.Context, player room.MemberID) error {
	if err := s.hostCommand(ctx, fmt.Sprint("remove ", player), s.actor().Remove(player)); err != nil {
		return err
	}
	return s.room.StartIfReady(ctx)
}

// Say adds to the room's chat. Watchers read it and cannot write.
func (s *Seat) Say(ctx context.Context, typed string) error {
	message, err := text.CleanMessage(typed)
	if err != nil {
		return err
	}
	if err := s.participant.Account.MayChat(ctx); err != nil {
		return err
	}
	_, err = s.command(ctx, "say "+message, s.actor().Say(message))
	return err
}

// Mute leaves a player's chat out of this seat's sight, or takes it back in.
func (s *Seat) Mute(player room.MemberID, muted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.muted = slices.DeleteFunc(slices.Clone(s.muted), func(id room.MemberID) bool { return id == player })
	if muted {
		s.muted = append(s.muted, player)
	}
}
