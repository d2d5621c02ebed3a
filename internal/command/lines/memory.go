package lines

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// A memory holds what a session has been told, so that it is told once.
type memory struct {
	chatSeq   int64
	announced account.Announcement
	invited   account.Invitation
	refused   account.Declined
	rewarded  score.GameID
	earned    play.Reward
}

// chat returns the messages that are new.
func (m *memory) chat(sight play.Sight) []room.Message {
	first := slices.IndexFunc(sight.Chat, func(message room.Message) bool { return message.Seq > m.chatSeq })
	m.chatSeq = sight.Seq
	if first < 0 {
		return nil
	}
	return sight.Chat[first:]
}

// announcement returns the announcement if it is new, or "".
func (m *memory) announcement(visitor *lobby.Visitor) string {
	latest := visitor.Account.Announcement()
	if latest == m.announced {
		return ""
	}
	m.announced = latest
	return latest.Text
}

// reward returns the reward for a finished game, reading it only once. The game
// is saved either way, so a failure to read it is no reason to refuse the line.
func (m *memory) reward(ctx context.Context, seat *play.Seat, sight play.Sight) play.Reward {
	if m.rewarded != sight.Game {
		var err error
		if m.earned, err = seat.Reward(ctx); err == nil {
			m.rewarded = sight.Game
		}
	}
	return m.earned
}

// invitation returns the invitation if it is new, or nil.
func (m *memory) invitation(user *account.User) *account.Invitation {
	latest, offered := user.Invitation()
	if !offered || latest == m.invited {
		return nil
	}
	m.invited = latest
	return &latest
}

// refusal returns the refusal of an invitation if it is new, or else the zero one.
func (m *memory) refusal(user *account.User) account.Declined {
	latest := user.Declined()
	if latest == m.refused {
		return account.Declined{}
	}
	m.refused = latest
	return latest
}
