package play

import (
	"context"
	"slices"
	"strconv"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// A Reward is what a finished game meant for a viewer, and what can come of it.
type Reward struct {
	// Achievement is zero for watchers, guests and games played together.
	history.Achievement

	// Origin is set if the board can be played again, and Challenge is then the ssh
	// line that does, except in local play.
	Origin    room.Origin
	Challenge string

	// The rest is a daily's. Share is its result, to paste into a chat between
	// its Title and the ssh Line that plays it.
	Title room.Title
	Share *game.Share
	Line  string
	Next  time.Time
}

// Reward returns the reward for the finished game.
func (s *Seat) Reward(ctx context.Context) (reward Reward, err error) {
	t, p := s.room.Table(), s.participant
	played, over := t.Record(s.member, 0, p.Now())
	if !over {
		return Reward{}, errNotOver
	}
	reward.Origin = s.origin(t)
	if reward.Origin.Game != "" {
		reward.Challenge = p.ChallengeLine(reward.Origin)
	}
	result, counts := t.Ending().Results[s.member]
	if !counts || p.Guest() || t.Spec.Mode.Together() {
		return reward, nil
	}
	if t.Rules.Level == score.Daily {
		reward.Title, reward.Line, reward.Next = room.TitleOf(t.Spec, t.Rules), p.SSHLine("daily "+string(t.Spec.Game)), t.Spec.Day.Add(1).Start()
		if sharer, ok := t.Rules.Variant.(game.Sharer); ok {
			reward.Share = new(sharer.Share(played))
		}
	}
	reward.Achievement, err = p.History.AchievementOf(ctx, result)
	return reward, err
}

// origin names the viewer's own board, or else the first, if it can be played again.
func (s *Seat) origin(t *room.Table) room.Origin {
	now := s.participant.Now()
	sight := t.Sight(s.member, 0, now)
	played, _ := t.Record(s.member, 0, now)
	if _, ok := game.StartOf(t.Rules.Variant, played); !ok || !sight.Replayable {
		return room.Origin{}
	}
	own := slices.IndexFunc(sight.Players, func(p room.Player) bool { return p.ID == s.member && p.Place > 0 })
	return room.Origin{Game: sight.Game, Board: max(own, 0)}
}

// ChallengeLine returns the ssh line that plays a board, or "" in local play.
func (p *Participant) ChallengeLine(origin room.Origin) string {
	words := "challenge " + string(origin.Game)
	if origin.Board > 0 {
		words += " " + strconv.Itoa(origin.Board+1)
	}
	return p.SSHLine(words)
}
