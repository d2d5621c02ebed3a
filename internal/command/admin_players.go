package command

import (
	"context"
	"errors"
	"fmt"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// penalty reads "TARGET [--for TIME] [REASON]".
func (c *call) penalty() account.Penalty {
	return account.Penalty{For: forOption.In(c.line), Reason: c.rest(1)}
}

func (c *call) kick(ctx context.Context) error {
	return c.confirm(c.powers.Kick(ctx, c.arg(0), c.rest(1)), text.Raw("Disconnected."))
}

func (c *call) ban(ctx context.Context) error {
	return c.confirm(c.powers.Ban(ctx, c.arg(0), c.penalty()), text.Raw("Banned."))
}

func (c *call) mute(ctx context.Context) error {
	reach, err := c.powers.Mute(ctx, c.arg(0), c.penalty())
	done := "Muted." + describeReach(reach)
	if reach.User != "" {
		done += " To mute everyone there: admin mute " + reach.Network
	}
	return c.confirm(err, text.Raw(done))
}

func (c *call) rename(ctx context.Context) error {
	reach, err := c.powers.Rename(ctx, c.arg(0), c.arg(1), account.Penalty{For: forOption.In(c.line)})
	return c.confirm(err, text.Raw("Renamed."+describeReach(reach)))
}

// describeReach returns a sentence after a space, or nothing for an account.
func describeReach(r account.Reach) string {
	switch r.Scope {
	case account.GuestScope:
		return fmt.Sprintf(" This follows their seat, and any guest who comes as %s@ from %s.", r.User, r.Network)
	case account.SeatScope:
		return fmt.Sprintf(" This follows only their session and seat, since others may come as %s@ from %s too.", r.User, r.Network)
	case account.RangeScope:
		return fmt.Sprintf(" This holds for everyone at %s but admins.", r.Network)
	case account.AccountScope:
	}
	return ""
}

func (c *call) exportPlayer(ctx context.Context) error {
	player, details, err := c.powers.Export(ctx, c.arg(0))
	if err != nil {
		return err
	}
	past := c.visitor.History
	past.Player = func() store.PlayerID { return player.ID }
	return c.writeExport(ctx, details, player.Preferences, past)
}

func (c *call) deletePlayer(ctx context.Context) error {
	if !yesOption.In(c.line) {
		return errors.New("this deletes the player's account, scores and games for good: to confirm, add --yes")
	}
	return c.confirm(c.powers.DeleteAccount(ctx, c.arg(0)), text.Raw("The account is deleted."))
}

func (c *call) recoverPlayer(ctx context.Context) error {
	recovery, err := c.powers.Recover(ctx, c.arg(0))
	if err != nil {
		return err
	}
	instruction := fmt.Sprintf("Send this to %s alone. Run with a new key, it adds that key to the account. Run without one, it shows a new pass.", recovery.Name)
	if c.Lobby.Accounts.Private {
		instruction = fmt.Sprintf("Send this to %s alone. It adds their new key to the account, once that key is allowed or invited.", recovery.Name)
	}
	return c.print(codeReport{recovery.Code, recovery.Line, recovery.Expires, text.Raw(instruction)})
}
