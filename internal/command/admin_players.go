package command

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// targetAndPenalty takes "TARGET [--for TIME] [REASON]".
func (c *call) targetAndPenalty() (target string, p account.Penalty, err error) {
	if p.For, err = c.words.takeDuration("--for", 0); err != nil {
		return "", p, err
	}
	target, p.Reason, err = c.targetAndReason()
	return target, p, err
}

// targetAndReason refuses a mistyped option, which would otherwise become the
// reason of a ban without an end.
func (c *call) targetAndReason() (target, reason string, err error) {
	for i, word := range c.words {
		if strings.HasPrefix(word, "--") {
			c.words = c.words[i:]
			return "", "", c.misused()
		}
	}
	if len(c.words) == 0 {
		return "", "", c.misused()
	}
	return c.words.next(), c.words.rest(), nil
}

func (c *call) kick(ctx context.Context) error {
	who, reason, err := c.targetAndReason()
	if err != nil {
		return err
	}
	return c.confirm(c.powers.Kick(ctx, who, reason), text.Raw("Disconnected."))
}

func (c *call) ban(ctx context.Context) error {
	target, penalty, err := c.targetAndPenalty()
	if err != nil {
		return err
	}
	return c.confirm(c.powers.Ban(ctx, target, penalty), text.Raw("Banned."))
}

func (c *call) mute(ctx context.Context) error {
	target, penalty, err := c.targetAndPenalty()
	if err != nil {
		return err
	}
	reach, err := c.powers.Mute(ctx, target, penalty)
	done := "Muted." + describeReach(reach)
	if reach.User != "" {
		done += " To mute everyone there: admin mute " + reach.Network
	}
	return c.confirm(err, text.Raw(done))
}

func (c *call) rename(ctx context.Context) error {
	length, err := c.words.takeDuration("--for", 0)
	if err != nil {
		return err
	}
	args, err := c.arguments(2, 2)
	if err != nil {
		return err
	}
	reach, err := c.powers.Rename(ctx, args[0], args[1], account.Penalty{For: length})
	return c.confirm(err, text.Raw("Renamed."+describeReach(reach)))
}

// describeReach returns a sentence after a space, or nothing for an account.
func describeReach(r account.Reach) string {
	switch r.Scope {
	case account.GuestScope:
		return fmt.Sprintf(" This follows their seat, and any guest who comes as %s@ from %s.", r.User, r.Network)
	case account.SeatScope:
		return fmt.Sprintf(" This follows only their session and seat, since others come as %s@ from %s too.", r.User, r.Network)
	case account.RangeScope:
		return fmt.Sprintf(" This holds for everyone at %s but admins.", r.Network)
	case account.AccountScope:
	}
	return ""
}

func (c *call) exportPlayer(ctx context.Context) error {
	args, err := c.arguments(1, 1)
	if err != nil {
		return err
	}
	player, details, err := c.powers.Export(ctx, args[0])
	if err != nil {
		return err
	}
	past := c.visitor.History
	past.Player = func() store.PlayerID { return player.ID }
	return c.writeExport(ctx, details, player.Preferences, past)
}

func (c *call) deletePlayer(ctx context.Context) error {
	confirmed := c.words.takeFlag("--yes")
	args, err := c.arguments(1, 1)
	if err != nil {
		return err
	}
	if !confirmed {
		return errors.New("this deletes the player's account, scores and games for good: to confirm, add --yes")
	}
	return c.confirm(c.powers.DeleteAccount(ctx, args[0]), text.Raw("The account is deleted."))
}
