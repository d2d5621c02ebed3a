package play

import (
	"context"
	"slices"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// matchActions are those of a match. Its "new" comes first, and so hides the seat's.
var matchActions = slices.Concat([]*Action{nextMatch, Rematch}, SeatActions)

// The actions that follow one's game of a match.
var (
	nextMatch = &Action{
		Usage: "new", Help: text.New("after your game, the next match"),
		key: keyIf('n', text.New("next match"), func(s *Sight) bool { return s.Phase == room.Over }),
		do:  afterMatch(func(m *Match) (MatchRequest, error) { return m.Next(), nil }),
	}
	Rematch = &Action{
		Usage: "rematch", Help: text.New("after the match, challenges the same player, or answers their challenge"),
		suits: func(s *Sight) bool { return s.Match.Plan.Kind != match.Computer },
		key:   keyIf(RematchKey, text.New("rematch"), func(s *Sight) bool { return s.Match.Rematchable() }),
		do: afterMatch(func(m *Match) (MatchRequest, error) {
			if !m.Rematchable() {
				return MatchRequest{}, text.Errorf("a rematch comes once another player has played this match")
			}
			return m.Again(), nil
		}),
	}
)

// RematchKey challenges the rival of a match that is decided.
const RematchKey = 'e'

// afterMatch is an effect that starts another match once the own game is over.
func afterMatch(next func(*Match) (MatchRequest, error)) effect {
	return func(ctx context.Context, p *Participant, _ string) (Answer, error) {
		sight, err := p.playing.Sight()
		if err == nil && sight.Phase != room.Over {
			return Answer{}, text.Errorf("finish this game first, or give it up with resign")
		}
		request, err := next(sight.Match)
		if err == nil {
			_, err = p.PlayMatch(ctx, request)
		}
		return Answer{}, err
	}
}
