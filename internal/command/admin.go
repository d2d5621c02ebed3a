package command

import (
	"context"
	"strings"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/text"
)

const inviteLife = 7 * 24 * time.Hour

// adminCommands are in English only, like the log that they go to.
func adminCommands() []command {
	return []command{
		{"players [--page N]", text.Raw("accounts, the most recently seen first"), (*call).players},
		{"sessions", text.Raw("who is connected, and from where"), (*call).sessions},
		{"kick NAME|SESSION [REASON]", text.Raw("disconnects"), (*call).kick},
		{"ban NAME|ADDRESS|RANGE [--for TIME] [REASON]", text.Raw("keeps out; TIME is such as 12h or 7d"), penalize(account.Admin.Ban, "Banned.")},
		{"unban NAME|ADDRESS|RANGE|FINGERPRINT", text.Raw("lifts a ban"), onTarget(account.Admin.Unban, "The ban is lifted.")},
		{"mute NAME [--for TIME] [REASON]", text.Raw("stops a player's chat"), penalize(account.Admin.Mute, "Muted.")},
		{"unmute NAME", text.Raw("allows it again"), onTarget(account.Admin.Unmute, "The mute is lifted.")},
		{"bans", text.Raw("the bans and mutes in force"), (*call).bans},
		{"rename NAME NEW", text.Raw("changes a player's name"), (*call).rename},
		{"remove-score ID", text.Raw("takes a game off the leaderboards"), onTarget(account.Admin.RemoveScore, "The score is removed.")},
		{"invite [--for TIME]", text.Raw("makes a single-use invite, by default for 7 days"), (*call).invite},
		{"invited", text.Raw("the keys that came by invite"), (*call).invited},
		{"uninvite FINGERPRINT", text.Raw("takes an invited key's access away"), (*call).uninvite},
		{"announce TEXT", text.Raw("shows a line to everyone"), (*call).announce},
		{"help", text.Raw("this list"), func(c *call, _ context.Context) error { return c.print(adminHelp()) }},
	}
}

func adminHelp() helpReport {
	r := helpReport{About: []text.Message{text.Raw("These are for the keys in the server's --admins file. Each use is logged.")}}
	r.addCommands("admin ", adminCommands())
	return r
}

func (c *call) admin(ctx context.Context) (err error) {
	if c.powers, err = c.visitor.Account.Admin(ctx); err != nil {
		return err
	}
	c.language = text.English
	if len(c.words) == 0 {
		return c.print(adminHelp())
	}
	c.usage = "admin "
	run, err := c.choose(adminCommands())
	if err != nil {
		return err
	}
	return run(c, ctx)
}

func onTarget(act func(account.Admin, context.Context, string) error, done string) func(*call, context.Context) error {
	return func(c *call, ctx context.Context) error {
		args, err := c.arguments(1, 1)
		if err != nil {
			return err
		}
		return c.confirm(act(c.powers, ctx, args[0]), text.Raw(done))
	}
}

func penalize(act func(account.Admin, context.Context, string, account.Penalty) error, done string) func(*call, context.Context) error {
	return func(c *call, ctx context.Context) error {
		length, err := c.words.takeDuration("--for", 0)
		if err != nil {
			return err
		}
		target, reason, err := c.targetAndReason()
		if err != nil {
			return err
		}
		return c.confirm(act(c.powers, ctx, target, account.Penalty{For: length, Reason: reason}), text.Raw(done))
	}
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

func (c *call) uninvite(ctx context.Context) error {
	return c.confirm(c.powers.Uninvite(ctx, parseFingerprint(c.words.rest())), text.Raw("The key is no longer invited."))
}

func (c *call) kick(ctx context.Context) error {
	who, reason, err := c.targetAndReason()
	if err != nil {
		return err
	}
	return c.confirm(c.powers.Kick(ctx, who, reason), text.Raw("Disconnected."))
}

func (c *call) rename(ctx context.Context) error {
	args, err := c.arguments(2, 2)
	if err != nil {
		return err
	}
	return c.confirm(c.powers.Rename(ctx, args[0], args[1]), text.Raw("Renamed."))
}

func (c *call) announce(ctx context.Context) error {
	return c.confirm(c.powers.Announce(ctx, c.words.rest()), text.Raw("Announced."))
}

func (c *call) invite(ctx context.Context) error {
	life, err := c.words.takeDuration("--for", inviteLife)
	if err != nil {
		return err
	}
	if len(c.words) > 0 {
		return c.misused()
	}
	invite, err := c.powers.Invite(ctx, life)
	if err != nil {
		return err
	}
	return c.print(codeReport{invite.Code, invite.Line, invite.Expires, text.Raw("Send this to the newcomer, who needs a key from ssh-keygen.")})
}

func (c *call) invited(ctx context.Context) error {
	keys, err := c.powers.Invited(ctx)
	if err != nil {
		return err
	}
	r := keysReport{Keys: []keyRow{}}
	for _, key := range keys {
		r.Keys = append(r.Keys, keyRow{Fingerprint: key.Fingerprint, Added: key.Added})
	}
	return c.print(r)
}
