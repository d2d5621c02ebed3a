package command

import (
	"cmp"
	"context"
	"strings"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

type nameReport struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
}

func (r nameReport) writeText(w textWriter) {
	w.line(text.New("You are %s.", r.Name))
	if r.Guest {
		w.line(wording.GuestAdvice())
	}
}

func (c *call) name(ctx context.Context) error {
	if name := c.rest(0); name != "" && c.visitor.Guest() {
		return text.Errorf("a guest's name lasts for one visit: connect as NAME@HOST, or keep a name with pass NAME or ssh-keygen")
	} else if name != "" {
		if err := c.visitor.Account.Rename(ctx, name); err != nil {
			return err
		}
	}
	return c.print(nameReport{c.visitor.Name(), c.visitor.Guest()})
}

type keyRow struct {
	Fingerprint client.Fingerprint `json:"fingerprint"`
	Added       time.Time          `json:"added"`
	Current     bool               `json:"current,omitempty"`
}

func keyRows(details account.Details) []keyRow {
	return rowsOf(details.Keys, func(key account.Key) keyRow { return keyRow{key.Fingerprint, key.Added, key.Current} })
}

type keysReport struct {
	Keys    []keyRow `json:"keys"`
	HasPass bool     `json:"has_pass,omitempty"`
}

func (r keysReport) writeText(w textWriter) {
	if len(r.Keys) == 0 {
		w.line(text.New("There are no keys."))
	}
	for _, key := range r.Keys {
		added := text.New("added %s", text.Date(key.Added))
		if key.Current {
			added = text.New("added %s, in use now", text.Date(key.Added))
		}
		w.line(text.Raw(string(key.Fingerprint)), added)
	}
	if r.HasPass {
		w.line(text.New("The account has a pass."))
	}
}

func (c *call) keys(ctx context.Context) error {
	var err error
	switch remove := strings.EqualFold(c.arg(0), "remove"); {
	case c.arg(0) == "":
	case !remove:
		err = c.misused(c.arg(0))
	case c.arg(1) == "":
		err = c.misused("")
	case strings.EqualFold(c.arg(1), "pass"):
		err = c.visitor.Account.RemovePass(ctx)
	default:
		err = c.visitor.Account.RemoveKey(ctx, account.ParseFingerprint(c.arg(1)))
	}
	if err != nil {
		return err
	}
	details, err := c.visitor.Account.Details(ctx)
	if err != nil {
		return err
	}
	return c.print(keysReport{keyRows(details), len(details.Passes) > 0})
}

// A codeReport is a link code or an invite.
type codeReport struct {
	Code    string    `json:"code"`
	Line    string    `json:"ssh"`
	Expires time.Time `json:"expires"`

	instruction text.Message
}

func (r codeReport) writeText(w textWriter) {
	w.line(text.Join(" ", r.instruction, text.New("It works once, until %s.", text.Time(r.Expires))))
	w.line(text.Raw(cmp.Or(r.Line, r.Code)))
}

func (c *call) link(ctx context.Context) error {
	code := c.rest(0)
	if code != "" && c.visitor.Guest() {
		return c.printPass(c.visitor.Account.Recover(ctx, code))
	}
	if code != "" {
		err := c.visitor.Account.Link(ctx, code)
		return c.confirm(err, text.New("This key now belongs to %s, with the games of both accounts.", c.visitor.Name()))
	}
	code, line, err := c.visitor.Account.LinkCode(ctx)
	if err != nil {
		return err
	}
	return c.print(codeReport{
		code, line, c.visitor.Now().Add(account.LinkCodeLife).UTC(),
		text.New("Run this with your other key, and give it to nobody else."),
	})
}

func (c *call) deleteAccount(ctx context.Context) error {
	return c.confirm(c.visitor.Account.Delete(ctx, c.rest(0)), text.New("Your account has been deleted."))
}

// redeem is all that an invitee can do.
func (c *call) redeem(ctx context.Context) error {
	code := strings.Join(c.common.Words, " ")
	if code == "" {
		return text.Errorf("give the invite's code as the command: ssh invite@HOST CODE")
	}
	line, err := c.Lobby.Accounts.Redeem(ctx, c.client, code)
	return c.confirm(err, text.New("Welcome! Your key is now admitted. Play with: %s", line))
}
