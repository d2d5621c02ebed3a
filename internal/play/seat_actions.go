package play

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// SeatActions are those of a [Seat]. They must not be changed.
var SeatActions = slices.Concat([]*Action{
	NewGame, Ready, SetCode, StartNow, Sit, NewPass, ShowResult, ShowReplay, Say, ShowRoom, Hint, Coach, review,
	nextBoard, retry, ShowSettings, Change, ShowWatchers, resign,
	mute, unmute, Remove, Lock, Reveal, AllowWatching, invite,
}, accountActions)

// The actions on a game.
var (
	NewGame = &Action{
		Usage: "new", Help: text.New("the next game; one that is under way counts as lost"),
		suits: modeOffers(room.Restart), key: newGameKey, do: withNothing((*Seat).New),
	}
	resign = &Action{
		Usage: "resign", Help: text.New("gives the game up"),
		key:     keyIf('x', text.New("give up"), func(s *Sight) bool { return s.May.Has(room.Resign) && !s.May.Has(room.Restart) }),
		Confirm: &Question{'x', text.New("Give up"), text.New("it counts as lost")},
		do:      withNothing((*Seat).Resign),
	}
	retry = &Action{
		Usage: "retry", Help: text.New("after the end, the same board again, unranked"),
		key: keyIf('a', text.New("same board"), func(s *Sight) bool { return s.repeatable }),
		do:  playAgain,
	}
	Hint = &Action{
		Usage: "hint", Help: text.New("a move to make, with the reason; unranks the game, and one that is under way counts as lost"),
		suits: hasHelp,
		key:   keyIf('i', text.New("hint"), func(s *Sight) bool { return s.May.Has(room.Help) && hasHelp(s) }),
		do: atSeat(func(ctx context.Context, s *Seat, _ string) (Answer, error) {
			advice, err := s.Hint(ctx)
			return Answer{Advice: &advice}, err
		}),
	}
	Coach = &Action{
		Usage: "coach [MOVE]", Help: text.New("the odds, or what is left and what speaks against a move; likewise"),
		suits: hasHelp, key: coachKey, do: atSeat(coachOn),
	}
	review = &Action{
		Usage: "review", Help: text.New("after the end, what was luck and what was a mistake"),
		suits: func(s *Sight) bool { return game.Is[game.Reviewer](s.Rules.Variant) },
		do:    reviewGame,
	}
)

// The actions of those who play together.
var (
	Ready = &Action{
		Usage: "ready [on|off]", Help: text.New("for the start of the race, or for a rematch"),
		suits: modeOffers(room.Ready), key: readyKey, do: withSwitch((*Seat).Ready),
	}
	SetCode = &Action{
		Usage: "code CODE", Help: text.New("sets the code that the other must find"),
		suits: modeOffers(room.SetCode),
		key:   keyIf('n', text.New("rematch"), func(s *Sight) bool { return s.May.Has(room.SetCode) && s.Phase == room.Over }),
		do:    withText((*Seat).SetCode),
	}
	Sit = &Action{
		Usage: "join", Help: text.New("takes a free seat, if you are watching"),
		suits: modeOffers(room.Sit), key: keyIf('d', text.New("sit down"), may(room.Sit)), do: atSeat(sitDown),
	}
	Say = &Action{
		Usage: "say TEXT", Help: text.New("chats"),
		suits: modeOffers(room.Chat), key: keyIf('t', text.New("chat"), may(room.Chat)), do: withText((*Seat).Say),
	}
	mute = &Action{
		Usage: "mute NAME", Help: text.New("hides a player's chat from you"),
		suits: modeOffers(room.Chat), do: muting(true),
	}
	unmute = &Action{
		Usage: "unmute NAME", Help: text.New("shows it again"),
		suits: modeOffers(room.Chat), do: muting(false),
	}
	invite = &Action{
		Usage: "invite NAME", Help: text.New("asks someone who is here into this room"),
		suits: modeOffers(room.Chat),
		do: func(ctx context.Context, p *Participant, name string) (Answer, error) {
			return Done(), p.Account.Invite(ctx, name)
		},
	}
	AllowWatching = &Action{
		Usage: "watching on|off", Help: text.New("lets others watch, or not"),
		suits: modeOffers(room.Hide), do: withSwitch((*Seat).AllowWatching),
	}
)

// The actions of a room's host.
var (
	StartNow = &Action{
		Usage: "start", Help: text.New("starts the race without those who are not ready, if you are host"),
		suits: modeOffers(room.StartNow), key: keyIf('g', text.New("start now"), may(room.StartNow)), do: withNothing((*Seat).StartNow),
	}
	Change = &Action{
		Usage: "change [GAME] [SETTINGS] [--mode MODE] [--limit TIME] [--penalty [TIME]] [--lives N]",
		Help:  text.New("plays something else in this room, if you are host"),
		suits: modeOffers(room.Change), key: keyIf('s', text.New("change game"), may(room.Change)), do: withText((*Seat).changeTo),
	}
	Remove = &Action{
		Usage: "remove NAME", Help: text.New("takes a player's seat, if you are host"),
		suits: modeOffers(room.Remove), do: withPlayer((*Seat).Remove),
	}
	Lock = &Action{
		Usage: "lock [on|off]", Help: text.New("stops new players, if you are host"),
		suits: modeOffers(room.Lock), do: withSwitch((*Seat).Lock),
	}
	Reveal = &Action{
		Usage: "reveal [on|off]", Help: text.New("shows the boards to watchers and finished racers, if you are host"),
		suits: modeOffers(room.Reveal), do: withSwitch((*Seat).Reveal),
	}
)

// The actions that only a screen has.
var (
	ShowResult   = &Action{key: keyIf('v', text.New("result"), func(s *Sight) bool { return s.Phase == room.Over && !s.Concealed })}
	ShowReplay   = &Action{key: replayKey}
	ShowRoom     = &Action{key: keyIf('p', text.New("room"), func(s *Sight) bool { return s.Spec.Mode.Shared() })}
	ShowWatchers = &Action{key: keyIf('p', text.New("watchers"), canBeWatched)}
	ShowSettings = &Action{key: keyIf('s', text.New("settings"), canBeSetUp)}
	nextBoard    = &Action{
		key: keyIf('e', text.New("next board"), func(s *Sight) bool { return s.Browsable }),
		do:  withNothing((*Seat).focusNext),
	}
)

func newGameKey(s *Sight) Key {
	switch {
	case !s.May.Has(room.Restart) || s.Spec.Mode.Contest():
		return Key{}
	case s.Spec.Origin.Game != "":
		return Key{Press: 'n', Label: text.New("again")}
	}
	return Key{Press: 'n', Label: text.New("new")}
}

func readyKey(s *Sight) Key {
	opposite := Switch(!s.Player(s.You).Ready)
	switch {
	case !s.May.Has(room.Ready):
		return Key{}
	case s.Phase == room.Over:
		return Key{'n', text.New("rematch"), opposite}
	}
	return Key{'r', text.New("ready"), opposite}
}

// replayKey leaves r to mean "ready" in a room that has a ready check.
func replayKey(s *Sight) Key {
	switch {
	case !s.Replayable:
		return Key{}
	case s.Spec.Mode.Offers(room.Ready):
		return Key{Press: 'w', Label: text.New("replay")}
	}
	return Key{Press: 'r', Label: text.New("replay")}
}

func coachKey(s *Sight) Key {
	adviser, advises := s.Rules.Variant.(game.Adviser)
	if !advises || !s.May.Has(room.Help) {
		return Key{}
	}
	return Key{Press: screen.Key(adviser.Coaching().Key), Label: adviser.Coaching().Label}
}

func hasHelp(s *Sight) bool {
	return s.Spec.Mode.Offers(room.Help) && game.Is[game.Adviser](s.Rules.Variant)
}

func canBeWatched(s *Sight) bool {
	return !s.Spec.Mode.Shared() && s.Spec.Mode.Offers(room.Hide) && s.viewer.client.Server.IsValid()
}

func canBeSetUp(s *Sight) bool {
	played, _ := s.viewer.Catalog.Game(s.Spec.Game) // its rules have been found
	return s.May.Has(room.Restart) && !s.Spec.Mode.Shared() && game.Is[game.Configurable](played)
}

func muting(muted bool) effect {
	return withPlayer(func(s *Seat, _ context.Context, player room.MemberID) error {
		s.Mute(player, muted)
		return nil
	})
}
