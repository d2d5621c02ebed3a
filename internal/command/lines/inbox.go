package lines

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// An inbox remembers what a session has been told, so that it is told once.
type inbox struct {
	chatSeq   int64
	announced account.Announcement
	invited   account.Invitation
	rewarded  score.GameID
	earned    lobby.Reward
}

// chat returns the messages that are new.
func (in *inbox) chat(sight lobby.Sight) []room.Message {
	first := slices.IndexFunc(sight.Chat, func(m room.Message) bool { return m.Seq > in.chatSeq })
	in.chatSeq = sight.Seq
	if first < 0 {
		return nil
	}
	return sight.Chat[first:]
}

// announcement returns the announcement if it is new, or "".
func (in *inbox) announcement(visitor *lobby.Visitor) string {
	latest := visitor.Account.Announcement()
	if latest == in.announced {
		return ""
	}
	in.announced = latest
	return latest.Text
}

// reward returns the reward for a finished game, reading it only once. The game
// is saved either way, so a failure to read it is no reason to refuse the line.
func (in *inbox) reward(ctx context.Context, seat *lobby.Seat, sight lobby.Sight) lobby.Reward {
	if in.rewarded != sight.Game {
		var err error
		if in.earned, err = seat.Reward(ctx); err == nil {
			in.rewarded = sight.Game
		}
	}
	return in.earned
}
