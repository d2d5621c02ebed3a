package command

import (
	"context"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/text"
)

// adminCommands are in English only, like the log that they go to.
func adminCommands() []command {
	return []command{
		{"players [--page N]", text.Raw("accounts, the most recently seen first"), (*call).players},
		{"sessions", text.Raw("who is connected, and from where"), (*call).sessions},
		{"kick NAME|SESSION [REASON]", text.Raw("disconnects"), (*call).kick},
		{"ban NAME|ADDRESS|RANGE [--for TIME] [REASON]", text.Raw("keeps out, and off the leaderboards; TIME is such as 12h or 7d"), (*call).ban},
		{"unban NAME|ADDRESS|RANGE|FINGERPRINT", text.Raw("lifts a ban"), onTarget(account.Admin.Unban, "The ban is lifted.")},
		{"mute NAME|ADDRESS|RANGE [--for TIME] [REASON]", text.Raw("stops chat; a guest's by default for a day"), (*call).mute},
		{"unmute NAME|ADDRESS|RANGE", text.Raw("allows it again"), onTarget(account.Admin.Unmute, "The mute is lifted.")},
		{"chat on|off [--for TIME] [REASON]", text.Raw("for the whole arcade"), (*call).switchChat},
		{"rename NAME NEW [--for TIME]", text.Raw("sets a name that the player cannot change"), (*call).rename},
		{"unlock-name NAME", text.Raw("lets them choose again"), onTarget(account.Admin.UnlockName, "The name can be changed again.")},
		{"bans", text.Raw("the bans, mutes and name locks in force"), (*call).bans},
		{"rooms", text.Raw("the shared rooms that are open, unlisted ones too"), (*call).openRooms},
		{"room CODE", text.Raw("who is in a room, and its chat with numbers"), (*call).openRoom},
		{"watch CODE", text.Raw("watches, even where watching is off"), (*call).oversee},
		{"delete-message CODE NUMBER", text.Raw("erases a line of chat"), (*call).deleteMessage},
		{"close CODE", text.Raw("ends a room for good"), onTarget(account.Admin.CloseRoom, "The room is closed.")},
		{"remove-score ID", text.Raw("takes a game off the leaderboards"), onTarget(account.Admin.RemoveScore, "The score is removed.")},
		{"export NAME", text.Raw("prints all of a player's data as JSON"), (*call).exportPlayer},
		{"delete-account NAME --yes", text.Raw("deletes it for good"), (*call).deletePlayer},
		{"invite [--for TIME]", text.Raw("makes a single-use invite, by default for 7 days"), (*call).invite},
		{"invites", text.Raw("the invites that have not been used"), (*call).invites},
		{"cancel-invite ID|CODE", text.Raw("makes one void"), onTarget(account.Admin.CancelInvite, "The invite is cancelled.")},
		{"invited", text.Raw("the keys that came by invite, and whose they are"), (*call).invited},
		{"uninvite NAME|FINGERPRINT", text.Raw("takes an invited key's access away"), onTarget(account.Admin.Uninvite, "The key is no longer invited.")},
		{"announce TEXT", text.Raw("shows a line to everyone"), (*call).announce},
		{"help", text.Raw("this list"), func(c *call, _ context.Context) error { return c.print(adminHelp()) }},
	}
}

func adminHelp() helpReport {
	r := helpReport{About: []text.Message{text.Raw("These are for the keys in the server's file of admins. Each use is logged.")}}
	r.addCommands("admin ", adminCommands())
	return r
}

func (c *call) admin(ctx context.Context) (err error) {
	if c.powers, err = c.visitor.Account.Admin(ctx); err != nil {
		return err
	}
	c.language, c.languages.Override = text.English, new(text.English)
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

func (c *call) announce(ctx context.Context) error {
	return c.confirm(c.powers.Announce(ctx, c.words.rest()), text.Raw("Announced."))
}
