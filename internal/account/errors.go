package account

import (
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// The refusals that several methods share.
var (
	ErrGuest     = text.Errorf("guests have no account: run ssh-keygen once, then connect again, or make one without a key with the command pass")
	ErrBadName   = text.Errorf("a name has 1 to %d letters, digits, - _ or . and starts with a letter or digit", MaxNameWidth)
	ErrWrongPass = text.Errorf("that pass is wrong or has been replaced: it is seven words, joined by dashes")
	ErrNotAdmin  = text.Errorf("admin commands are refused: your key is not an admin's; if you have several keys, name the right one with ssh -o IdentitiesOnly=yes -i FILE")
)

func noAccount(name string) error {
	return text.Wrap(store.ErrNotFound, text.New("no account is called %.40q", name))
}

func notConnected(name string) error { return text.Errorf("nobody called %.40q is connected", name) }

func signedInAs(name string) error {
	return text.Errorf("you are signed in as %s: pass alone gives this account a pass, and as guest@HOST you can make another", name)
}

// A SanctionError says why a session ends, or may not chat or change its name. Nodes exchange it
// as JSON.
type SanctionError struct {
	Cause Cause     `json:"cause"`
	Until time.Time `json:"until,omitzero"`
	// Reason is in an admin's own words.
	Reason string `json:"reason,omitempty"`
}

func (e SanctionError) Error() string { return e.Words().String() }

// Words makes it a [text.Refusal].
func (e SanctionError) Words() text.Message { return text.Join(": ", e.cause(), text.Raw(e.Reason)) }

// A Cause is what was done to a user.
type Cause string

// The causes.
const (
	Banned       Cause = "banned"
	Kicked       Cause = "kicked"
	Muted        Cause = "muted"
	AddressMuted Cause = "address-muted"
	ChatOff      Cause = "chat-off"
	NameLocked   Cause = "name-locked"
	Uninvited    Cause = "uninvited"
	KeyRemoved   Cause = "key-removed"
	PassReplaced Cause = "pass-replaced"
	NameFreed    Cause = "name-freed"
	Deleted      Cause = "account-deleted"
	Displaced    Cause = "displaced"
	Changed      Cause = "account-changed"
)

func (e SanctionError) cause() text.Message {
	until := text.Time(e.Until)
	either := func(endless, limited text.Message) text.Message {
		if e.Until.IsZero() {
			return endless
		}
		return limited
	}
	switch e.Cause {
	case Banned:
		return either(text.New("you are banned from this arcade"), text.New("you are banned from this arcade until %s", until))
	case Muted:
		return either(text.New("an admin has muted you"), text.New("an admin has muted you until %s", until))
	case AddressMuted:
		return either(text.New("an admin has muted everyone at your address"), text.New("an admin has muted everyone at your address until %s", until))
	case ChatOff:
		return either(text.New("chat is turned off in this arcade"), text.New("chat is turned off in this arcade until %s", until))
	case NameLocked:
		return either(text.New("an admin has set your name, and it cannot be changed"),
			text.New("an admin has set your name, and it cannot be changed until %s", until))
	case Kicked:
		return text.New("an admin has disconnected you")
	case Uninvited:
		return text.Of(client.ErrRevoked)
	case KeyRemoved:
		return text.New("this key was removed from its account")
	case PassReplaced:
		return text.New("the pass that you signed in with has been replaced")
	case NameFreed:
		return text.New("your name has been freed for another computer")
	case Deleted:
		return text.New("your account has been deleted")
	case Displaced:
		return text.New("your seat was taken back from another connection")
	case Changed:
		return text.New("your account has changed: connect again")
	}
	return text.Raw(string(e.Cause))
}
