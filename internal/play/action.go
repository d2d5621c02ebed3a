package play

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// An Action is something other than a move that can be asked for in a play. The
// key bar, the help and both dispatchers know only what is declared here.
type Action struct {
	// Usage is the line that asks for it, such as "ready [on|off]", and Help says
	// what that does. An action that only a screen has, has neither.
	Usage string
	Help  text.Message
	// suits, if set, reports whether the action is of any use in such a game.
	suits func(*Sight) bool

	// key, if set, returns the key that a screen offers for it now, if any.
	key func(*Sight) Key
	// OffBoard is set if that key goes with a tournament's standings, not its board.
	OffBoard bool
	// Confirm, if set, has a screen ask first, as the step cannot be taken back.
	Confirm *Question

	// do is the effect. Where it is nil, the screen opens a page of its own.
	do effect
}

type effect func(ctx context.Context, p *Participant, argument string) (Answer, error)

// A Question names a step and what follows from it.
type Question struct {
	// Key says yes.
	Key               screen.Key
	Step, Consequence text.Message
}

// A Key is how a screen offers an action. The zero key offers nothing.
type Key struct {
	Press screen.Key
	Label text.Message
	// Argument is what a line would give after the action's word.
	Argument string
}

// Word returns the word that a line for the action starts with.
func (a *Action) Word() string {
	word, _, _ := strings.Cut(a.Usage, " ")
	return word
}

// Takes refuses an argument where the usage has none.
func (a *Action) Takes(argument string) error {
	if argument != "" && a.Usage == a.Word() {
		return text.Errorf("%s takes nothing after it", a.Word())
	}
	return nil
}

// Do carries out one of the present play's actions.
func (p *Participant) Do(ctx context.Context, a *Action, argument string) (Answer, error) {
	if err := a.Takes(argument); err != nil {
		return Answer{}, err
	}
	return a.do(ctx, p, argument)
}

// Find returns the action that a word in lower case stands for, or nil. It also
// finds those that do not suit the game, whose refusal then says why.
func Find(actions []*Action, word string) *Action {
	i := slices.IndexFunc(actions, func(a *Action) bool { return a.Usage != "" && a.Word() == word })
	if i < 0 {
		return nil
	}
	return actions[i]
}

// Terms lists the lines of the actions that suit a sight, or for nil of all.
func Terms(actions []*Action, s *Sight) (terms []game.Term) {
	for _, a := range actions {
		if a.Usage != "" && a == Find(actions, a.Word()) && (s == nil || a.suits == nil || a.suits(s)) {
			terms = append(terms, game.Term{Text: a.Usage, Meaning: a.Help})
		}
	}
	return terms
}

// An Offer is an action that has a key now.
type Offer struct {
	*Action
	Key
}

// Offers lists the keys of a sight, either for its board or for a tournament's standings.
func Offers(actions []*Action, s *Sight, offBoard bool) (offers []Offer) {
	for _, a := range actions {
		if a.key == nil || a.OffBoard != offBoard {
			continue
		}
		if key := a.key(s); key.Press != 0 {
			offers = append(offers, Offer{a, key})
		}
	}
	return offers
}

// keyIf offers one key whenever a condition holds.
func keyIf(press screen.Key, label text.Message, holds func(*Sight) bool) func(*Sight) Key {
	return func(s *Sight) Key {
		if !holds(s) {
			return Key{}
		}
		return Key{Press: press, Label: label}
	}
}

// may holds while the room allows something.
func may(a room.Actions) func(*Sight) bool { return func(s *Sight) bool { return s.May.Has(a) } }

// modeOffers holds in the modes that ever allow something.
func modeOffers(a room.Actions) func(*Sight) bool {
	return func(s *Sight) bool { return s.Spec.Mode.Offers(a) }
}

// atSeat is an effect on the seat of the board on show.
func atSeat(do func(ctx context.Context, s *Seat, argument string) (Answer, error)) effect {
	return func(ctx context.Context, p *Participant, argument string) (Answer, error) {
		s, err := p.playing.seat()
		if err != nil {
			return Answer{}, err
		}
		return do(ctx, s, argument)
	}
}

func withNothing(do func(*Seat, context.Context) error) effect {
	return atSeat(func(ctx context.Context, s *Seat, _ string) (Answer, error) { return Answer{}, do(s, ctx) })
}

func withText(do func(*Seat, context.Context, string) error) effect {
	return atSeat(func(ctx context.Context, s *Seat, words string) (Answer, error) { return Answer{}, do(s, ctx, words) })
}

func withSwitch(do func(*Seat, context.Context, bool) error) effect {
	return atSeat(func(ctx context.Context, s *Seat, word string) (Answer, error) {
		on, err := ParseSwitch(word)
		if err != nil {
			return Answer{}, err
		}
		return Done(), do(s, ctx, on)
	})
}

func withPlayer(do func(*Seat, context.Context, room.MemberID) error) effect {
	return atSeat(func(ctx context.Context, s *Seat, name string) (Answer, error) {
		sight, err := s.Sight()
		if err != nil {
			return Answer{}, err
		}
		player, err := sight.Find(name)
		if err != nil {
			return Answer{}, err
		}
		return Done(), do(s, ctx, player)
	})
}

// ParseSwitch reads "on" or "off". Nothing at all means on.
func ParseSwitch(word string) (bool, error) {
	switch strings.ToLower(word) {
	case "", "on":
		return true, nil
	case "off":
		return false, nil
	}
	return false, text.Errorf("use on or off, not %+.20q", word)
}

// Switch is the inverse of [ParseSwitch].
func Switch(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
