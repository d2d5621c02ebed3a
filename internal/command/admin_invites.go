package command

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

const inviteLife = 7 * 24 * time.Hour

type inviteReport struct {
	codeReport

	ID store.InviteID `json:"id"`
}

func (c *call) invite(ctx context.Context) error {
	invite, err := c.powers.Invite(ctx, forOption.Or(c.line, inviteLife))
	if err != nil {
		return err
	}
	instruction := fmt.Sprintf("Send this to the newcomer, who needs a key from ssh-keygen. Its id is %s.", invite.ID)
	return c.print(inviteReport{codeReport{invite.Code, invite.Line, invite.Expires, text.Raw(instruction)}, invite.ID})
}

type invitesReport struct {
	Invites []inviteRow `json:"invites"`
}

type inviteRow struct {
	ID      store.InviteID `json:"id"`
	By      string         `json:"by,omitempty"`
	Expires time.Time      `json:"expires"`
}

func (r invitesReport) writeText(w textWriter) {
	fmt.Fprintln(w, "ID\tBY\tEXPIRES")
	for _, invite := range r.Invites {
		fmt.Fprintf(w, "%s\t%s\t%s\n", invite.ID, cmp.Or(invite.By, "-"), text.Time(invite.Expires))
	}
}

func (c *call) invites(ctx context.Context) error {
	invites, err := c.powers.Invites(ctx)
	if err != nil {
		return err
	}
	return c.print(invitesReport{rowsOf(invites, func(i store.UnusedInvite) inviteRow { return inviteRow(i) })})
}

type invitedReport struct {
	Keys []invitedRow `json:"keys"`
}

type invitedRow struct {
	Fingerprint client.Fingerprint `json:"fingerprint"`
	Added       time.Time          `json:"added"`
	Name        string             `json:"name,omitempty"`
}

func (r invitedReport) writeText(w textWriter) {
	if len(r.Keys) == 0 {
		fmt.Fprintln(w, "There are no keys.")
	}
	for _, key := range r.Keys {
		fmt.Fprintf(w, "%s\tadded %s\t%s\n", key.Fingerprint, text.Date(key.Added), cmp.Or(key.Name, "(no account)"))
	}
}

func (c *call) invited(ctx context.Context) error {
	keys, err := c.powers.Invited(ctx)
	if err != nil {
		return err
	}
	return c.print(invitedReport{rowsOf(keys, func(k store.InvitedKey) invitedRow { return invitedRow{k.Fingerprint, k.Added, k.Name} })})
}
