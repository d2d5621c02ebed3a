package play

import (
	"context"
	"errors"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/text"
)

// accountActions are part of every play, as is [NewPass].
var accountActions = []*Action{
	accept, decline,
	{
		Usage: "invitations on|off", Help: text.New("lets others invite you, or not"),
		do: func(ctx context.Context, p *Participant, word string) (Answer, error) {
			allowed, err := ParseSwitch(word)
			if err != nil {
				return Answer{}, err
			}
			return Done(), p.Account.EditPreferences(ctx, func(p *account.Preferences) { p.NoInvitations = !allowed })
		},
	},
	{
		Usage: "name NEW", Help: text.New("changes your name"),
		do: func(ctx context.Context, p *Participant, name string) (Answer, error) {
			err := p.Account.Rename(ctx, name)
			return Saying(text.New("You are %s.", p.Name())), err
		},
	},
}

// NewPass has a key at the end of a guest's first win.
var NewPass = &Action{
	Usage: "pass [NAME]", Help: text.New("gives you words that sign you in without a key; a guest keeps their games"),
	key: keyIf('y', text.New("keep"), func(s *Sight) bool { return s.OffersPass }),
	do: func(ctx context.Context, p *Participant, name string) (Answer, error) {
		issued, err := p.NewPass(ctx, name)
		if errors.Is(err, ErrGamesLost) {
			return Answer{Pass: issued, Notes: []text.Message{text.Sentence(text.Of(err))}}, nil
		}
		return Answer{Pass: issued}, err
	},
}
