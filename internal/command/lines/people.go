package lines

import (
	"context"
	"errors"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// An invitation is one in JSON.
type invitation struct {
	From  string       `json:"from"`
	Room  room.Code    `json:"room"`
	Mode  room.Mode    `json:"mode"`
	Title text.Message `json:"title"`
}

// invitation returns the invitation if it is new, or nil.
func (t *told) invitation(user *account.User) *account.Invitation {
	latest, offered := user.Invitation()
	if !offered || latest == t.invited {
		return nil
	}
	t.invited = latest
	return &latest
}

func (s *session) rename(ctx context.Context, name string) answer {
	return answer{
		err:  s.Visitor.Account.Rename(ctx, name),
		tell: func() []text.Message { return []text.Message{text.New("You are %s.", s.Visitor.Name())} },
	}
}

func (s *session) newPass(ctx context.Context, name string) answer {
	issued, err := s.Visitor.NewPass(ctx, name)
	if errors.Is(err, lobby.ErrGamesLost) {
		return answer{pass: issued, lines: []text.Message{text.Sentence(text.Of(err))}}
	}
	return answer{pass: issued, err: err}
}

func (s *session) invite(ctx context.Context, name string) answer {
	return done(s.Visitor.Account.Invite(ctx, name))
}

func (s *session) allowInvitations(ctx context.Context, argument string) answer {
	allowed, err := parseSwitch(argument)
	if err == nil {
		err = s.Visitor.Account.EditPreferences(ctx, func(p *account.Preferences) { p.NoInvitations = !allowed })
	}
	return done(err)
}
