package wording

import (
	"errors"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

// PassAdvice goes with a new pass.
func PassAdvice() text.Message {
	return text.New("Write it down, as it is shown only now. Whoever has it can play as you, so keep it to yourself.")
}

// Pass returns the lines that hand over a new pass.
func Pass(p account.IssuedPass) []text.Message {
	lines := []text.Message{text.New("The pass of %s is: %s", p.Name, p.Pass), PassAdvice()}
	if p.Line != "" {
		lines = append(lines, text.New("To sign in: %s", p.Line))
	}
	return lines
}

// Invitation says who invites to what.
func Invitation(i account.Invitation) text.Message {
	return text.New("%s invites you: %s (%s).", i.From, Title(i.Title), ModeName(i.Mode))
}

// GuestAdvice tells a guest how to get an account.
func GuestAdvice() text.Message {
	return text.New("Guests are unranked. For saves and scores, get a pass or run ssh-keygen.")
}

func accountError(err error) text.Message {
	if e, ok := errors.AsType[account.RefusalError](err); ok {
		return accountRefusal(e)
	}
	if e, ok := errors.AsType[account.TargetError](err); ok {
		return badTarget(e)
	}
	if e, ok := errors.AsType[account.SanctionError](err); ok {
		return text.Join(": ", sanction(e), text.Raw(e.Reason))
	}
	if e, ok := errors.AsType[account.NotSanctionedError](err); ok {
		return text.New("there is no %s on %.60q", e.Kind, e.Target)
	}
	return text.Message{}
}

func accountRefusal(e account.RefusalError) text.Message {
	switch e {
	case account.ErrGuest:
		return text.New("guests have no account: run ssh-keygen once, then connect again, or make one without a key with the command pass")
	case account.ErrBadName:
		return text.New("a name has 1 to %d letters, digits, - _ or . and starts with a letter or digit", account.MaxNameWidth)
	case account.ErrMixedName:
		return text.New("that name mixes alphabets so that it looks like another: keep to one")
	case account.ErrWrongPass:
		return text.New("that pass is wrong or has been replaced: it is seven words, joined by dashes")
	case account.ErrNoPass:
		return text.New("the account has no pass")
	case account.ErrNoRoom:
		return text.New("only a player in a shared room can invite to it")
	case account.ErrTooManyInvitations:
		return text.New("that is many invitations at once: wait a few seconds")
	case account.ErrWrongLink:
		return text.New("that link code is wrong, used or expired: make a new one with the other key")
	case account.ErrWrongInvite:
		return text.New("that invite is wrong, used or expired: ask an admin for a new one")
	case account.ErrNoInvite:
		return text.New("no unused invite has that id or code: admin invites lists them")
	case account.ErrKeyInUse:
		return text.New("this session uses that key: connect with another one to remove it")
	case account.ErrNotAdmin:
		return text.New("admin commands are refused: your key is not an admin's")
	case account.ErrOpenArcade:
		return text.New("this arcade is open to all and needs no invites: --allow makes it private")
	case account.ErrInviteLife:
		return text.New("an invite lasts for up to %d days", int(account.MaxInviteLife/(24*time.Hour)))
	}
	return text.Message{}
}

func badTarget(e account.TargetError) text.Message {
	switch e.Problem {
	case account.Reserved:
		return text.New("the name %s is reserved", e.Target)
	case account.Unconfirmed:
		return text.New("this deletes your scores and games for good: to confirm, give your name, %s", e.Target)
	case account.HasAccount:
		return text.New("you are signed in as %s: pass alone gives this account a pass, and as guest@HOST you can make another", e.Target)
	case account.InRoom:
		return text.New("%s is in this room already", e.Target)
	case account.NoInvitations:
		return text.New("%s has turned invitations off", e.Target)
	case account.NoKey:
		return text.New("the account has no key %.60q", e.Target)
	case account.NoAccount:
		return text.New("no account is called %.40q", e.Target)
	case account.NotBannable:
		return text.New("no account is called %.40q; a guest is banned by address, such as 192.0.2.7 or 192.0.2.0/24", e.Target)
	case account.NotConnected:
		return text.New("nobody called %.40q is connected", e.Target)
	case account.NotInvited:
		return text.New("no invited key or player is called %.60q", e.Target)
	case account.NoRoom:
		return text.New("there is no room %.40q: admin rooms lists them", e.Target)
	case account.NoMessage:
		return text.New("the room has no message %.40q: admin room CODE lists them", e.Target)
	case account.NoRankedGame:
		return text.New("no ranked game has the id %.40q", e.Target)
	}
	return text.Message{}
}

func sanction(e account.SanctionError) text.Message {
	until := text.Time(e.Until)
	either := func(endless, limited text.Message) text.Message {
		if e.Until.IsZero() {
			return endless
		}
		return limited
	}
	switch e.Cause {
	case account.Banned:
		return either(text.New("you are banned from this arcade"), text.New("you are banned from this arcade until %s", until))
	case account.Muted:
		return either(text.New("an admin has muted you"), text.New("an admin has muted you until %s", until))
	case account.AddressMuted:
		return either(text.New("an admin has muted everyone at your address"), text.New("an admin has muted everyone at your address until %s", until))
	case account.ChatOff:
		return either(text.New("chat is turned off in this arcade"), text.New("chat is turned off in this arcade until %s", until))
	case account.NameLocked:
		return either(text.New("an admin has set your name, and it cannot be changed"),
			text.New("an admin has set your name, and it cannot be changed until %s", until))
	case account.Kicked:
		return text.New("an admin has disconnected you")
	case account.Uninvited:
		return clientError(client.ErrRevoked)
	case account.KeyRemoved:
		return text.New("this key was removed from its account")
	case account.PassReplaced:
		return text.New("the pass that you signed in with has been replaced")
	case account.Deleted:
		return text.New("your account has been deleted")
	case account.Changed:
		return text.New("your account has changed: connect again")
	}
	return text.Raw(string(e.Cause)) // from a newer node
}
