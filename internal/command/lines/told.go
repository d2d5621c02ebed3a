package lines

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// told remembers what a session has been told, so that it is told once.
type told struct {
	chatSeq   int64
	announced account.Announcement
	invited   account.Invitation
	rewarded  score.GameID
	earned    lobby.Reward
}

// chat returns the messages that are new.
func (t *told) chat(sight lobby.Sight) []room.Message {
	first := slices.IndexFunc(sight.Chat, func(m room.Message) bool { return m.Seq > t.chatSeq })
	t.chatSeq = sight.Seq
	if first < 0 {
		return nil
	}
	return sight.Chat[first:]
}

// announcement returns the announcement if it is new, or "".
func (t *told) announcement(visitor *lobby.Visitor) string {
	latest := visitor.Account.Announcement()
	if latest == t.announced {
		return ""
	}
	t.announced = latest
	return latest.Text
}

// reward returns the reward for a finished game, reading it only once. The game
// is saved either way, so a failure to read it is no reason to refuse the line.
func (t *told) reward(ctx context.Context, seat *lobby.Seat, sight lobby.Sight) lobby.Reward {
	if t.rewarded != sight.Game {
		var err error
		if t.earned, err = seat.Reward(ctx); err == nil {
			t.rewarded = sight.Game
		}
	}
	return t.earned
}
