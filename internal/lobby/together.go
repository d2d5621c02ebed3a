package lobby

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// RejoinCode returns the secret with which a guest gets this seat back, by
// "join CODE --rejoin SECRET". It is "" for anyone who needs none.
func (s *Seat) RejoinCode() string {
	if !s.visitor.Guest() || s.Watching() || !s.Spec().Mode.Shared() {
		return ""
	}
	return s.visitor.rejoin.String()
}

// WayBack returns the ssh line that gives a guest their present seat back, in a
// solo game too. It is "" for anyone else, and after the game's end.
func (v *Visitor) WayBack() string {
	if !v.Guest() || v.seat == nil || v.seat.Watching() || !v.seat.room.Table().Summary().Unfinished {
		return ""
	}
	return v.SSHLine(fmt.Sprintf("join %s --rejoin %s", v.seat.Spec().Code, v.rejoin))
}

// present returns who is connected to the room, after asking the other nodes.
func (s *Seat) present(ctx context.Context) (func(room.MemberID) bool, error) {
	err := s.lobby.peers.readSessions(ctx)
	return s.lobby.hall.crowd(s.room.id).has, err
}

// hostCommand runs a command of the host's. If the host is away, as after a
// restart or the loss of a node, the player becomes host first.
func (s *Seat) hostCommand(ctx context.Context, wish string, command room.Command) error {
	if host := s.room.Table().Host(); s.member != 0 && host != s.member {
		present, err := s.present(ctx)
		if err != nil {
			return err
		}
		if _, err := s.do(ctx, "succeed", room.Succeed(present, s.member)); err != nil {
			return err
		}
	}
	_, err := s.command(ctx, wish, command)
	return err
}

// afterDeparture replaces the host if that is who has gone, and carries on.
func (s *Seat) afterDeparture(ctx context.Context) error {
	present, err := s.present(ctx)
	if err != nil {
		return err
	}
	if _, err := s.do(ctx, "succeed", room.Succeed(present, 0)); err != nil {
		return err
	}
	return s.carryOn(ctx)
}

// carryOn starts a contest if it can, after a change in who is present or ready.
func (s *Seat) carryOn(ctx context.Context) error {
	present, err := s.present(ctx)
	if err != nil {
		return err
	}
	t := s.room.Table()
	if !t.AllReady(present) {
		return nil
	}
	opening := room.Opening{Game: room.NewGameID()}
	if t.Spec.Mode == room.Race {
		if opening.Step, err = game.DealerOf(t.Rules.Variant).Puzzle(ctx); err != nil {
			return err
		}
	}
	_, err = s.do(ctx, "start", room.Start(opening, present))
	return err
}

// Ready answers a race's ready check, or after the end asks for a rematch. The
// countdown starts when at least two, and all who are present, are ready.
func (s *Seat) Ready(ctx context.Context, ready bool) error {
	if _, err := s.command(ctx, fmt.Sprint("ready ", ready), s.actor().Ready(ready)); err != nil {
		return err
	}
	return s.carryOn(ctx)
}

// SetCode sets the code for the other duellist, before a duel or after it for a
// rematch. See [game.Duelist] for what it takes.
func (s *Seat) SetCode(ctx context.Context, code string) error {
	if duelist, ok := s.Rules().Variant.(game.Duelist); ok {
		code = string(duelist.ReadSecret(code))
	}
	if _, err := s.command(ctx, "code "+code, s.actor().SetCode(engine.Secret(code))); err != nil {
		return err
	}
	return s.carryOn(ctx)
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
	return s.carryOn(ctx)
}

// Say adds to the room's chat. Watchers read it and cannot write.
func (s *Seat) Say(ctx context.Context, text string) error {
	text, err := shortText(text)
	if err != nil {
		return err
	}
	if err := s.visitor.checkMute(ctx); err != nil {
		return err
	}
	_, err = s.command(ctx, "say "+text, s.actor().Say(text))
	return err
}

func (v *Visitor) checkMute(ctx context.Context) error {
	const muted = "an admin has muted you"
	v.mu.Lock()
	forSession := v.muted
	v.mu.Unlock()
	if forSession {
		return errors.New(muted)
	}
	sanctions, err := v.lobby.store.SanctionsFor(ctx, v.client.Key)
	if i := slices.IndexFunc(sanctions, func(s store.Sanction) bool { return s.Kind == store.Mute }); i >= 0 {
		return sanctionError(muted, sanctions[i])
	}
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

// Find returns the player of a name.
func (s *Sight) Find(name string) (room.MemberID, error) {
	var names []string
	for _, p := range s.Players {
		if nameOf(p.Name).Key == nameOf(name).Key {
			return p.ID, nil
		}
		names = append(names, p.Name)
	}
	return 0, fmt.Errorf("no player here is called %.40q: there are %s", name, strings.Join(names, ", "))
}
