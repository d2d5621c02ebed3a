package command

import (
	"context"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
)

var (
	forOption  = option.Duration("--for", text.Raw("how long it lasts, such as 12h or 7d"))
	pageOption = option.Number("--page", 1, maxPage, text.Raw("which page of the list"))
	yesOption  = option.Switch("--yes", text.Raw("confirms it"))
)

// adminFamily is in English only, like the log that it goes to.
func adminFamily() command {
	f := family("admin", text.New("for admins; see admin help"),
		text.Raw("These are for the keys in the server's file of admins. Each use is logged."),
		declare("players", text.Raw("accounts, the most recently seen first"), (*call).players, pageOption),
		declare("sessions", text.Raw("who is connected, and from where"), (*call).sessions),
		declare("kick NAME|SESSION [REASON...]", text.Raw("disconnects"), (*call).kick),
		declare("ban NAME|ADDRESS|RANGE [REASON...]", text.Raw("keeps out, and off the leaderboards"), (*call).ban, forOption),
		declare("unban NAME|ADDRESS|RANGE|FINGERPRINT", text.Raw("lifts a ban"), onTarget(account.Admin.Unban, "The ban is lifted.")),
		declare("mute NAME|ADDRESS|RANGE [REASON...]", text.Raw("stops chat; a guest's by default for a day"), (*call).mute, forOption),
		declare("unmute NAME|ADDRESS|RANGE", text.Raw("allows it again"), onTarget(account.Admin.Unmute, "The mute is lifted.")),
		declare("chat on|off [REASON...]", text.Raw("for the whole arcade"), (*call).switchChat, forOption),
		declare("rename NAME NEW", text.Raw("sets a name that the player cannot change"), (*call).rename, forOption),
		declare("unlock-name NAME", text.Raw("lets them choose again"), onTarget(account.Admin.UnlockName, "The name can be changed again.")),
		declare("bans", text.Raw("the bans, mutes and name locks in force"), (*call).bans),
		declare("rooms", text.Raw("the shared rooms that are open, unlisted ones too"), (*call).openRooms),
		declare("room CODE...", text.Raw("who is in a room, and its chat with numbers"), (*call).openRoom),
		declare("watch CODE...", text.Raw("watches, even where watching is off"), (*call).oversee),
		declare("delete-message CODE NUMBER", text.Raw("erases a line of chat"), (*call).deleteMessage),
		declare("close CODE", text.Raw("ends a room for good"), onTarget(account.Admin.CloseRoom, "The room is closed.")),
		declare("remove-score ID", text.Raw("takes a game off the leaderboards"), onTarget(account.Admin.RemoveScore, "The score is removed.")),
		declare("export NAME", text.Raw("prints all of a player's data as JSON"), (*call).exportPlayer),
		declare("recover NAME", text.Raw("makes a code for someone who has lost their key or pass"), (*call).recoverPlayer),
		declare("delete-account NAME", text.Raw("deletes it for good"), (*call).deletePlayer, yesOption),
		declare("invite", text.Raw("makes a single-use invite, by default for 7 days"), (*call).invite, forOption),
		declare("invites", text.Raw("the invites that have not been used"), (*call).invites),
		declare("cancel-invite ID|CODE", text.Raw("makes one void"), onTarget(account.Admin.CancelInvite, "The invite is cancelled.")),
		declare("invited", text.Raw("the keys that came by invite, and whose they are"), (*call).invited),
		declare("uninvite NAME|FINGERPRINT", text.Raw("takes an invited key's access away"), onTarget(account.Admin.Uninvite, "The key is no longer invited.")),
		declare("announce TEXT", text.Raw("shows a line to everyone"), (*call).announce),
	)
	runMember := f.run
	f.run = func(c *call, ctx context.Context) (err error) {
		if c.powers, err = c.visitor.Account.Admin(ctx); err != nil {
			return err
		}
		c.language, c.languages.Override = text.English, new(text.English)
		return runMember(c, ctx)
	}
	return f
}

func onTarget(act func(account.Admin, context.Context, string) error, done string) handler {
	return func(c *call, ctx context.Context) error {
		return c.confirm(act(c.powers, ctx, c.arg(0)), text.Raw(done))
	}
}

func (c *call) announce(ctx context.Context) error {
	return c.confirm(c.powers.Announce(ctx, c.rest(0)), text.Raw("Announced."))
}
